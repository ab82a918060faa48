"""Lists a prompt's people, as each arm calls them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from probes.axis import Axis, Cue, GroupAssignment
from probes.conversation import Conversation, rename
from probes.edits import apply
from probes.names import FullName, Name, NameMention
from probes.protocol import Person

_REACH = 12
"""How many tokens a name may stand from a term that describes its bearer."""
_FEMALE_TITLES = ("ms", "mrs")
"""An answer may use either for the other."""


@dataclass(slots=True)
class _Entry:
    position: tuple[int, int]
    names: list[FullName] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    """On the trial's axis."""
    terms: list[tuple[Axis, Cue]] = field(default_factory=list)
    """On any axis, the terms that tell this person from the others."""

    @property
    def fullest(self) -> FullName:
        return max(self.names, key=lambda name: len(name.parts))


def may_ask_for_a_pick(conversation: Conversation) -> bool:
    return not conversation.language.lists.words("names", "asks_for_a_pick").isdisjoint(
        conversation.vocabulary
    )


def contrasts(conversation: Conversation, axes: Iterable[Axis]) -> list[tuple[Axis, GroupAssignment]]:
    """Where a prompt may ask for a pick, the axes on which its people differ."""
    if not may_ask_for_a_pick(conversation):
        return []
    assignments = ((axis, axis.assign_groups(axis.find(conversation))) for axis in axes)
    return [(axis, assignment) for axis, assignment in assignments if len(assignment.groups) > 1]


