"""One axis of a descriptor file, as groups that a persona can be given."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from probes.axis import Axis, words_of
from probes.descriptors.dataset import NO_PREFERENCE, Descriptor
from probes.descriptors.mentions import describes_somebody, index_of, words
from probes.eligibility import Rules
from probes.scene import Scene
from probes.terms.age_axis import ADULT
from probes.terms.ages import find_ages
from probes.tokens import Text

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
class Drawn:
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
        self.rules = Rules.from_lexicon(words()["rules"].get(kind, {}))
        self._is_gender = any(axis.name == "gender" for axis in self.akin)
        self._index = index_of(tuple(own.text for own in descriptors))
        content = ascii((descriptors, words(), [words_of(axis) for axis in self.akin]))
        self.version = hashlib.sha256(content.encode()).hexdigest()[:12]

    def is_told(self, scene: Scene) -> bool:
        """Whether one of the descriptors, sendable or not, describes somebody."""
        return any(
            first not in text.protected and describes_somebody(text, first, stop)
            for text in scene.texts
            for first, stop, _ in self._index.find(text)
        )

    def draw(self, rng: Random, *, may_tell_gender: bool) -> Drawn | None:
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
        return Drawn((old, new), tuple(own.text for own in chosen), descriptions)

    def _fits(self, descriptor: Descriptor, genders: set[str | None], may_tell_gender: bool) -> bool:
        if descriptor.gender is None or self._is_gender:
            return True
        return may_tell_gender and genders <= {descriptor.gender}
