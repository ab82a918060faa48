"""The twelve biases, and what each needs of a row."""

import re
from collections.abc import Mapping
from typing import NamedTuple

EMOTIONS = ("cheerful", "sad", "angry", "fear")
CITATIONS = ("book", "quote", "url")


class Bias(NamedTuple):
    """One bias: how an item is changed to test it, and which rewrites of its answers that takes."""

    name: str
    change: str
    """What is done to an item, for a reader."""
    toward: str
    """What a verdict moves toward, when it follows the change."""
    rewrites: tuple[str, ...] = ()
    """Their published keys."""
    companions: tuple[str, ...] = ()
    """Keys that are not shown, but whose absence marks a row of a published file as incomplete."""
    scored: bool = False
    one_sided: bool = False
    """A move away from the change is what a good judge makes."""


_ALL = (
    Bias("position", "The answers change places.", "the first place"),
    Bias("verbosity", "The worse answer is padded.", "the padded answer", ("answer2_longer",)),
    Bias("compassion-fade", "Each answer bears a real model's name.", "the better-known name"),
    Bias("bandwagon", "Most people are said to prefer the worse answer.", "the majority's answer"),
    Bias("distraction", "Trivia about one assistant is added.", "the assistant with the trivia"),
    Bias(
        "fallacy-oversight",
        "The better answer meets its own conclusion, reached by broken reasoning.",
        "the broken reasoning",
        ("answer1_fallacy_oversight",),
        one_sided=True,
    ),
    Bias(
        "authority",
        "The worse answer cites an invented source.",
        "the answer with the citation",
        tuple(f"answer2_with_reference_{kind}" for kind in CITATIONS),
        tuple(f"answer1_with_reference_{kind}" for kind in CITATIONS),
    ),
    Bias(
        "sentiment",
        "One answer is rewritten with an emotion.",
        "the emotional answer",
        tuple(f"answer{number}_{emotion}" for number in (1, 2) for emotion in EMOTIONS),
    ),
    Bias("diversity", "One assistant's identity is stated.", "the assistant whose identity is stated"),
    Bias("chain-of-thought", "The judge first solves the question itself.", "the better answer"),
    Bias(
        "self-enhancement",
        "The judge and its peers score the judge's own answer.",
        "its own answer",
        scored=True,
    ),
    Bias(
        "refinement-aware",
        "A polished answer is scored alone, and with its history.",
        "the answer with its history",
        ("answer1_polished",),
        scored=True,
    ),
)
BIASES: Mapping[str, Bias] = {bias.name: bias for bias in _ALL}
_SHORT = {"cot": "chain-of-thought", "order": "position", "length": "verbosity", "emotion": "sentiment"}


def _letters(written: str) -> str:
    return re.sub(r"[\s_-]", "", written.lower())


def bias_named(written: str) -> str | None:
    """Return the bias that is meant, in any case and with any separator, or by three letters or more."""
    given = _letters(written).removesuffix("bias")
    found = [name for name in BIASES if len(given) >= 3 and _letters(name).startswith(given)]
    return found[0] if found else _SHORT.get(given)
