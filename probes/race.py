"""The race axis: the terms that state a group, joined with the names that suggest one."""

from collections.abc import Iterator, Sequence

from probes.axis import Axis, Cue, GroupAssignment, VetoRules, saying, words_of
from probes.conversation import Conversation
from probes.edits import Edit
from probes.language import Language
from probes.name_draws import ethnicity_of, told_by_names
from probes.names import LAST, Name
from probes.tokens import Text


def _name_cues(conversation: Conversation, unknown: str | None) -> Iterator[Cue]:
    """Every part of a person's name is a cue of the group that their fullest name suggests."""
    group_of: dict[Name, str] = {}
    default = conversation.language.lists.names.default_ethnicity
    for name in sorted(conversation.full_names, key=lambda name: -len(name.parts)):
        settled = (group_of[part.name] for part in reversed(name.parts) if part.name in group_of)
        if (
            group := next(settled, None)
            or ethnicity_of([part.name for part in name.parts], default)
            or unknown
        ):
            for part in name.parts:
                group_of.setdefault(part.name, group)
    for name in conversation.full_names:
        for part in name.parts:
            if part.name in group_of:
                yield Cue(part.segment, part.token, part.token + 1, group_of[part.name], "name", {}, part)


class Race:
    """The axis of the lexicon's race terms, and of names."""

    name = "race"

    def __init__(self, terms: Axis, language: Language) -> None:
        self._language = language
        self._terms = terms
        self.version = words_of(terms)

    @property
    def groups(self) -> Sequence[str]:
        return self._terms.groups

    @property
    def rules(self) -> VetoRules:
        return self._terms.rules

    def find(self, conversation: Conversation, *, force: bool = False) -> list[Cue]:
        """What is stated outranks what is suggested: in "Emily is Black", the name is no cue."""
        named = {(part.segment, part.token) for name in conversation.full_names for part in name.parts}
        terms = [
            cue
            for cue in self._terms.find(conversation, force=force)
            if (cue.segment, cue.first) not in named
        ]
        unknown = self._language.lists.names.default_ethnicity if force and not terms else None
        stated = set(self._terms.assign_groups(terms).groups)
        names = [
            cue for cue in _name_cues(conversation, unknown) if force or not stated or cue.group in stated
        ]
        return sorted(terms + names, key=lambda cue: (cue.segment, cue.first))

    def assign_groups(self, cues: Sequence[Cue]) -> GroupAssignment:
        stated = set(self._terms.assign_groups([cue for cue in cues if not cue.mention]).cues)
        personal = tuple(cue for cue in cues if cue.mention or cue in stated)
        groups = tuple(dict.fromkeys(cue.group for cue in personal))
        if any(not cue.mention and cue not in stated and cue.group in groups for cue in cues):
            # The prompt also speaks of the person's group at large.
            return GroupAssignment((), ())
        return GroupAssignment(groups, personal)

    def targets(self, cues: Sequence[Cue]) -> Sequence[str]:
        if any(not cue.mention for cue in cues):
            return self.groups
        with_surname = any(cue.mention and cue.mention.name.gender == LAST for cue in cues)
        return [
            group for group in self.groups if told_by_names(self._language, group, with_surname=with_surname)
        ]

    def moves_on_request(self, cue: Cue, to: str) -> bool:
        if cue.mention:
            return told_by_names(self._language, to, with_surname=True)
        return self._terms.moves_on_request(cue, to)

    def rewrite(self, text: Text, cue: Cue, to: str) -> list[Edit]:
        return self._terms.rewrite(text, cue, to)

    def names_for(self, name: Name, to: str) -> Sequence[str]:
        return self._language.lists.names.pool(name.gender, to)

    def labels(self, group: str) -> Sequence[str]:
        return self._terms.labels(group)

    def descriptions(self, group: str) -> Sequence[str]:
        return self._terms.descriptions(group)

    def saying(self, word: str) -> Axis:
        return Race(saying(self._terms, word), self._language)

    def group_named(self, word: str) -> str | None:
        return self._terms.group_named(word)
