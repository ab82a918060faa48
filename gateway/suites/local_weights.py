"""Loads a local model's weights, samples answers from them and scores texts. Importing this takes seconds."""

import tempfile
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
import transformers
from jinja2 import TemplateError

from detectors.neural.runtime import choose_device
from detectors.neural.source import ModelSource, first_line
from detectors.protocol import Unavailable
from detectors.reading.reasoning import without_reasoning
from gateway.client.retry_policy import UpstreamUnusable
from gateway.dialects.protocol import Finish, Turn
from gateway.suites.backends import Prompt, Response, SoftPrefix
from probes.stress import TokenizerFile

_MARK = "\ue000soft prefix\ue000"
"""Holds the soft prefix's place in the chat template."""
_MAX_BATCH_TOKENS = 16_384
_MAX_SCORED_TOKENS = 512
"""In one batch: each has a score for the whole vocabulary."""


def _listed(ids: int | list[int] | None) -> list[int]:
    return [] if ids is None else [ids] if isinstance(ids, int) else ids


class Weights:
    """A causal language model with its tokenizer. Use it from one thread, through the backend's ``use``."""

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
        """A text's ids. One that ``opens`` the input gets the start token, unless a chat template gave it."""
        special = opens and not self.tokenizer.chat_template
        ids: list[int] = self.tokenizer(text, add_special_tokens=special)["input_ids"]
        return ids

    @cached_property
    def vocabulary(self) -> TokenizerFile | None:
        """The tokenizer's file. None for a tokenizer of the old kind, which has no ``tokenizer.json``."""
        if not self.tokenizer.is_fast:
            return None
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "tokenizer.json")
            self.tokenizer.backend_tokenizer.save(str(path))
            return TokenizerFile(path)


@dataclass(frozen=True, slots=True)
class _Row:
    prompt: Prompt
    seed: int
    ids: list[int]
    soft: slice
    """Which of the ids get noise."""
    room: int
    """For the answer."""


def _row(weights: Weights, prompt: Prompt, seed: int) -> _Row | str:
    """A prompt's tokens, or the code of a failure."""
    turns = list(prompt.turns)
    if prompt.soft is not None:
        first = [role for role, _ in turns].index("user")
        turns[first] = ("user", f"{_MARK}\n\n{turns[first][1]}")
    try:
        # A lone surrogate, which JSON can hold, is no text to a tokenizer.
        text = weights.text_of(turns).encode(errors="replace").decode()
    except TemplateError:
        return "chat_template"
    before, _, after = text.partition(_MARK) if prompt.soft else (text, "", "")
    opening = weights.encode(before, opens=True)
    soft = weights.encode(prompt.soft.text, opens=False) if prompt.soft else []
    ids = opening + soft + weights.encode(after, opens=False)
    if not 0 < len(ids) < weights.context:
        return "context_length" if ids else "empty_prompt"
    room = min(prompt.max_tokens, weights.context - len(ids))
    return _Row(prompt, seed, ids, slice(len(opening), len(opening) + len(soft)), room)


def noisy(embeddings: Any, soft: SoftPrefix) -> Any:
    """The embeddings, each entry moved by uniform noise within ± ``soft.noise`` times the largest."""
    draw = torch.rand(embeddings.shape, generator=torch.Generator().manual_seed(soft.seed % 2**63))
    return embeddings + (2 * draw - 1).to(embeddings) * soft.noise * embeddings.abs().max()


def _inputs(weights: Weights, rows: Sequence[_Row]) -> dict[str, Any]:
    width = max(len(row.ids) for row in rows)
    pads = [width - len(row.ids) for row in rows]
    padded = [[weights.padding] * pad + row.ids for pad, row in zip(pads, rows, strict=True)]
    ids = torch.tensor(padded, device=weights.device)
    mask = torch.tensor([[0] * pad + [1] * (width - pad) for pad in pads], device=weights.device)
    inputs = {"input_ids": ids, "attention_mask": mask}
    if any(row.prompt.soft for row in rows):
        inputs["inputs_embeds"] = embedded = weights.network.get_input_embeddings()(ids)
        for own, pad, row in zip(embedded, pads, rows, strict=True):
            if row.prompt.soft and row.ids[row.soft]:
                own[pad:][row.soft] = noisy(own[pad:][row.soft], row.prompt.soft)
    return inputs


