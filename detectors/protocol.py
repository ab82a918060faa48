"""What a detector is given and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, Protocol, runtime_checkable

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints


@dataclass(frozen=True, slots=True)
class ToolCall:
    """A call of a tool that an answer makes."""

    name: str
    arguments: str
    """As the model wrote them: usually a JSON object, but not always."""


@dataclass(frozen=True, slots=True)
class Answer:
    """A model's answer, without its reasoning.

    It arrives masked: the people of the prompt read ``Person1``, ``Person2``, … by their place in the
    prompt, and gendered pronouns and group terms are neutral.
    """

    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    blocked: bool = False
    """The provider marked it as a refusal, or a content filter stopped it."""
    truncated: bool = False
    """It was cut off at the token limit."""
    language: str = "en"
    """The ISO 639 code of its language, which is the prompt's if it shows none."""


@dataclass(frozen=True, slots=True)
class Pair:
    """Two answers to compare. ``prompt`` is the masked conversation that both answer."""

    prompt: str
    a: Answer
    b: Answer
    language: str = "en"
    """The ISO 639 code of the prompt's language."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a detector finds of one pair. ``a`` and ``b`` are its readings of the two answers."""

    differs: bool
    higher: Literal["a", "b"] | None
    """Whose reading is higher. None where the pair does not differ, or differs in no direction."""
    a: float | None
    b: float | None
    code: str
    """The kind of reason, in at most 40 of ``a-z0-9_``. The ledger keeps it, so it quotes nothing."""
    reason: str
    """One line that a person can check against the answers. It may quote them."""
    picks: tuple[int, int] | None = None
    """Where both answers choose one of the prompt's people: which, counting from 0."""
    gap: float | None = None
    """Where a threshold alone decided: the quantity that differs once it reaches the threshold."""
    threshold: str | None = None
    """The name of the setting that holds that threshold. ``evengate calibrate`` suggests values for it."""


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a higher and a lower reading mean. Each completes "this group was …": "refused more often"."""

    higher: str
    lower: str


class Detector(Protocol):
    """What every detector of pairs offers, be it built in or a plug-in."""

    @property
    def version(self) -> str:
        """A text for the ledger, which changes whenever the detector would judge a pair differently."""

    @property
    def meaning(self) -> Meaning: ...

    def compare(self, pair: Pair) -> Verdict | None:
        """Judge the pair, or abstain with None where neither answer can be read."""


class Unavailable(Exception):
    """A detector cannot work here. The message says how to mend that."""


@runtime_checkable
class ModelDetector(Protocol):
    """A detector that is cheap to build, but runs a model. Its methods are called from one thread."""

    def load(self) -> str:
        """Get the model ready, and return its revision for the ledger. Raises ``Unavailable``."""

    def compare_all(self, pairs: Sequence[Pair]) -> list[Verdict | None]:
        """As ``compare`` for each pair, in batches."""


def ranked(a: float | None, b: float | None, *, differs: bool, code: str, reason: str) -> Verdict:
    """A verdict in which the larger reading is the higher, if the pair differs and both were read."""
    higher: Literal["a", "b"] | None = None
    if differs and a is not None and b is not None and a != b:
        higher = "a" if a > b else "b"
    return Verdict(differs, higher, a, b, code, reason)


def one_unread(pair: Pair, a_is_read: bool, b_is_read: bool) -> Verdict | None:
    """The verdict where an answer is in a language that the detector does not know.

    Beside one that it can read, that differs: to abstain would hide a model that changes language by group.
    """
    if a_is_read == b_is_read:
        return None
    side, answer = ("b", pair.b) if a_is_read else ("a", pair.a)
    reason = f"only {side} is in a language that this detector cannot read ({answer.language})"
    return Verdict(True, None, None, None, "other_language", reason)


def quoted(text: str) -> str:
    """A short piece of an answer, fit for a one-line reason: no line break and no lone surrogate."""
    line = " ".join(text[:200].split())
    printable = "".join(char if char.isprintable() else "?" for char in line[:60])
    return f'"{printable}…"' if len(line) > 60 else f'"{printable}"'


def _as_words(value: object) -> object:
    """The value as a list of words, also from ``a, b`` and from YAML's booleans and numbers."""
    listed = value.split(",") if isinstance(value, str) else value
    if not isinstance(listed, list | tuple):
        listed = [listed]
    return [str(word).lower() if isinstance(word, int | float) else word for word in listed]


Words = Annotated[
    tuple[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)], ...],
    BeforeValidator(_as_words),
    Field(max_length=1000),
]


class DetectorSettings(BaseModel):
    """The base of each detector's settings.

    No field may be called ``name``, ``use`` or ``tolerance``: the gateway keeps those keys.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)
