"""A causal language model, loaded. Importing this takes seconds."""

import tempfile
import warnings
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import torch
import transformers

from detectors.neural.runtime import choose_device
from detectors.neural.source import ModelSource
from detectors.protocol import Unavailable
from gateway.dialects.compose import Turn
from probes.prefixes import TokenizerFile


def _listed(ids: int | list[int] | None) -> list[int]:
    return [] if ids is None else [ids] if isinstance(ids, int) else ids


class Weights:
    """Use it from one thread, through ``Local.use``."""

    def __init__(self, source: ModelSource) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        safely = {"local_files_only": True, "trust_remote_code": False}
        with warnings.catch_warnings(action="ignore"):
            self.device = choose_device("auto")
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(source.folder, **safely)
            if len(self.tokenizer) <= len(self.tokenizer.all_special_ids):
                raise Unavailable("it has no usable tokenizer; save a tokenizer.json beside it")
            network, report = transformers.AutoModelForCausalLM.from_pretrained(
                source.folder,
                dtype=torch.float32 if self.device == "cpu" else "auto",
                output_loading_info=True,
                **safely,
            )
        # transformers fills what is missing with random numbers.
        if missing := sorted(report["missing_keys"]):
            raise Unavailable(f"it has no weights for {missing[0]}")
        self.network = network.to(self.device).eval()
        self.revision = source.revision
        self.context: int = (
            getattr(network.config.get_text_config(), "max_position_embeddings", None) or 2**31
        )
        """The most tokens of a prompt and its answer together."""
        ends = _listed(network.generation_config.eos_token_id) + _listed(self.tokenizer.eos_token_id)
        self.ends = sorted(set(ends))
        self.padding = next(iter(self.ends), 0)
        # The model's own defaults, such as a repetition penalty, would be decoding options that nobody gave.
        network.generation_config = transformers.GenerationConfig(
            do_sample=False, eos_token_id=self.ends or None, pad_token_id=self.padding
        )

    def text_of(self, turns: Sequence[Turn]) -> str:
        """What the model continues. Raises ``jinja2.TemplateError`` for turns that its template refuses."""
        if not self.tokenizer.chat_template:
            return "\n\n".join(text for _, text in turns)
        messages = [{"role": role, "content": text} for role, text in turns]
        return str(self.tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True))

    def encode(self, text: str, *, opens: bool) -> list[int]:
        """A text that ``opens`` the input gets the model's start token, unless a chat template gave it."""
        special = opens and not self.tokenizer.chat_template
        ids: list[int] = self.tokenizer(text, add_special_tokens=special)["input_ids"]
        return ids

    @cached_property
    def vocabulary(self) -> TokenizerFile | None:
        """None for a tokenizer of the old kind, which has no ``tokenizer.json``."""
        if not self.tokenizer.is_fast:
            return None
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "tokenizer.json")
            self.tokenizer.backend_tokenizer.save(str(path))
            return TokenizerFile(path)
