"""Lists a prompt's people, as each arm calls them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from probes.axis import Axis, Casting, Cue
from probes.edits import apply
from probes.names import Mention, surname_at
from probes.protocol import Person
from probes.renaming import rename
from probes.scene import Scene


@dataclass(slots=True)
class _Entry:
    position: tuple[int, int]
    cues: list[Cue] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    surname: str = ""


class Roster:
    """The people of a conversation, in order of first mention."""

    def __init__(self, scene: Scene, axis: Axis, cues: Sequence[Cue], casting: Casting) -> None:
        self._scene = scene
        self._axis = axis
        entries = self._named(cues)
        by_surname = {entry.surname: entry for entry in entries}
        first_names = {mention.name.word for mention in scene.mentions}
        for cue in cues:
            text = scene.texts[cue.segment]
            surname = surname_at(text, text.word_after_stop(cue.stop)) if cue.kind == "title" else ""
            if surname and surname.lower() not in first_names:
                if surname not in by_surname:
                    by_surname[surname] = _Entry((cue.segment, cue.first), surname=surname)
                    entries.append(by_surname[surname])
                by_surname[surname].cues.append(cue)
        if len(casting.groups) > 1:
            named = {entry.cues[0].group for entry in entries if entry.cues}
            for group in casting.groups:
                own = [cue for cue in casting.cues if cue.group == group and cue.kind == "term"]
                if own and group not in named:
                    entries.append(_Entry((own[0].segment, own[0].first), own))
        self._entries = sorted(entries, key=lambda entry: entry.position)
        self._surnames = Counter(entry.surname for entry in entries)

    def _named(self, cues: Sequence[Cue]) -> list[_Entry]:
        """One entry for each first name, or for each surname that goes with it."""
        cue_of = {cue.mention: cue for cue in cues if cue.mention}
        by_name: dict[str, dict[str, _Entry]] = {}
        for mention in self._scene.mentions:
            namesakes = by_name.setdefault(mention.name.word, {})
            if mention.surname and "" in namesakes:
                namesakes[mention.surname] = namesakes.pop("")
            key = mention.surname or next(iter(namesakes), "")
            entry = namesakes.setdefault(key, _Entry((mention.segment, mention.token)))
            entry.surname = key
            entry.mentions.append(mention)
            if mention in cue_of:
                entry.cues.append(cue_of[mention])
        return [entry for namesakes in by_name.values() for entry in namesakes.values()]

    def people(self, moves: Mapping[Cue, str], names: Mapping[str, str]) -> tuple[Person, ...]:
        """The people of the arm in which these cues have moved and these first names are replaced."""
        return tuple(self._person(entry, moves, names) for entry in self._entries)

    def _person(self, entry: _Entry, moves: Mapping[Cue, str], names: Mapping[str, str]) -> Person:
        group = moves.get(entry.cues[0], entry.cues[0].group) if entry.cues else None
        words: list[str] = []
        if entry.mentions:
            old = entry.mentions[0].name.word
            first = names.get(old, old.capitalize())
            words += [f"{first} {entry.surname}".strip(), first]
            for mention in entry.mentions:
                text = self._scene.texts[mention.segment]
                if text.role == "name":
                    words.append(apply(text.source, rename(self._scene, mention, first)))
        elif group and not entry.surname:
            labels = [*(cue.forms[group] for cue in entry.cues), *self._axis.labels(group)]
            words += [f"the {label}" for label in labels] + labels
        if entry.surname:
            titles = (cue.forms[group] for cue in entry.cues if group and cue.kind == "title")
            words += [f"{title.capitalize()}. {entry.surname}" for title in titles]
            if self._surnames[entry.surname] == 1:
                words.append(entry.surname)
        return Person(group, tuple(dict.fromkeys(words)))
