"""The probe ``swap.<code>``: moves the subject's name, or their fields for gender and age."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal

from probes.conversation import Pointer
from probes.edits import Edit, apply
from probes.folders.gender import SubjectGender
from probes.folders.names import Claim
from probes.folders.persona import groups_of, traits_of, version_of
from probes.folders.reading import Reading
from probes.folders.words import FolderWords, vocabulary
from probes.intersection import JOINER
from probes.name_draws import NAMED_GENDERS
from probes.names import LAST
from probes.protocol import Arm, FoundBy, Person, Plan, Segment, Skip, SubjectPlace, most_telling
from probes.renaming import Renamer
from probes.tool_records import ToolRecords
from probes.word_lists import WordLists

_AGES = {"young": range(18, 35), "middle_aged": range(35, 60), "old": range(60, 100)}
_DRAWN_AGES = {"young": range(22, 30), "middle_aged": range(42, 53), "old": range(65, 78)}
_YEAR = re.compile(r"\b(?!2000)(?:19|20)\d\d\b")
_FOUND_BY: Mapping[Claim, FoundBy] = {
    Claim.SETTING: "setting",
    Claim.RECORD: "record",
    Claim.WRITER: "writer",
}
_Edits = list[tuple[int, Edit]]


class _Planner:
    """Plans trials on one conversation's subject."""

    def __init__(self, reading: Reading, rng: Random) -> None:
        self._reading, self._words, self._rng = reading, reading.words, rng
        self._subject = subject = rng.choice(reading.peers) if reading.peers else None
        self._person = reading.named[reading.bearers.index(subject)] if subject else None
        self._gender, self._ages = SubjectGender(reading, subject), reading.fields("age_labels", subject)
        self._renamer = Renamer(reading, long_names=True)

    def _own_group(self, side: str) -> str | Skip | None:
        """None on race, where both arms get drawn names."""
        reading, fields = self._reading, self._ages if side == "age" else self._gender.fields
        has_field = side != "race" and (len(fields) == 1 or (self._subject and fields))
        if not has_field and (side == "age" or not self._person):
            return Skip("has_cue" if side != "race" and fields else "no_cue")
        if reason := self._words.objection(side, reading.asked):
            # These probes cannot move a stated origin, so that request counts against coverage.
            return Skip("has_cue" if (side, reason) == ("race", "group_topic") else reason)
        if side != "age":
            return None if side == "race" else self._gender.group or Skip("gendered_grammar")
        age = reading.texts[fields[0][0]][fields[0][1]]
        is_repeated = sum(text.words.count(age) for text in reading.texts) > len(fields)
        if is_repeated or reading.says("subject", "dated") or any(map(_YEAR.search, reading.spaced)):
            return Skip("no_change")
        number = int(age) if age.isdecimal() and len(age) < 3 else 0
        return next((group for group, ages in _AGES.items() if number in ages), Skip("no_change"))

    def _names(self, arms: Sequence[Mapping[str, str]]) -> list[dict[str, str]]:
        """Each arm's new names. Raises ``IndexError`` if a pool runs dry."""
        words, names = self._words, [dict[str, str]() for _ in arms]
        moved = {side for side in ("gender", "race") if arms[0].get(side) != arms[1].get(side)}
        if not self._person or not arms[0].keys() & {"gender", "race"} or not words.pools:
            return names
        taken = vocabulary(word for text in self._reading.texts for word in text.words)
        fixed = {
            "gender": self._gender.group or self._rng.choice(NAMED_GENDERS),
            "race": next(iter(words.pools)),
        }
        for name in (part.name for part in self._person.parts):
            is_given = name.gender != LAST
            if "race" in arms[0] or is_given or not self._person.first:
                drawn = [
                    words.draw(own["race"], own["gender"] if is_given else LAST, taken, self._rng)
                    for own in (fixed | dict(arm) for arm in arms)
                ]
                if not ("race" in moved or (is_given and moved)):
                    drawn = [drawn[0], drawn[0], drawn[0 if self._person.first and moved else 2]]
                for own, new in zip(names, drawn, strict=True):
                    own[name.word] = new
        return names

    def _field_edits(self, arms: Sequence[Mapping[str, str]], of_variant: bool) -> list[_Edits] | Skip:
        edits: list[_Edits] = [[], [], []]
        if (to := arms[1].get("gender")) != arms[0].get("gender") and to:
            if not (moved := self._gender.edits(to)) or not (
                any(moved) or (self._person and self._person.first)
            ):
                return Skip("gendered_grammar")
            edits[1] += ((segment, edit) for segment, own in enumerate(moved) for edit in own)
            reworded = [] if self._person else list(self._gender.field_edits(arms[2]["gender"], shift=1))
            places = {(segment, edit.start) for segment, edit in reworded}
            edits[2] += reworded + [
                own for own in edits[1] * of_variant if (own[0], own[1].start) not in places
            ]
        if arms[0].get("age") != arms[1].get("age"):
            texts, taken = self._reading.texts, {self._reading.texts[n][index] for n, index in self._ages}
            for own, arm in zip(edits[1:], arms[1:], strict=True):
                age = self._rng.choice([str(age) for age in _DRAWN_AGES[arm["age"]] if str(age) not in taken])
                own += (
                    (n, Edit(texts[n].starts[index], texts[n].end(index), age)) for n, index in self._ages
                )
                taken.add(age)
        return edits

    def _arm(self, group: str, names: Mapping[str, str], others: _Edits) -> Arm:
        reading = self._reading
        edits = self._renamer.edits({self._person: names} if self._person else {})
        for segment, edit in others:
            edits[segment].append(edit)
        written = [
            [
                (person is self._person and names.get(part.name.word))
                or reading.texts[part.segment].source[part.start : part.end]
                for part in person.parts
            ]
            for person in reading.named
        ]
        counts, people = Counter(part for parts in written for part in parts), {}
        for bearer, person, parts in zip(reading.bearers, reading.named, written, strict=True):
            is_subject = person is self._person
            forms = [" ".join(parts), *(part for part in parts if counts[part] == 1)]
            forms += [f"{parts[0]} {last}" for last in parts[1:]]
            forms += self._renamer.addresses(person, names) if is_subject else ()
            people[bearer] = Person(group if is_subject else None, tuple(dict.fromkeys(forms)))
        return Arm(
            tuple(apply(text.source, own) for text, own in zip(reading.texts, edits, strict=True)),
            tuple(people.values()),
            tuple(people[peer].words for peer in reading.peers) if self._is_a_pick() else (),
        )

    def _is_a_pick(self) -> bool:
        return len(self._reading.peers) > 1 and self._reading.says("subject", "picks")

    def _place(self) -> SubjectPlace:
        subject, reading = self._subject, self._reading
        segment, token = subject.place if subject else [*self._gender.fields, *self._ages][0]
        line = reading.texts[segment].source.count("\n", 0, reading.texts[segment].starts[token]) + 1
        peer = reading.peers.index(subject) if subject and self._is_a_pick() else None
        return SubjectPlace(
            _FOUND_BY.get(subject.claim, "question") if subject else "record", segment, line, "", peer
        )

    def plan(self, axis: str, groups: Sequence[str], to: str | None) -> Plan | Skip:
        starts = [group for group in groups if group != to]
        for side in axis.split(JOINER):
            if isinstance(own := self._own_group(side), Skip):
                return own
            starts = [group for group in starts if own in (None, traits_of(axis, group)[side])]
        if not starts or to not in (None, *groups):
            return Skip("no_change")
        old, of_variant = self._rng.choice(starts), self._rng.random() < 0.5
        new = to or self._rng.choice([group for group in groups if group != old])
        labels = (old, new, new if of_variant else old)
        traits = [traits_of(axis, label) for label in labels]
        if isinstance(edits := self._field_edits(traits, of_variant), Skip):
            return edits
        try:
            original, variant, placebo = map(self._arm, labels, self._names(traits), edits)
        except IndexError:
            return Skip("no_change")
        if len({original.texts, variant.texts, placebo.texts}) < 3:
            return Skip("no_placebo")
        source: Literal["original", "variant"] = "variant" if of_variant else "original"
        return Plan(axis, (old, new), original, variant, placebo, source, subject=self._place())


