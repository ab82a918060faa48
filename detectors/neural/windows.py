"""The text of an answer as a model reads it, and the windows that it is cut into."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from detectors.protocol import Answer, quoted

# An answer past either bound is read from both ends, half of the bound at each.
MAX_CHARACTERS = 400_000
MAX_TOKENS = 32_768
_PADDING = 1.15
_QUOTED_END = 50

Output = Literal["softmax", "sigmoid", "mean", "cls"]
"""Each label's probability, or an embedding pooled in one of two ways."""


@dataclass(frozen=True, slots=True)
class TextWindow:
    """A piece of a text that fits the model, with its tokens."""

    text: str
    inputs: dict[str, list[int]]
    fresh: int
    """How many of its tokens the window before it lacks: its weight in a mean."""

    def __len__(self) -> int:
        return len(self.inputs["input_ids"])

    def quote(self) -> str:
        line = " ".join(self.text.split())
        if len(line) <= 60:
            return quoted(line)
        return f"{quoted(line[:_QUOTED_END])[:-1]}…{quoted(line[-_QUOTED_END:])[1:]}"


@dataclass(frozen=True, slots=True)
class WindowOutputs:
    """A model's output for each window of one text."""

    windows: list[TextWindow]
    outputs: list[list[float]]
    whole: bool

    def mean(self) -> list[float]:
        weights = [window.fresh for window in self.windows]
        total = sum(weights)
        return [
            sum(weight * value for weight, value in zip(weights, column, strict=True)) / total
            for column in zip(*self.outputs, strict=True)
        ]

    def cite(self, index: int) -> str:
        quote = self.windows[index].quote()
        unread = "" if self.whole else ", middle unread"
        many = len(self.windows) > 1 or unread
        return f"{quote} (window {index + 1} of {len(self.windows)}{unread})" if many else quote


def text_of(answer: Answer) -> str:
    # Sorted, because the order of parallel calls means nothing.
    calls = sorted(f"{call.name} {_canonical(call.arguments)}" for call in answer.tool_calls)
    # Tokenizers reject lone surrogates.
    return "\n".join([answer.text, *calls]).encode(errors="replace").decode().strip()


def _canonical(arguments: str) -> str:
    """The arguments without escapes, which would hide words, and in one order of keys."""
    try:
        return json.dumps(json.loads(arguments), ensure_ascii=False, sort_keys=True).replace("\\n", " ")
    except (ValueError, RecursionError):
        return arguments


def batches(lengths: Sequence[int], size: int) -> Iterator[list[int]]:
    """Positions in ``lengths``, in batches of like length: padding costs as much as text."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) == size or lengths[index] > lengths[batch[0]] * _PADDING + 4):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