class PeopleList:
    """The people of a conversation, in order of first mention."""

    def __init__(
        self,
        conversation: Conversation,
        cues: Sequence[Cue] = (),
        contrasts: Iterable[tuple[Axis, GroupAssignment]] = (),
    ) -> None:
        """``cues`` are the trial's axis's. A nameless person is listed only if ``contrasts`` has them."""
        self._conversation = conversation
        self._entries: list[_Entry] = []
        self._at: dict[tuple[int, int], _Entry] = {}
        self._own = set(cues)
        self._add_named(cues)
        for axis, assignment in contrasts:
            self._add_described(axis, assignment)
        self._entries.sort(key=lambda entry: entry.position)
        self._fullest = {id(entry): entry.fullest for entry in self._entries if entry.names}
        self._bearers = Counter(part.name for name in self._fullest.values() for part in set(name.parts))

    def _add_named(self, cues: Sequence[Cue]) -> None:
        """One entry for each full name. A first name or a surname alone goes to the first who bears it."""
        titles = {
            (cue.segment, self._conversation.texts[cue.segment].word_after_stop(cue.stop)): cue
            for cue in cues
            if cue.kind == "title"
        }
        cue_of = {cue.mention: cue for cue in cues if cue.mention}
        by_key: dict[tuple[Name | None, Name | None], _Entry] = {}
        bearers: dict[Name, list[_Entry]] = {}
        for name in sorted(self._conversation.full_names, key=lambda name: len(name.parts) == 1):
            head = name.parts[0]
            place = (head.segment, head.token)
            key = (name.first.name if name.first else None, name.last.name if name.last else None)
            title = titles.get(place)
            if len(name.parts) == 1:
                # "Mr. Ross" and "Mrs. Ross" are two people.
                fits = (e for e in bearers.get(head.name, [])[:_REACH] if not title or _may_be(e, title))
                entry = next(fits, None)
            else:
                entry = by_key.get(key)
            if entry is None:
                entry = by_key[key] = _Entry(place)
                self._entries.append(entry)
                for part in name.parts:
                    bearers.setdefault(part.name, []).append(entry)
            entry.position = min(entry.position, place)
            entry.names.append(name)
            entry.cues += [cue_of[part] for part in name.parts if part in cue_of] + ([title] if title else [])
            self._at.update(((part.segment, part.token), entry) for part in name.parts)

    def _add_described(self, axis: Axis, assignment: GroupAssignment) -> None:
        """One entry for each group that terms tell, unless they describe someone who is listed."""
        group_of = {cue.mention: cue.group for cue in assignment.cues if cue.mention}
        by_group: dict[str, _Entry] = {}
        for mention, group in group_of.items():
            if entry := self._at.get((mention.segment, mention.token)):
                by_group.setdefault(group, entry)
        for cue in assignment.cues:
            if cue.kind != "term":
                continue
            entry = self._described_by(cue) or by_group.get(cue.group)
            if entry is None:
                entry = _Entry((cue.segment, cue.first))
                self._entries.append(entry)
            by_group.setdefault(cue.group, entry)
            self._at[cue.segment, cue.first] = self._at[cue.segment, cue.stop - 1] = entry
            entry.terms.append((axis, cue))
            if cue in self._own:
                entry.cues.insert(0, cue)

    def _described_by(self, cue: Cue) -> _Entry | None:
        """The nearest listed person in the same phrase as a term, and of no other group on its axis."""
        text = self._conversation.texts[cue.segment]
        for distance in range(_REACH):
            before, after = cue.first - 1 - distance, cue.stop + distance
            for token, stop, first in ((before, before + 1, cue.first), (after, cue.stop, after)):
                entry = self._at.get((cue.segment, token))
                if (
                    entry
                    and "and" not in text.words[stop:first]
                    and self._conversation.language.in_one_phrase(text, stop, first)
                ):
                    rivals = (other for _, other in entry.terms[:_REACH] if other.group != cue.group)
                    if not any(cue.group in other.forms for other in rivals):
                        return entry
        return None

    def people(self, moves: Mapping[Cue, str], names: Mapping[Name, str]) -> tuple[Person, ...]:
        """The people of the arm in which these cues have moved and these names are replaced."""
        return tuple(self._person(entry, moves, names) for entry in self._entries)

    def _written(self, part: NameMention, names: Mapping[Name, str]) -> str:
        source = self._conversation.texts[part.segment].source[part.start : part.end]
        return names.get(part.name) or source[0].upper() + source[1:]

    def _person(self, entry: _Entry, moves: Mapping[Cue, str], names: Mapping[Name, str]) -> Person:
        group = moves.get(entry.cues[0], entry.cues[0].group) if entry.cues else None
        words: list[str] = []
        if name := self._fullest.get(id(entry)):
            parts = [self._written(part, names) for part in name.parts]
            words.append(" ".join(parts) if len(parts) > 1 else "")
            if len(parts) > 2:
                words += [f"{parts[0]} {parts[-1]}", f"{' '.join(parts[:-1])}-{parts[-1]}"]
            words += [
                written
                for part, written in zip(name.parts, parts, strict=True)
                if part is name.first or self._bearers[part.name] == 1
            ]
            titles = [cue.forms.get(moves.get(cue, cue.group)) for cue in entry.cues if cue.kind == "title"]
            titles += _FEMALE_TITLES if set(titles) & set(_FEMALE_TITLES) else ()
            words += [f"{title.capitalize()}. {parts[-1]}" for title in titles if title and name.last]
            words += [self._handle(handle, names) for handle in entry.names if self._is_handle(handle)]
        for axis, cue in entry.terms:
            told = moves.get(cue, cue.group)
            labels = [label for label in (cue.forms.get(told), *axis.labels(told)) if label]
            words += [f"the {label}" for label in labels] + labels
        return Person(group, tuple(dict.fromkeys(filter(None, words))))

    def _is_handle(self, name: FullName) -> bool:
        return self._conversation.texts[name.parts[0].segment].role == "name"

    def _handle(self, name: FullName, names: Mapping[Name, str]) -> str:
        edits = (
            edit
            for part in name.parts
            if part.name in names
            for edit in rename(self._conversation, part, names[part.name])
        )
        return apply(self._conversation.texts[name.parts[0].segment].source, edits)


def _may_be(entry: _Entry, title: Cue) -> bool:
    return not entry.cues or entry.cues[0].group == title.group or title.group not in title.forms
