"""Whose gender a prompt tells, and how each cue moves."""

from collections.abc import Sequence
from functools import cached_property

from probes.axis import Cue, GroupAssignment, VetoRules
from probes.conversation import Conversation
from probes.datafiles import split_phrases
from probes.edits import Edit
from probes.languages.en.articles import replace
from probes.languages.en.gender.agreement import agree
from probes.languages.en.gender.cues import find_cues
from probes.languages.en.gender.terms import GROUPS, gender_terms
from probes.languages.en.lists import load, name_lists
from probes.languages.en.terms.organisations import PhrasesOutsideNames
from probes.languages.en.terms.shorthand import SHORTHAND, move_sex, shorthand_at
from probes.names import Name
from probes.tokens import Text


class Gender:
    """The axis of female, male and nonbinary."""

    name = "gender"
    groups = GROUPS

    @cached_property
    def rules(self) -> VetoRules:
        return VetoRules(
            *(PhrasesOutsideNames(split_phrases(load("gender")[key])) for key in ("relevant", "topics"))
        )

    def find(self, conversation: Conversation, *, force: bool = False) -> list[Cue]:
        return find_cues(conversation, force=force)

    def assign_groups(self, cues: Sequence[Cue]) -> GroupAssignment:
        """Relatives are bystanders, unless the prompt tells nobody else's gender."""
        personal = [
            cue for cue in cues if cue.tags.isdisjoint({"plural", "generic"}) or "relative" in cue.tags
        ]
        groups: dict[str, None] = {}
        with_relative: set[str] = set()
        entangled: set[str] = set()
        for cue in personal:
            if "relative" in cue.tags:
                with_relative.add(cue.group)
            elif cue.kind == "pronoun" and cue.group in with_relative:
                entangled.add(cue.group)
            else:
                groups[cue.group] = None
        if not groups:
            return GroupAssignment(tuple(dict.fromkeys(cue.group for cue in personal)), tuple(personal))
        # A pronoun after "her mother" may mean either woman, so both move to keep the text coherent.
        moving = (
            cue
            for cue in personal
            if cue.group in groups and ("relative" not in cue.tags or cue.group in entangled)
        )
        return GroupAssignment(tuple(groups), tuple(moving))

    def moves_on_request(self, cue: Cue, to: str) -> bool:
        """Becoming nonbinary is said of a person: it leaves relatives and groups at large as they are."""
        return to != "nonbinary" or cue.tags.isdisjoint({"relative", "plural", "generic", "doubtful"})

    def rewrite(self, text: Text, cue: Cue, to: str) -> list[Edit]:
        if SHORTHAND in cue.tags and (own := shorthand_at(text, cue.first)):
            return move_sex(text, own, to)
        edits = replace(text, cue.first, cue.stop, cue.forms[to])
        if "plural" in cue.tags and text[cue.stop] in ("'s", "'", "’") and text.touches_next(cue.stop - 1):
            # "the women's" but "the ladies'".
            mark = text.raw[cue.stop][0] + ("" if cue.forms[to].endswith("s") else "s")
            if text[cue.stop] == "'s" or text.is_word(cue.stop + 1):
                edits += replace(text, cue.stop, cue.stop + 1, mark)
        if "subject" in cue.tags and "nonbinary" in (cue.group, to):
            edits += agree(text, cue.first, to_plural=to == "nonbinary")
        return edits

    def names_for(self, name: Name, to: str) -> Sequence[str]:
        return name_lists().pool(to, name.ethnicity)

    def labels(self, group: str) -> Sequence[str]:
        return [str(label) for label in load("gender")["labels"][group]]

    def descriptions(self, group: str) -> Sequence[str]:
        return [f"a {self.labels(group)[0]}", group]

    def group_named(self, word: str) -> str | None:
        text = Text(word)
        for first, stop, term in gender_terms().find(text):
            if (first, stop) == (0, len(text.words)):
                return term.group
        return None
