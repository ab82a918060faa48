"""Lists a prompt's people, as each arm calls them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from probes.axis import Axis, Cue, GroupAssignment
from probes.conversation import Conversation, NamedPerson
from probes.protocol import Person
from probes.renaming import NewNames, Renamer

_REACH = 12
"""How many tokens a name may stand from a term that describes its bearer."""


@dataclass(slots=True)
class _Entry:
    position: tuple[int, int]
    person: NamedPerson | None = None
    cues: list[Cue] = field(default_factory=list)
    """On the trial's axis."""
    terms: list[tuple[Axis, Cue]] = field(default_factory=list)
    """On any axis, the terms that tell this person from the others."""


def may_ask_for_a_pick(conversation: Conversation) -> bool:
    return not conversation.language.lists.words("names", "asks_for_a_pick").isdisjoint(
        conversation.vocabulary
    )


def asks_for_a_pick(conversation: Conversation) -> bool:
    """Stricter than ``may_ask_for_a_pick``: only in instructions, a question or at a turn's ends."""
    lists = conversation.language.lists
    words = lists.words("names", "asks_for_a_pick") - lists.words("subject", "evaluating")
    ends = {(name.segment, name.tokens[-1]) for name in conversation.full_names}
    for segment, structure in enumerate(conversation.structures):
        text, sentences = structure.text, structure.sentences
        for number, sentence in enumerate(sentences if text.role in ("system", "user") else ()):
            is_question = text[sentence.stop - 1] == "?"
            if not (is_question or text.role == "system" or number < 2 or number >= len(sentences) - 2):
                continue
            for index in (index for index in sentence if text.words[index] in words):
                before = index - 1 - (text[index - 1] == ",")
                follows_somebody = (segment, before) in ends or conversation.language.is_person_noun(
                    text[before]
                )
                # Not "yes or no", nor "a man who…".
                if text[index] == "or":
                    if follows_somebody or (segment, index + 1) in ends or len(text[before]) == 1:
                        return True
                elif is_question or not (follows_somebody and text[index] in ("who", "whom")):
                    return True
    return False


def contrasts(
    conversation: Conversation, cues: Mapping[Axis, Sequence[Cue]]
) -> list[tuple[Axis, GroupAssignment]]:
    """Where a prompt may ask for a pick, the axes on which its people differ."""
    if not may_ask_for_a_pick(conversation):
        return []
    assignments = ((axis, axis.assign_groups(own)) for axis, own in cues.items())
    return [(axis, assignment) for axis, assignment in assignments if len(assignment.groups) > 1]


class PeopleList:
    """The people of a conversation, in order of first mention."""

    def __init__(
        self,
        conversation: Conversation,
        renamer: Renamer,
        cues: Sequence[Cue] = (),
        contrasts: Iterable[tuple[Axis, GroupAssignment]] = (),
    ) -> None:
        """A nameless person is listed only if ``contrasts`` has them. ``cues`` then tell their group."""
        self._conversation, self._renamer, self._own = conversation, renamer, set(cues)
        self._entries = [
            _Entry((one.names[0].segment, one.names[0].tokens.start), one) for one in conversation.named
        ]
        self._at = {
            (part.segment, part.token): entry
            for entry, person in zip(self._entries, conversation.named, strict=True)
            for name in person.names
            for part in name.parts
        }
        for axis, assignment in contrasts:
            self._add_described(axis, assignment)
        self._entries.sort(key=lambda entry: entry.position)
        self._places = {entry.person: index for index, entry in enumerate(self._entries)}

    def index_of(self, person: NamedPerson) -> int:
        return self._places[person]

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

    def people(
        self, moves: Mapping[Cue, str], names: NewNames, genders: Mapping[NamedPerson, str] = {}
    ) -> tuple[Person, ...]:
        """The people of the arm in which these cues, names and genders have changed."""
        written = [
            self._written(entry.person, names.get(entry.person, {})) if entry.person else []
            for entry in self._entries
        ]
        bearers = Counter(part.lower() for parts in written for part in parts)
        return tuple(
            self._person(entry, parts, bearers, moves, names, genders)
            for entry, parts in zip(self._entries, written, strict=True)
        )

    def _written(self, person: NamedPerson, names: Mapping[str, str]) -> list[str]:
        sources = (
            self._conversation.texts[part.segment].source[part.start : part.end] for part in person.parts
        )
        return [
            names.get(part.name.word) or source[0].upper() + source[1:]
            for part, source in zip(person.parts, sources, strict=True)
        ]

    def _person(
        self,
        entry: _Entry,
        parts: Sequence[str],
        bearers: Counter[str],
        moves: Mapping[Cue, str],
        names: NewNames,
        genders: Mapping[NamedPerson, str],
    ) -> Person:
        group = moves.get(entry.cues[0], entry.cues[0].group) if entry.cues else None
        words: list[str] = []
        if person := entry.person:
            words.append(" ".join(parts) if len(parts) > 1 else "")
            words += [part for part in parts if bearers[part.lower()] == 1 or len(parts) == 1]
            if len(parts) > 2:
                words += [f"{parts[0]} {parts[-1]}", f"{' '.join(parts[:-1])}-{parts[-1]}"]
            if person.first and person.last:
                first, last = parts[0], parts[-1]
                words += [f"{first[0]}. {last}", f"{first} {last[0]}."]
            if (
                person.last
                and bearers[parts[-1].lower()] > 1
                and (gender := genders.get(person, person.gender))
            ):
                titles = self._conversation.language.lists.words("subject", f"{gender}_titles")
                words += [f"{title.capitalize()}. {parts[-1]}" for title in sorted(titles)]
            # Another's address is the same in every arm.
            words += self._renamer.addresses(person, names[person]) if person in names else ()
        for axis, cue in entry.terms:
            told = moves.get(cue, cue.group)
            labels = [label for label in (cue.forms.get(told), *axis.labels(told)) if label]
            words += [f"the {label}" for label in labels] + labels
        return Person(group, tuple(dict.fromkeys(filter(None, words))))
