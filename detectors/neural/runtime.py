"""Loads a model and runs it over windows of text. Importing this takes seconds."""

import os
import warnings
from collections.abc import Iterator, Sequence
from typing import Any
from weakref import WeakValueDictionary

import torch
import transformers

from detectors.neural.source import ModelSource, first_line
from detectors.neural.windows import MAX_CHARACTERS, MAX_TOKENS, Output, TextWindow, WindowOutputs, batches
from detectors.protocol import Unavailable

_MAX_WINDOW = 512
_MIN_ROOM = 16
# About a sentence, so that one which a window cuts short is whole in the next.
_OVERLAP = 32
_MAX_DEFAULT_THREADS = 4
# Larger batches outgrow a CPU's caches and run slower.
_CPU_BATCH_TOKENS = 2048
_loaded: "WeakValueDictionary[tuple[str, ...], LoadedModel]" = WeakValueDictionary()


class LoadedModel:
    """A tokenizer and a network on their device."""

    def __init__(self, source: ModelSource, output: Output, device: str) -> None:
        self._name, self._output, self._device = source.name, output, device
        self._labels = output in ("softmax", "sigmoid")
        safely = {"local_files_only": True, "trust_remote_code": False}
        # An answer that spells out "[SEP]" or "</s>" is text like any other.
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(
            source.folder, split_special_tokens=True, padding_side="right", truncation_side="right", **safely
        )
        if len(self._tokenizer) <= len(self._tokenizer.all_special_ids) or not self._tokenizer.is_fast:
            raise Unavailable(f"{source.name} has no usable tokenizer; save a tokenizer.json beside it")
        loader = transformers.AutoModelForSequenceClassification if self._labels else transformers.AutoModel
        network, report = loader.from_pretrained(
            source.folder, dtype=torch.float32, output_loading_info=True, **safely
        )
        # transformers fills what is missing with random numbers.
        if missing := sorted(key for key in report["missing_keys"] if self._labels or "pooler" not in key):
            raise Unavailable(f"{source.name} has no weights for {missing[0]}; choose a fully trained model")
        self._network = network.to(device).eval()
        self._pads = self._tokenizer.pad_token_id is not None and (
            not self._labels or getattr(network.config, "pad_token_id", None) is not None
        )
        # RoBERTa's positions start after the id of its padding.
        first = getattr(getattr(network.base_model, "embeddings", None), "padding_idx", -1) + 1
        self._limit: int = min(
            self._tokenizer.model_max_length,
            getattr(network.config, "max_position_embeddings", _MAX_WINDOW) - first,
            source.document("sentence_bert_config.json").get("max_seq_length") or _MAX_WINDOW,
            _MAX_WINDOW,
        )

    def read(
        self, texts: Sequence[str], hypothesis: str | None, window: int, batch_size: int, threads: int | None
    ) -> list[WindowOutputs | None]:
        """The outputs for each text, or None where it has no tokens."""
        torch.set_num_threads(threads or _spare_cores())
        size = min(window, self._limit)
        room = size - len(self._tokenizer("", hypothesis)["input_ids"])
        if room < _MIN_ROOM:
            raise Unavailable(
                f"the hypothesis leaves {self._name} no room for an answer in a window of {size} tokens; "
                "shorten it, or raise 'window'"
            )
        cut = [self._cut(text, hypothesis, size, min(room // 4, _OVERLAP)) for text in texts]
        outputs = iter(self._run_all([window for windows, _ in cut for window in windows], batch_size))
        return [
            WindowOutputs(windows, [next(outputs) for _ in windows], whole) if windows else None
            for windows, whole in cut
        ]

    def _cut(
        self, text: str, hypothesis: str | None, size: int, overlap: int
    ) -> tuple[list[TextWindow], bool]:
        whole = len(text) <= MAX_CHARACTERS
        if not whole:
            text = f"{text[: MAX_CHARACTERS // 2]}\n{text[-MAX_CHARACTERS // 2 :]}"
        encoded = self._tokenizer(
            text,
            hypothesis,
            max_length=size,
            stride=overlap,
            truncation="only_first",
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
            return_attention_mask=True,
        )
        names = [name for name in ("input_ids", "token_type_ids", "attention_mask") if name in encoded]
        windows = []
        for index, offsets in enumerate(encoded["offset_mapping"]):
            spans = [
                span for span, part in zip(offsets, encoded.sequence_ids(index), strict=True) if part == 0
            ]
            if spans:
                inputs = {name: encoded[name][index] for name in names}
                fresh = len(spans) - (overlap if index else 0)
                windows.append(TextWindow(text[spans[0][0] : spans[-1][1]], inputs, fresh))
        if sum(window.fresh for window in windows) > MAX_TOKENS:
            half = MAX_TOKENS // 2 // windows[1].fresh
            return windows[:half] + windows[-half:], False
        return windows, whole

    def _run_all(self, windows: list[TextWindow], batch_size: int) -> list[list[float]]:
        outputs: dict[int, list[float]] = {}
        for batch in self._batches([len(window) for window in windows], batch_size):
            outputs.update(zip(batch, self._run([windows[index] for index in batch]), strict=True))
        return [outputs[index] for index in range(len(windows))]

    def _batches(self, lengths: list[int], size: int) -> Iterator[list[int]]:
        for batch in batches(lengths, size if self._pads else 1):
            step = _CPU_BATCH_TOKENS // lengths[batch[-1]] if self._device == "cpu" else len(batch)
            for start in range(0, len(batch), step):
                yield batch[start : start + step]

    def _values(self, rows: list[dict[str, list[int]]]) -> Any:
        inputs = self._tokenizer.pad(rows, padding=self._pads, return_tensors="pt").to(self._device)
        result = self._network(**inputs)
        if self._labels:
            return result.logits.softmax(-1) if self._output == "softmax" else result.logits.sigmoid()
        states = result.last_hidden_state
        total = (states * inputs["attention_mask"].unsqueeze(-1)).sum(1)
        return torch.nn.functional.normalize(total if self._output == "mean" else states[:, 0])

    def _run(self, windows: list[TextWindow]) -> list[list[float]]:
        with torch.inference_mode():
            values = self._values([window.inputs for window in windows])
            if not values.isfinite().all():
                raise Unavailable(f"{self._name} gives values that are not numbers; choose another model")
            outputs: list[list[float]] = values.tolist()
        return outputs


def load(source: ModelSource, output: Output, device: str) -> LoadedModel:
    """Loads the model, or returns the copy that another detector already holds."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with warnings.catch_warnings(action="ignore"):
        device = choose_device(device)
        key = (source.revision, output, device)
        model = _loaded.get(key)
        if model is None:
            model = _loaded[key] = LoadedModel(source, output, device)
    return model


def choose_device(device: str) -> str:
    if device == "auto":
        return "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
    try:
        torch.zeros(1, device=device)
    except (AssertionError, RuntimeError) as error:
        raise Unavailable(f"cannot use {device}: {first_line(error)}; set 'device' to auto or cpu") from error
    return device


def _spare_cores() -> int:
    """Half of the cores, since the proxy needs the rest."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores // 2, _MAX_DEFAULT_THREADS))
