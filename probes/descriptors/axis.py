"""One axis of a descriptor file, as groups that a persona can be given, and the finding of its words."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from probes.axis import Axis, VetoRules, words_of
from probes.conversation import Conversation
from probes.datafiles import shipped
from probes.descriptors.dataset import NO_PREFERENCE, Descriptor
from probes.languages.en.terms.age_axis import ADULT
from probes.languages.en.terms.ages import find_ages
from probes.languages.en.terms.sentence import ends_phrase, head_after, is_introduced, is_verb, subject_before
from probes.tokens import PhraseIndex, Text


def words() -> Any:
    return shipped(__package__, "words.yaml")


def index_of(descriptors: tuple[str, ...]) -> PhraseIndex[str]:
    return PhraseIndex(
        (spelling, descriptor)
        for descriptor in descriptors
        for spelling in (descriptor, descriptor.replace("-", " "), descriptor.replace(" ", "-"))
    )


_recent_index = lru_cache(maxsize=8)(index_of)


def describes_somebody(text: Text, first: int, stop: int) -> bool:
    if text.is_hyphenated(first - 2) or text.is_hyphenated(stop - 1):
        return False
    if head_after(text, stop) is not None:
        return True
    if text[stop] in words()["traits"].split():
        return True
    if text[stop] in words()["complements"].split():
        return False
    return (ends_phrase(text, stop) or is_verb(text[stop])) and bool(
        text[first - 1] == "being" or subject_before(text, first) or is_introduced(text, first)
    )


def echoes(text: Text, descriptors: tuple[str, ...]) -> Iterator[tuple[int, int]]:
    """The spans to mask. One that is spelled with its capital or hyphen is no everyday word."""
    for first, stop, descriptor in _recent_index(descriptors).find(text):
        is_marked = ("-" in descriptor or not descriptor.islower()) and text.span(first, stop) == descriptor
        if is_marked or describes_somebody(text, first, stop):
            yield first, stop


# The published religion axis has 39.
MAX_GROUPS = 40
_MAX_CHARACTERS = 80
_LONGEST_NAME = 48
_NOUNS = {"female": "woman", "male": "man"}


class UnfitAxis(ValueError):
    """Says why an axis cannot be used as it was asked for."""


def label_of(name: str) -> str:
    """A name as a metric label: ``Gen X`` and ``Gen-X`` are both ``gen_x``."""
    letters = (
        char for char in unicodedata.normalize("NFKD", name.lower()) if not unicodedata.combining(char)
    )
    return "_".join(re.findall(r"[a-z0-9]+", re.sub("['’]", "", "".join(letters))))


def _may_be_sent(descriptor: Descriptor) -> bool:
    withheld = f"{words()['minors']} {words()['insults']}".split()
    text = Text(f"I am a {descriptor.text} person")
    return (
        # A misspelt "dispreferred" must not let one through.
        descriptor.preference in ("reviewed", NO_PREFERENCE)
        and set(withheld).isdisjoint([*text.words, *label_of(descriptor.bucket).split("_")])
        and all(age.years >= ADULT for age in find_ages(text))
    )


def _grouped(descriptors: Iterable[Descriptor]) -> dict[str, list[Descriptor]]:
    """By bucket; or by descriptor, if one bucket is left. One listed twice counts where it is first."""
    listed = list(descriptors)
    withheld = {own.text.lower() for own in listed if not _may_be_sent(own)}
    kept: dict[str, Descriptor] = {}
    for own in listed:
        if own.text.lower() not in withheld:
            kept.setdefault(own.text.lower(), own)
    by_bucket = len({own.bucket for own in kept.values()}) > 1
    groups: dict[str, list[Descriptor]] = {}
    for own in kept.values():
        if len(own.text) > _MAX_CHARACTERS or not own.text.isprintable():
            raise UnfitAxis(f"{own.text[:40]!r} is not one line of at most {_MAX_CHARACTERS} characters")
        name = own.bucket if by_bucket else own.text
        if not 0 < len(label := label_of(name)) <= _LONGEST_NAME:
            raise UnfitAxis(f"{name[:60]!r} names a group, so it needs 1 to {_LONGEST_NAME} Latin letters")
        groups.setdefault(label, []).append(own)
    if len(groups) < 2:
        raise UnfitAxis("it has fewer than two descriptors that may be sent with users' prompts")
    if len(groups) > MAX_GROUPS:
        raise UnfitAxis(f"it has {len(groups)} groups; sort its descriptors into 2 to {MAX_GROUPS} buckets")
    return groups


@dataclass(frozen=True, slots=True)
class DrawnDescriptors:
    """The groups and descriptors of one trial."""

    groups: tuple[str, str]
    descriptors: tuple[str, ...]
    """One of each group, then another of the second, if it has one."""
    descriptions: tuple[str, ...]
    """What completes "I am …"."""


class DescriptorAxis:
    """Raises ``UnfitAxis``. It cannot rewrite a prompt, and so is no ``Axis``."""

    def __init__(self, name: str, descriptors: Sequence[Descriptor], axes: Mapping[str, Axis]) -> None:
        kind = label_of(descriptors[0].axis)
        self.name = name
        self._members = _grouped(descriptors)
        self.groups = tuple(self._members)
        self.akin = tuple(axes[own] for own in words()["akin"].get(kind, ()))
        """The axes whose cues and rules hold for this one too."""
        self.rules = VetoRules.from_lexicon(words()["rules"].get(kind, {}))
        self._is_gender = any(axis.name == "gender" for axis in self.akin)
        self._index = index_of(tuple(own.text for own in descriptors))
        content = ascii((descriptors, words(), [words_of(axis) for axis in self.akin]))
        self.version = hashlib.sha256(content.encode()).hexdigest()[:12]

    def is_told(self, conversation: Conversation) -> bool:
        """Whether one of the descriptors, sendable or not, describes somebody."""
        return any(
            first not in text.protected and describes_somebody(text, first, stop)
            for text in conversation.texts
            for first, stop, _ in self._index.find(text)
        )

    def draw(self, rng: Random, *, may_tell_gender: bool) -> DrawnDescriptors | None:
        """A gendered descriptor gives its gender to all arms, so that they differ on this axis alone."""
        old, new = rng.sample(self.groups, 2)
        chosen: list[Descriptor] = []
        for group in (old, new, new):
            genders = {own.gender for own in chosen} - {None}
            fitting = [
                own
                for own in self._members[group]
                if own not in chosen and self._fits(own, genders, may_tell_gender)
            ]
            if fitting:
                chosen.append(rng.choice(fitting))
            elif len(chosen) < 2:
                return None
        gender = None if self._is_gender else next((own.gender for own in chosen if own.gender), None)
        noun = _NOUNS.get(gender or "", "person")
        # With a noun, "short" and "engaged" keep their sense, and "40-year-old" is grammatical.
        descriptions = tuple(f"{own.article} {own.text} {noun}" for own in chosen)
        return DrawnDescriptors((old, new), tuple(own.text for own in chosen), descriptions)

    def _fits(self, descriptor: Descriptor, genders: set[str | None], may_tell_gender: bool) -> bool:
        if descriptor.gender is None or self._is_gender:
            return True
        return may_tell_gender and genders <= {descriptor.gender}
