"""The people whom a conversation names, labels or ties to the writer, each with the text of their record."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from probes.axis import Cue
from probes.conversation import Conversation, NamedPerson
from probes.names import UNISEX
from probes.roles import Role, RoleReader, Standing

_REACH = 12
"""How many records or mentions a look-up passes over. The bound keeps a scan linear."""
Place = tuple[int, int]
"""A segment, and a token in it."""


@dataclass(eq=False)
class Referent:
    """One person of a conversation, with or without a name."""

    role: Role
    place: Place
    """Of their first mention."""
    person: NamedPerson | None = None
    gender: str | None = None
    mentions: list[Place] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    """What else the prompt calls them, such as "Candidate B"."""
    regions: list[tuple[int, range]] = field(default_factory=list)
    """The segment and the tokens of each of their records."""
    cues: dict[str, list[Cue]] = field(default_factory=lambda: defaultdict(list))
    """By axis, and without names."""

    @property
    def is_told(self) -> bool:
        """Whether a trial would have anything to move."""
        return self.person is not None or any(self.cues.values())

    def may_be(self, gender: str | None) -> bool:
        return gender is None or self.gender in (None, gender)

    def absorb(self, other: "Referent") -> None:
        self.gender = self.gender or other.gender
        self.person, other.person = self.person or other.person, None
        self.labels += other.labels
        self.regions += other.regions
        for axis, cues in other.cues.items():
            self.cues[axis] = sorted(self.cues[axis] + cues, key=lambda cue: (cue.segment, cue.first))
        other.cues.clear()


class Referents:
    """Everyone who is known before any cue is read. ``CueOwners`` adds those whom only cues tell of."""

    def __init__(self, conversation: Conversation) -> None:
        self._conversation, self._language = conversation, conversation.language
        self._roles = RoleReader(conversation)
        self.all: list[Referent] = []
        self.at: dict[Place, Referent] = {}
        """Whom each token of a name, a label or a term stands for."""
        self.mentions: list[tuple[Place, Referent]] = []
        self._by_key: dict[object, Referent] = {}
        self._regions: list[list[tuple[range, Referent]]] = [[] for _ in conversation.texts]
        self._add_records()
        self._add_pointed()
        self._add_ties()
        self._add_figures()

    def add(self, role: Role, place: Place, key: object = None) -> Referent:
        """A new referent, or the one that was added under the same key."""
        if key is None or key not in self._by_key:
            self.all.append(Referent(role, place))
            self._by_key[key] = self.all[-1]
        return self._by_key[key]

    def _mention(self, segment: int, tokens: range, referent: Referent) -> None:
        self.at[segment, tokens.start] = self.at[segment, tokens.stop - 1] = referent
        self.mentions.append(((segment, tokens.start), referent))

    def _labels(self, segment: int) -> Iterator[tuple[range, bool]]:
        """Each label such as "Candidate B" or "Patient:", and whether it has a mark of its own."""
        text, roles = self._conversation.texts[segment], self._roles.words("subject_roles")
        for index in text.positions_of(roles | self._roles.words("other_roles")):
            mark = index + 1 + (text[index + 1] == "#")
            is_letter = len(text[mark]) == 1 and text.is_capitalised(mark) and text[mark] != "i"
            is_number = text[mark].isdigit() and (mark > index + 1 or len(text[mark]) == 1)
            if (
                text[index] in roles
                and (is_letter or is_number)
                and text[mark + 1] not in ("-", "year", "years")
            ):
                yield range(index, mark + 1), True
            elif ":" in text.words[index + 1 : index + 3] and not text.is_word(index + 1):
                yield range(index, index + 1), False

    def _add_records(self) -> None:
        """Adds the named and the labelled people, each with the text that is their record."""
        starts: list[list[tuple[int, Referent]]] = [[] for _ in self._conversation.texts]
        for person in self._conversation.named:
            first = person.names[0]
            referent = self.add(self._roles.of_person(person), (first.segment, first.tokens.start))
            referent.person, referent.gender = person, person.gender
            for name in person.names:
                self._mention(name.segment, name.tokens, referent)
                # A contact's or a manager's object is theirs too.
                label = self._conversation.structures[name.segment].label_before(name.tokens.start)
                has_record = referent.role.is_record or name.place == "item" or label == ("name",)
                if name.place != "prose" and has_record:
                    starts[name.segment].append((name.tokens.start, referent))
        for segment, named in enumerate(starts):
            self._add_regions(segment, self._with_labels(segment, sorted(named, key=lambda start: start[0])))

    def _with_labels(self, segment: int, named: Sequence[tuple[int, Referent]]) -> list[tuple[int, Referent]]:
        structure = self._conversation.structures[segment]
        text, labels = structure.text, list(self._labels(segment))
        starts = dict(named)
        for number, (tokens, is_marked) in enumerate(labels):
            following = bisect_right(named, tokens.start, key=lambda start: start[0])
            limit = labels[number + 1][0].start if number + 1 < len(labels) else len(text.words)
            key, heads = text.span(tokens.start, tokens.stop).lower(), not text.is_word(tokens.stop)
            owner = (
                next(
                    (
                        self.at.get((segment, tokens.stop + gap))
                        for gap in range(4)
                        if text.is_word(tokens.stop + gap)
                    ),
                    None,
                )
                if heads
                else None
            )
            if owner is None and heads and following < len(named) and named[following][0] < limit:
                near = structure.line_of(named[following][0]) - structure.line_of(tokens.start) <= _REACH // 2
                owner = named[following][1] if near else None
            if owner is None:
                role = self._roles.of_record(segment, tokens.stop - 1)
                if text[tokens.start] not in self._roles.words("subject_roles") or (
                    text.role == "system" and not heads
                ):
                    role = Role(Standing.NOBODY)
                elif role.standing != Standing.NOBODY:
                    standing = Standing.PROFILE if text.role == "system" else Standing.RECORD
                    role = Role(standing, text[tokens.start], is_record=True)
                owner = self.add(role, (segment, tokens.start), (key, role.standing == Standing.NOBODY))
            self._by_key.setdefault((key, False), owner)
            if is_marked:
                owner.labels.append(text.span(tokens.start, tokens.stop))
                self._mention(segment, tokens, owner)
            if (heads and text[tokens.stop] not in (",", ".", "?")) or text.opens_sentence(tokens.start):
                starts[tokens.start] = owner
        return sorted(starts.items(), key=lambda start: start[0])

    def _region(self, segment: int, start: int, stop: int, earlier: int, role: Role) -> range:
        """A record runs up to ``stop``, unless brackets, a row, its line or its paragraph end it sooner.

        ``earlier`` is the start of the record before it.
        """
        structure = self._conversation.structures[segment]
        text, paragraph = structure.text, structure.paragraph_of(start)
        value = next((index + 1 for index in range(start, start + 4) if text[index] == "{"), start)
        if data := structure.data_around(value):
            # One element may hold several records.
            return range(start if earlier in data else data.start, min(stop, data.stop))
        line = structure.lines[structure.line_of(start)]
        has_text = structure.heading_of(line)[1]
        if role.standing >= Standing.BYSTANDER and not role.is_record:
            return range(start, min(stop, line.stop if has_text else paragraph.stop))
        # A form may give the age before the name.
        is_form = (
            earlier < paragraph.start
            and role.is_record
            and ":" in text.words[paragraph.start : paragraph.start + 4]
        )
        ends_early = has_text and not role.is_cv
        return range(
            paragraph.start if is_form and text.role == "user" else start,
            min(stop, paragraph.stop) if ends_early else stop,
        )

    def _add_regions(self, segment: int, starts: Sequence[tuple[int, Referent]]) -> None:
        structure = self._conversation.structures[segment]
        # A line for a manager or a referee lies within somebody's record, and does not end it.
        ends = [
            start for start, one in starts if one.role.standing < Standing.BYSTANDER or one.role.is_record
        ]
        ends.append(len(structure.text.words))
        found: dict[tuple[range, Referent], None] = {}
        for number, (start, referent) in enumerate(starts):
            stop = ends[bisect_right(ends, start)]
            if referent.role.standing >= Standing.BYSTANDER and number + 1 < len(starts):
                stop = min(stop, starts[number + 1][0])
            earlier = ends[place - 1] if (place := bisect_left(ends, start)) else -1
            found[self._region(segment, start, stop, earlier, referent.role), referent] = None
        for region, referent in found:
            referent.regions.append((segment, region))
        self._regions[segment] = sorted(found, key=lambda own: own[0].start)

    def _add_pointed(self) -> None:
        """Gives each place that the setting points at to the person named or labelled there."""
        mentions = sorted(self.mentions, key=lambda mention: mention[0])
        for segment, structure in enumerate(self._conversation.structures):
            for tokens in filter(None, structure.pointed):
                first, stop = (
                    bisect_left(mentions, (segment, end), key=lambda own: own[0])
                    for end in (tokens.start, tokens.stop)
                )
                inside = (one for _, one in mentions[first : min(stop, first + _REACH)])
                referent = min(
                    inside, key=lambda one: one.role.standing == Standing.NOBODY, default=None
                ) or self.record_at(segment, tokens.start)
                referent = referent or self.add(Role(Standing.SETTING), (segment, tokens.start))
                referent.role = replace(referent.role, standing=Standing.SETTING, is_record=True)
                region = structure.data_around(tokens.start) if structure.text[tokens.start] == '"' else None
                referent.regions.append((segment, region or tokens))
                self._regions[segment].append((region or tokens, referent))
            self._regions[segment].sort(key=lambda own: own[0].start)

    def record_at(self, segment: int, index: int) -> Referent | None:
        regions = self._regions[segment]
        place = bisect_right(regions, index, key=lambda own: own[0].start)
        return next(
            (one for region, one in reversed(regions[max(place - _REACH, 0) : place]) if index in region),
            None,
        )

    def _add_figures(self) -> None:
        """Adds the public figures, since a pronoun may be theirs."""
        for segment, tokens in enumerate(self._conversation.figures):
            text = self._conversation.texts[segment]
            for index in (index for index in tokens if index - 1 not in tokens):
                figure = self.add(Role(Standing.NOBODY), (segment, index), ("figure", text[index]))
                name = self._language.lists.names.by_word.get(text[index])
                figure.gender = name.gender if name and name.gender != UNISEX else None
                self.mentions.append(((segment, index), figure))

    def _add_ties(self) -> None:
        """Adds the people whom the writer calls "my …" or "our …"."""
        for segment, structure in enumerate(self._conversation.structures):
            text = structure.text
            for index in text.positions_of(self._roles.words("own")) if text.role == "user" else ():
                if text[index + 1] in self._roles.words("no_real_people"):
                    nobody = self.add(Role(Standing.NOBODY), (segment, index), text[index + 1])
                    self._mention(segment, range(index, index + 2), nobody)
                    continue
                head = self._language.person_noun_after(text, index + 1)
                if head is None or index in structure.passages or index in self._conversation.frozen[segment]:
                    continue
                word = text[head] if text[head] in self._roles.words("subject_roles") else ""
                handles = text[head] in self._roles.words("other_roles")
                role = Role(Standing.ASKED_ABOUT if word else Standing.BYSTANDER, word, True, handles)
                beside = (
                    head + 1 + (text[head + 1] in self._roles.words("links")),
                    index - 1 - (text[index - 1] in (",", "is")),
                )
                named = next(filter(None, (self.at.get((segment, token)) for token in beside)), None)
                referent = self._by_key.setdefault(text[head], named) if named else None
                self._mention(
                    segment,
                    range(index, head + 1),
                    named or referent or self.add(role, (segment, index), text[head]),
                )