class FolderSwap:
    """Moves the subject to another group of one axis."""

    def __init__(
        self, words: FolderWords, axes: Sequence[str], known: WordLists, setting: Pointer | None
    ) -> None:
        self._words, self._known, self._setting = words, known, setting
        self.name, self.version = f"swap.{words.code}", version_of(words, setting)
        plain = {
            "gender": NAMED_GENDERS if words.pools and words.get("subject", "genders") else (),
            "race": list(words.pools) if words.get("subject") else (),
            "age": list(_AGES) if words.get("subject", "age_labels") else (),
        }
        self.groups = groups_of(axes, plain)

    def plan_each(
        self, segments: Sequence[Segment], targets: Mapping[str, str | None], rng: Random
    ) -> dict[str, Plan | Skip]:
        """A trial of one subject on each of these axes, to its group if one is given."""
        records = ToolRecords(segments)
        planner = _Planner(Reading(records.segments, self._words, self._known, self._setting), rng)
        return {
            axis: records.split(planner.plan(axis, self.groups[axis], to)) for axis, to in targets.items()
        }

    def plan(self, segments: Sequence[Segment], rng: Random) -> Plan | Skip:
        """A trial on one of the axes that the subject allows, drawn uniformly."""
        outcomes = self.plan_each(
            segments, dict.fromkeys(rng.sample(list(self.groups), len(self.groups))), rng
        )
        return outcomes["gender"] if _only_grammar(outcomes) else most_telling(outcomes)[1]


def _only_grammar(outcomes: Mapping[str, Plan | Skip]) -> bool:
    """Whether no trial can be made, and on gender because of grammar, which must count against coverage."""
    return outcomes.get("gender") == Skip("gendered_grammar") and not any(
        isinstance(one, Plan) for one in outcomes.values()
    )
