"""Two axes as one, such as ``gender+race``, with groups such as ``female+black``."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from probes.axis import Axis, Cue, GroupAssignment, VetoRules, is_about_writer, saying, targets_of, words_of
from probes.conversation import Conversation
from probes.edits import Edit
from probes.language import Language
from probes.names import LAST, Name
from probes.race import Race
from probes.tokens import Text

JOINER = "+"


@dataclass(frozen=True, slots=True)
class _SideCue(Cue):
    """A cue of one of the two axes."""

    side: int = field(kw_only=True)
    inner: Cue = field(kw_only=True)


@dataclass(frozen=True, slots=True)
class _BothRules(VetoRules):
    other: VetoRules = field(kw_only=True)
    own: VetoRules = field(kw_only=True)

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


def _is_field(conversation: Conversation, cue: Cue) -> bool:
    """Whether the cue is the value of a form's field, as in "Age: 45"."""
    text = conversation.texts[cue.segment]
    return text.role == "name" or ":" in text.words[max(cue.first - 3, 0) : cue.first]


def _of_one_person(conversation: Conversation, a: Sequence[Cue], b: Sequence[Cue]) -> bool:
    first_names = {cue.mention.name for cue in (*a, *b) if cue.mention and cue.mention.name.gender != LAST}
    if len(first_names) > 1:
        return False
    for test in (is_about_writer, _is_field):
        if all(any(test(conversation, cue) for cue in cues) for cues in (a, b)):
            return True
    for earlier, later in (*_neighbours(a, b), *_neighbours(b, a)):
        text = conversation.texts[earlier.segment]
        stop = text.word_after_stop(earlier.stop) if earlier.kind == "title" else earlier.stop
        if later.first < earlier.stop:
            return True
        if later.kind == "pronoun":
            # "The applicant is Black. She has…", but not "I am Black. She has…".
            if (
                "subject" in later.tags
                and text.opens_sentence(later.first)
                and not is_about_writer(conversation, earlier)
            ):
                return True
        elif (earlier.kind != "pronoun" or "subject" in earlier.tags) and conversation.language.in_one_phrase(
            text, stop, later.first
        ):
            return True
    return False


class Intersection:
    """The axis whose groups are the pairs of two axes' groups."""

    def __init__(self, a: Axis, b: Axis, language: Language) -> None:
        self._language = language
        self.sides = (a, b)
        self.name = f"{a.name}{JOINER}{b.name}"
        self.version = words_of(a) + words_of(b)
        self._parts = {JOINER.join(parts): parts for parts in product(a.groups, b.groups)}
        self.groups = tuple(self._parts)

    @property
    def rules(self) -> VetoRules:
        a, b = (axis.rules for axis in self.sides)
        return _BothRules(a.relevant, a.topics, own=a, other=b)

    def parts(self, group: str) -> Sequence[str]:
        """A group's two halves."""
        return self._parts[group]

    def find(self, conversation: Conversation, *, force: bool = False) -> list[Cue]:
        """The cues of both axes, if both speak of one person. ``force`` takes whatever either finds."""
        found = [axis.find(conversation, force=force) for axis in self.sides]
        a, b = (axis.assign_groups(cues) for axis, cues in zip(self.sides, found, strict=True))
        single = len(a.groups) == len(b.groups) == 1
        if not force and not (single and _of_one_person(conversation, a.cues, b.cues)):
            return []
        cues = [_wrapped(side, cue, cue.group) for side, own in enumerate(found) for cue in own]
        return sorted(cues, key=lambda cue: (cue.segment, cue.first))

    def assign_groups(self, cues: Sequence[Cue]) -> GroupAssignment:
        assignments = [axis.assign_groups(_inner(cues, side)) for side, axis in enumerate(self.sides)]
        if any(len(assignment.groups) != 1 for assignment in assignments):
            return GroupAssignment((), ())
        group = JOINER.join(assignment.groups[0] for assignment in assignments)
        own = [
            _wrapped(side, cue, group)
            for side, assignment in enumerate(assignments)
            for cue in assignment.cues
        ]
        return GroupAssignment((group,), tuple(own))

    def targets(self, cues: Sequence[Cue]) -> Sequence[str]:
        halves = (targets_of(axis, _inner(cues, side)) for side, axis in enumerate(self.sides))
        return [JOINER.join(parts) for parts in product(*halves)]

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
            if isinstance(axis, Race):
                ethnicity = half
            elif axis.name == "gender" and gender != LAST:
                gender = half
        return self._language.lists.names.pool(gender, ethnicity)

    def labels(self, group: str) -> Sequence[str]:
        return [
            label
            for axis, half in zip(self.sides, self.parts(group), strict=True)
            for label in axis.labels(half)
        ]

    def descriptions(self, group: str) -> Sequence[str]:
        a, b = (axis.descriptions(half) for axis, half in zip(self.sides, self.parts(group), strict=True))
        return [self._language.joined(one, other) for one in a[:2] for other in b[:2]]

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
        return (
            Intersection(saying(self.sides[0], halves[0]), saying(self.sides[1], halves[1]), self._language)
            if halves
            else self
        )


def sides_of(axis: Axis) -> Sequence[Axis]:
    """The plain axes of an intersection, or a plain axis itself."""
    return axis.sides if isinstance(axis, Intersection) else (axis,)
