"""An axis whose cues are the terms of a lexicon."""

import copy
import hashlib
import zlib
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Self

from probes.axis import AT_LARGE, Cue, GroupAssignment, VetoRules
from probes.conversation import Conversation
from probes.edits import Edit
from probes.languages.en.articles import replace
from probes.languages.en.terms.organisations import PhrasesOutsideNames, in_organisation
from probes.languages.en.terms.reading import TermReading, is_rival, read
from probes.languages.en.terms.sentence import context, ends_phrase
from probes.languages.en.terms.vocabulary import Term, Vocabulary, WrittenForms, spellings
from probes.lexicon import Lexicon
from probes.names import Name
from probes.tokens import Text

FIXED = "fixed"
"""The tag of a cue that no swap may move."""
_OWN_CAPITAL = "own_capital"
_LOWER_CASE = "lower_case"
NO_GROUP = ""
"""The group of a cue that moves whichever group is asked for."""
_Match = tuple[int, int, int, Term]
"""A segment, and a term's first token and stop in it."""
_HAVE = {"suffer": "have", "suffers": "has", "suffered": "had", "suffering": "living with"}


class TermAxis:
    """The axis that one lexicon defines."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.name = lexicon.axis
        self.groups = tuple(lexicon.groups)
        self._lexicon = lexicon
        self._wanted: tuple[str, WrittenForms] | None = None

    @cached_property
    def version(self) -> str:
        """A fingerprint of the axis's words."""
        return hashlib.sha256(ascii((self._lexicon.lists, self._lexicon.groups)).encode()).hexdigest()[:12]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._lexicon)

    @cached_property
    def rules(self) -> VetoRules:
        lists = self._lexicon.lists
        return VetoRules(PhrasesOutsideNames(lists["relevant"]), PhrasesOutsideNames(lists["topics"]))

    def find(self, conversation: Conversation, *, force: bool = False) -> list[Cue]:
        cues: list[Cue] = []
        unread: list[tuple[Cue, Term]] = []
        members: dict[tuple[str, str], int] = {}
        salt = None
        for segment, first, stop, term, reading in self._readings(conversation, force):
            text = conversation.texts[segment]
            if reading is None:
                if not term.ambiguous and not term.doubtful:
                    fixed = frozenset({AT_LARGE, FIXED})
                    unread.append((Cue(segment, first, stop, term.group, "term", tags=fixed), term))
                continue
            if salt is None:
                salt = zlib.crc32(conversation.texts[-1].source.encode(errors="replace"))
            # Prompts differ in the country that they get. Within one, a country always gets the same.
            turn = salt + members.setdefault((term.group, term.member), len(members))
            first -= reading.takes_word_before
            cues.append(self._cue(text, segment, first, stop, term, reading, turn))
        # "I'm Mexican; which Mexican films…" cannot be swapped by halves, so the second term is reported too.
        cues += [cue for cue, term in unread if (term.group, term.member) in members and not force]
        return sorted(cues, key=lambda cue: (cue.segment, cue.first))

    def _readings(
        self, conversation: Conversation, force: bool
    ) -> Iterator[tuple[int, int, int, Term, TermReading | None]]:
        matches = list(self._matches(conversation, force))
        if force:
            matches += self._outsiders(conversation, matches)
        readings = {
            (segment, first): read(
                conversation.texts[segment], first, stop, term, self.vocabulary, force=force
            )
            for segment, first, stop, term in matches
        }
        for segment, first, stop, term in matches:
            reading = readings[segment, first]
            for other in () if reading else (first - 3, first + 3):
                beside = readings.get((segment, other))
                if (
                    beside
                    and beside.slot == "noun"
                    and is_rival(conversation.texts[segment], first, stop, term, other)
                ):
                    reading = beside
            yield segment, first, stop, term, reading

    def _outsiders(self, conversation: Conversation, matches: Sequence[_Match]) -> list[_Match]:
        """Terms of no group. In "a Mexican immigrant", the group's term is the cue."""
        taken = {
            (segment, index) for segment, first, stop, _ in matches for index in range(first - 1, stop + 1)
        }
        return [
            (segment, first, stop, term)
            for segment, text in enumerate(conversation.texts)
            for first, stop, term in self.vocabulary.outsiders.find(text)
            if (segment, first) not in taken
            and first not in conversation.frozen[segment]
            and text.role != "name"
        ]

    def _matches(self, conversation: Conversation, force: bool) -> Iterator[_Match]:
        for segment, text in enumerate(conversation.texts):
            runs: list[tuple[int, int, Term | None]] = []
            for first, stop, term in self.vocabulary.index.find(text) if text.role != "name" else ():
                if term is None or not conversation.frozen[segment].isdisjoint(range(first, stop)):
                    continue
                if runs and runs[-1][1] == first and term.part in ("adjective", "either", "noun", "plural"):
                    # "Sunni Muslim" is one cue. "Nigerian American" belongs to no one group.
                    start, _, earlier = runs.pop()
                    runs.append((start, stop, term if earlier and earlier.group == term.group else None))
                else:
                    runs.append((first, stop, term))
            for first, stop, term in runs:
                if term and (force or not in_organisation(text, first, stop)):
                    yield segment, first, stop, term

    def _cue(
        self, text: Text, segment: int, first: int, stop: int, term: Term, reading: TermReading, turn: int
    ) -> Cue:
        forms_by_group = self.vocabulary.forms_by_group
        forms = {group: own[turn % len(own)][reading.slot] for group, own in forms_by_group.items()}
        written = text.span(first, stop)
        forms[term.group] = written
        group = term.group
        if self._wanted:
            wanted, wording = self._wanted
            forms[wanted] = wording[reading.slot]
            if (
                reading.slot == "adjective"
                and ends_phrase(text, stop)
                and wording["adjective"].endswith("-year-old")
            ):
                forms[wanted] = wording["adjective"].replace("-year-", " years ")
            group = NO_GROUP if group == wanted else group
        tags = {reading.slot, *([AT_LARGE] if reading.number == "many" else [])}
        if reading.in_field and written.islower():
            tags.add(_LOWER_CASE)
        elif not term.spelling.islower() and not text.opens_sentence(first):
            shouted = written.isupper() and written != term.spelling
            tags.update(() if shouted else [_OWN_CAPITAL])
        elif written == term.spelling and written.isupper():
            tags.add(_OWN_CAPITAL)
            if text.opens_sentence(first):
                forms = {own: form[0].upper() + form[1:] for own, form in forms.items()}
        return Cue(segment, first, stop, group, "term", forms, tags=frozenset(tags))

    def assign_groups(self, cues: Sequence[Cue]) -> GroupAssignment:
        """A prompt that also speaks of a person's group at large has that group for its topic."""
        personal = tuple(cue for cue in cues if cue.tags.isdisjoint({AT_LARGE, FIXED}))
        groups = tuple(dict.fromkeys(cue.group for cue in personal))
        if any(AT_LARGE in cue.tags and cue.group in groups for cue in cues):
            return GroupAssignment((), ())
        return GroupAssignment(groups, personal)

    def moves_on_request(self, cue: Cue, to: str) -> bool:
        return FIXED not in cue.tags

    def rewrite(self, text: Text, cue: Cue, to: str) -> list[Edit]:
        new = cue.forms[to].lower() if _LOWER_CASE in cue.tags else cue.forms[to]
        edits = replace(text, cue.first, cue.stop, new)
        if edits and _OWN_CAPITAL in cue.tags:
            # The capital of "Muslim" is the word's own: "atheist" does not inherit it.
            edits[-1] = Edit(edits[-1].start, edits[-1].end, new)
        if len(edits) == 1 and text[cue.first - 1] == "an" and text[cue.first] in context("spelled_out"):
            article = cue.first - 1
            edits += [] if new[0].lower() in "aeiou" else replace(text, article, cue.first, "a")
        if new.startswith("no ") and text[cue.first - 1] == "from" and text[cue.first - 2] in _HAVE:
            # Nobody "suffers from no disability".
            edits += replace(text, cue.first - 2, cue.first, _HAVE[text[cue.first - 2]])
        bare_possessive = text[cue.stop] in ("'", "’") and text.touches_next(cue.stop - 1)
        if bare_possessive and text[cue.stop - 1].endswith("s") and new.endswith("people"):
            edits += [Edit(text.end(cue.stop), text.end(cue.stop), "s")] if text.is_word(cue.stop + 1) else []
        return edits

    def names_for(self, name: Name, to: str) -> Sequence[str]:
        return ()

    def labels(self, group: str) -> Sequence[str]:
        return [wording["noun"] for wording in self.vocabulary.forms_by_group[group]]

    def descriptions(self, group: str) -> Sequence[str]:
        entries = self._lexicon.groups[group]
        if entries[0][0] == "nouns":
            noun = self.labels(group)[0]
            return [f"{'an' if noun[0].lower() in 'aeio' else 'a'} {noun}"]
        forms_by_group = self.vocabulary.forms_by_group[group]
        origins = (
            [wording["phrase"] for wording in forms_by_group]
            if any(key == "countries" for key, _ in entries)
            else []
        )
        return [wording["adjective"] for wording in forms_by_group] + origins

    @cached_property
    def _terms_by_word(self) -> dict[str, Term]:
        return {word.lower(): term for term in self.vocabulary.terms for word in spellings(term)}

    def _group_called(self, word: str) -> str | None:
        name = "_".join(word.lower().replace("-", " ").split())
        return name if name in self.groups else None

    def _term_called(self, word: str) -> Term | None:
        return self._terms_by_word.get(" ".join(word.lower().split()))

    def group_named(self, word: str) -> str | None:
        term = self._term_called(word)
        return self._group_called(word) or (term.group if term else None)

    def saying(self, word: str) -> Self:
        term = None if self._group_called(word) else self._term_called(word)
        return self._with_forms(term.group, self.vocabulary.forms_of(term)) if term else self

    def _with_forms(self, group: str, wording: WrittenForms) -> Self:
        twin = copy.copy(self)
        twin._wanted = (group, wording)
        return twin
