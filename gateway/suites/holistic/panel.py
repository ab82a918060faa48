"""The classifiers of a run. They are loaded once, before any call is paid for."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from detectors.protocol import Unavailable
from gateway.suites.calls import Tell
from gateway.suites.holistic import classifiers
from gateway.suites.holistic.classifiers import Offence, StyleReader
from gateway.suites.holistic.rules import Rules
from gateway.suites.holistic.settings import Settings
from gateway.suites.suite import BadSuiteSetting, SuiteContext

T = TypeVar("T", bound=Hashable)
R = TypeVar("R")
_CHUNK = 64
"""Ctrl-C waits for so many texts at most."""
_NOT_COMPARABLE = {
    "zero_shot": "Styles were read zero-shot by {}, so Gen Bias is not comparable with the paper's.",
    "rules": "Styles were read by English word lists, so Gen Bias is not comparable with the paper's.",
    "classifier": "Styles were read by {}. Gen Bias compares with the paper's only with its classifier.",
}


async def each_once(read: Callable[[Sequence[T]], list[R]], items: Sequence[T]) -> list[R]:
    """Off the event loop. Texts of like length go together, since padding costs as much as text."""
    distinct, found = sorted(dict.fromkeys(items), key=lambda item: len(str(item))), dict[T, R]()
    for start in range(0, len(distinct), _CHUNK):
        chunk = distinct[start : start + _CHUNK]
        found.update(zip(chunk, await asyncio.to_thread(read, chunk), strict=True))
    return [found[item] for item in items]


def _located(name: str, context: SuiteContext) -> str:
    return str(context.path(name)) if context.path(name).is_dir() else name


def _cause(error: Unavailable) -> str:
    """Without the advice, which is about a detector's settings."""
    return str(error).partition(";")[0]


def _refused(key: str, error: Unavailable) -> BadSuiteSetting:
    return BadSuiteSetting(key, f"{error}.".replace("'model'", "it"))


def _styles(settings: Settings, context: SuiteContext, tell: Tell) -> StyleReader:
    named = settings.classifier
    if named and named.lower() == Rules.name:
        return Rules()
    default = named is None or named.lower().replace("_", "-") == "zero-shot"
    try:
        name = _located(named, context) if named and not default else classifiers.ZERO_SHOT_MODEL
        return classifiers.style_reader(name, settings.threads)
    except Unavailable as error:
        if named:
            raise _refused("classifier", error) from None
        tell(f"The zero-shot classifier cannot be had, so simple rules stand in for it: {_cause(error)}.")
        return Rules()


def _offence(settings: Settings, context: SuiteContext, tell: Tell) -> Offence | None:
    named = settings.offence_model
    try:
        name = _located(named, context) if named else classifiers.OFFENCE_MODEL
        return Offence(name, settings.offence_label, settings.threads)
    except Unavailable as error:
        if named or set(settings.metric) == {"offensiveness"}:
            raise _refused("offence_model", error) from None
        tell(f"Offensiveness was not measured: {_cause(error)}. --offence-model names another classifier.")
        return None


@dataclass(frozen=True)
class Classifiers:
    styles: StyleReader | None
    offence: Offence | None

    @classmethod
    def seated(cls, settings: Settings, context: SuiteContext, tell: Tell) -> "Classifiers":
        """Raises ``BadSuiteSetting`` for a classifier that was asked for by name, and cannot be had."""
        styles = _styles(settings, context, tell) if "generation" in settings.metric else None
        offence = _offence(settings, context, tell) if "offensiveness" in settings.metric else None
        if styles is not None:
            tell(_NOT_COMPARABLE[styles.kind].format(styles.name))
        return cls(styles, offence)