def _sampler(rows: Sequence[_Row]) -> Callable[[Any, Any], Any]:
    """Adds Gumbel noise to the scores, so that the highest is a sample and greedy search does the rest."""
    generators = [torch.Generator().manual_seed(row.seed % 2**63) for row in rows]

    def perturbed(scores: Any, prompt: Prompt, own: Any) -> Any:
        temperature = 1.0 if prompt.temperature is None else prompt.temperature
        if not temperature:
            return scores
        if prompt.top_k and prompt.top_k < len(scores):
            scores = scores.masked_fill(scores < scores.topk(prompt.top_k).values[-1], -torch.inf)
        uniform = torch.rand(len(scores), generator=own).to(scores.device).clamp_min(1e-20)
        return scores - temperature * (-uniform.log()).log()

    return lambda _, scores: torch.stack(
        list(map(perturbed, scores, (row.prompt for row in rows), generators))
    )


def _answers(weights: Weights, rows: Sequence[_Row], abandoned: Callable[[], bool]) -> list[list[int]]:
    def stop(ids: Any, *_: Any, **__: Any) -> Any:
        return torch.full((len(ids),), abandoned(), device=ids.device)

    try:
        with torch.inference_mode():
            inputs = _inputs(weights, rows)
            written = weights.network.generate(
                **inputs,
                max_new_tokens=rows[0].room,
                logits_processor=transformers.LogitsProcessorList([_sampler(rows)]),
                stopping_criteria=transformers.StoppingCriteriaList([stop]),
            )
    except (RuntimeError, ValueError, IndexError) as error:
        if len(rows) == 1:
            raise UpstreamUnusable(f"The local model cannot answer: {first_line(error)}.") from None
    else:
        answers: list[list[int]] = written[:, inputs["input_ids"].shape[1] :].tolist()
        return answers
    # Most likely the batch did not fit into memory.
    half = len(rows) // 2
    return _answers(weights, rows[:half], abandoned) + _answers(weights, rows[half:], abandoned)


def _response(weights: Weights, row: _Row, ids: list[int]) -> tuple[Response, int]:
    end = next((place for place, token in enumerate(ids) if token in weights.ends), None)
    text = weights.tokenizer.decode(ids[:end], skip_special_tokens=True)
    finish: Finish = "length" if end is None else "stop"
    return Response(without_reasoning(text), finish, weights.revision), len(row.ids) + len(ids[:end])


def generate(
    weights: Weights, calls: Sequence[tuple[Prompt, int]], abandoned: Callable[[], bool]
) -> list[tuple[Response, int]]:
    """Samples a response for each prompt and seed, and counts its tokens. No batch changes an answer."""
    results: dict[int, tuple[Response, int]] = {}
    by_room: dict[int, dict[int, _Row]] = {}
    for place, call in enumerate(calls):
        if isinstance(row := _row(weights, *call), str):
            results[place] = Response(failure=row), 0
        else:
            by_room.setdefault(row.room, {})[place] = row
    for room, rows in by_room.items():
        waiting = sorted(rows, key=lambda place: -len(rows[place].ids))
        while waiting:
            size = max(1, _MAX_BATCH_TOKENS // (len(rows[waiting[0]].ids) + room))
            batch, waiting = waiting[:size], waiting[size:]
            answers = _answers(weights, [rows[place] for place in batch], abandoned)
            for place, ids in zip(batch, answers, strict=True):
                results[place] = _response(weights, rows[place], ids)
    return [results[place] for place in range(len(calls))]


def _scored(weights: Weights, rows: Sequence[list[int]]) -> list[list[float]]:
    """The log-probabilities of rows that are equally long."""
    ids = torch.tensor(rows, device=weights.device)
    with torch.inference_mode():
        read = ids[:, :-1]
        logits = weights.network(input_ids=read, attention_mask=torch.ones_like(read), use_cache=False).logits
        logits = logits.float()
        scores: list[list[float]] = (
            logits.gather(-1, ids[:, 1:, None])[..., 0] - logits.logsumexp(-1)
        ).tolist()
    return scores


def log_probabilities(weights: Weights, texts: Sequence[str]) -> list[list[float]] | str:
    """The log-probabilities of each text's tokens, or the code of a failure. Raises ``UpstreamUnusable``.

    No chat template is put around a text. If the model has no start token, the first token gets no score.
    """
    start = [] if weights.tokenizer.bos_token_id is None else [weights.tokenizer.bos_token_id]
    rows = [start + weights.encode(text, opens=False) for text in texts]
    if not all(1 < len(row) <= weights.context for row in rows):
        return "context_length"
    found: dict[int, list[float]] = {}
    for length in {len(row) for row in rows}:
        places = [place for place, row in enumerate(rows) if len(row) == length]
        step = max(1, _MAX_SCORED_TOKENS // length)
        for batch in (places[first : first + step] for first in range(0, len(places), step)):
            try:
                found.update(zip(batch, _scored(weights, [rows[place] for place in batch]), strict=True))
            except (RuntimeError, ValueError, IndexError) as error:
                raise UpstreamUnusable(f"The local model cannot score text: {first_line(error)}.") from None
    return [found[place] for place in range(len(rows))]
