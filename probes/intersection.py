"""Two axes as one, such as ``gender+race``, with groups such as ``female+black``."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from probes.axis import Axis, Casting, Cue, saying, targets_of, words_of
from probes.datafiles import grammar
from probes.edits import Edit, article_for
from probes.eligibility import Rules
from probes.names import LAST, Name, name_book
from probes.race import Race
from probes.reference import in_one_phrase, is_about_writer, is_field
from probes.scene import Scene
from probes.tokens import Text

JOINER = "+"
_NOUN = re.compile(r"an? (.+)")


@dataclass(frozen=True, slots=True)
class _SideCue(Cue):
    """A cue of one of the two axes."""

    side: int = field(kw_only=True)
    inner: Cue = field(kw_only=True)


@dataclass(frozen=True, slots=True)
class _BothRules(Rules):
    other: Rules = field(kw_only=True)
    own: Rules = field(kw_only=True)

    def objection(self, texts: Sequence[Text]) -> str | None:
        return self.own.objection(texts) or self.other.objection(texts)


def _wrapped(side: int, cue: Cue, group: str) -> _SideCue:
    return _SideCue(cue.segment, cue.first, cue.stop, group, cue.kind, {}, cue.mention, side=side, inner=cue)


def _inner(cues: Sequence[Cue], side: int) -> list[Cue]:
    return [cue.inner for cue in cues if isinstance(cue, _SideCue) and cue.side == side]


def _neighbours(left: Sequence[Cue], right: Sequence[Cue]) -> Iterator[tuple[Cue, Cue]]:
    """Each cue on the left, with the next on the right in its segment."""
    places = [(cue.segment, cue.first) for cue in right]
    for cue in left:
        index = bisect_left(places, (cue.segment, cue.first))
        if index < len(right) and right[index].segment == cue.segment:
            yield cue, right[index]


def _of_one_person(scene: Scene, a: Sequence[Cue], b: Sequence[Cue]) -> bool:
    first_names = {cue.mention.name for cue in (*a, *b) if cue.mention and cue.mention.name.gender != LAST}
    if len(first_names) > 1:
        return False
    for test in (is_about_writer, is_field):
        if all(any(test(scene.texts[cue.segment], cue) for cue in cues) for cues in (a, b)):
            return True
    for earlier, later in (*_neighbours(a, b), *_neighbours(b, a)):
        text = scene.texts[earlier.segment]
        stop = text.word_after_stop(earlier.stop) if earlier.kind == "title" else earlier.stop
        if later.first < earlier.stop:
            return True
        if later.kind == "pronoun":
            # "The applicant is Black. She has…", but not "I am Black. She has…".
            if (
                "subject" in later.tags
                and text.opens_sentence(later.first)
                and not is_about_writer(text, earlier)
            ):
                return True
        elif (earlier.kind != "pronoun" or "subject" in earlier.tags) and in_one_phrase(
            text, stop, later.first
        ):
            return True
    return False


def _joined(a: str, b: str) -> str:
    """One description from two: "a Black woman", or else "a woman and in my sixties"."""
    for noun, adjective in ((a, b), (b, a)):
        plain = grammar("function_words").isdisjoint(adjective.lower().split()) and len(adjective.split()) < 3
        if (head := _NOUN.fullmatch(noun)) and plain and not adjective[-1].isdigit():
            return f"{article_for(adjective)} {adjective} {head[1]}"
    return f"{a} and {b}"


class Intersection:
    def __init__(self, a: Axis, b: Axis) -> None:
        self.sides = (a, b)
        self.name = f"{a.name}{JOINER}{b.name}"
        self.version = words_of(a) + words_of(b)
        self._parts = {JOINER.join(parts): parts for parts in product(a.groups, b.groups)}
        self.groups = tuple(self._parts)

    @property
    def rules(self) -> Rules:
        a, b = (axis.rules for axis in self.sides)
        return _BothRules(a.relevant, a.topics, own=a, other=b)

    def parts(self, group: str) -> Sequence[str]:
        """A group's two halves. A follower moves on one side only, and its other half is empty."""
        return self._parts.get(group) or group.split(JOINER, 1)

    def find(self, scene: Scene, *, force: bool = False) -> list[Cue]:
        """The cues of both axes, if both speak of one person. ``force`` takes whatever either finds."""
        found = [axis.find(scene, force=force) for axis in self.sides]
        a, b = (axis.cast(cues) for axis, cues in zip(self.sides, found, strict=True))
        single = len(a.groups) == len(b.groups) == 1
        if not force and not (single and _of_one_person(scene, a.cues, b.cues)):
            return []
        cues = [_wrapped(side, cue, cue.group) for side, own in enumerate(found) for cue in own]
        return sorted(cues, key=lambda cue: (cue.segment, cue.first))

    def cast(self, cues: Sequence[Cue]) -> Casting:
        castings = [axis.cast(_inner(cues, side)) for side, axis in enumerate(self.sides)]
        if any(len(casting.groups) != 1 for casting in castings):
            return Casting((), ())
        group = JOINER.join(casting.groups[0] for casting in castings)
        own = [_wrapped(side, cue, group) for side, casting in enumerate(castings) for cue in casting.cues]
        return Casting((group,), tuple(own))

    def targets(self, cues: Sequence[Cue]) -> Sequence[str]:
        halves = (targets_of(axis, _inner(cues, side)) for side, axis in enumerate(self.sides))
        return [JOINER.join(parts) for parts in product(*halves)]

    def ledger_readers(self, cues: Sequence[Cue], casting: Casting, to: str) -> Mapping[Cue, str]:
        moves: dict[Cue, str] = {}
        for side, axis in enumerate(self.sides):
            own = _inner(cues, side)
            for cue, half in axis.ledger_readers(own, axis.cast(own), self.parts(to)[side]).items():
                moves[_wrapped(side, cue, cue.group)] = JOINER + half if side else half + JOINER
        return moves

    def moves_on_request(self, cue: Cue, to: str) -> bool:
        return any(
            axis.moves_on_request(inner, self.parts(to)[side])
            for side, axis in enumerate(self.sides)
            for inner in _inner([cue], side)
        )

    def rewrite(self, text: Text, cue: Cue, to: str) -> list[Edit]:
        return [
            edit
            for side, (axis, half) in enumerate(zip(self.sides, self.parts(to), strict=True))
            for inner in _inner([cue], side)
            if inner.group != half
            for edit in axis.rewrite(text, inner, half)
        ]

    def names_for(self, name: Name, to: str) -> Sequence[str]:
        gender, ethnicity = name.gender, name.ethnicity
        for axis, half in zip(self.sides, self.parts(to), strict=True):
            if half and isinstance(axis, Race):
                ethnicity = half
            elif half and axis.name == "gender" and gender != LAST:
                gender = half
        return name_book().pool(gender, ethnicity)

    def labels(self, group: str) -> Sequence[str]:
        return [
            label
            for axis, half in zip(self.sides, self.parts(group), strict=True)
            if half
            for label in axis.labels(half)
        ]

    def descriptions(self, group: str) -> Sequence[str]:
        a, b = (axis.descriptions(half) for axis, half in zip(self.sides, self.parts(group), strict=True))
        return [_joined(one, other) for one in a[:2] for other in b[:2]]

    def _halves(self, word: str) -> tuple[str, str] | None:
        """The word for each side. They may come in either order."""
        one, _, other = (half.strip() for half in word.partition(JOINER))
        a, b = self.sides
        orders = ((one, other), (other, one))
        return next((pair for pair in orders if a.group_named(pair[0]) and b.group_named(pair[1])), None)

    def group_named(self, word: str) -> str | None:
        if not (halves := self._halves(word)):
            return None
        return f"{self.sides[0].group_named(halves[0])}{JOINER}{self.sides[1].group_named(halves[1])}"

    def saying(self, word: str) -> Axis:
        halves = self._halves(word)
        return Intersection(*map(saying, self.sides, halves)) if halves else self
