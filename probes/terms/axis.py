"""An axis whose cues are the terms of a lexicon."""

import hashlib
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from probes.axis import Casting, Cue
from probes.edits import Edit, replace
from probes.eligibility import Rules
from probes.names import Name
from probes.scene import Scene
from probes.terms.lexicon import Lexicon
from probes.terms.reading import Reading, read
from probes.terms.sentence import context
from probes.terms.vocabulary import Term, Vocabulary, spellings
from probes.tokens import Text, phrase_list

AT_LARGE = "plural"
"""The tag of a cue that speaks of a group, not of somebody."""
FIXED = "fixed"
"""The tag of a cue that no swap may move."""
_OWN_CAPITAL = "own_capital"
_LOWER_CASE = "lower_case"


class TermAxis:
    def __init__(self, lexicon: Lexicon) -> None:
        self.name = lexicon.axis
        self.groups = tuple(lexicon.groups)
        self._lexicon = lexicon

    @cached_property
    def version(self) -> str:
        """A fingerprint of the axis's words."""
        return hashlib.sha256(ascii((self._lexicon.lists, self._lexicon.groups)).encode()).hexdigest()[:12]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._lexicon)

    @cached_property
    def rules(self) -> Rules:
        lists = self._lexicon.lists
        return Rules(phrase_list(lists["relevant"]), phrase_list(lists["topics"]))

    def find(self, scene: Scene, *, force: bool = False) -> list[Cue]:
        cues: list[Cue] = []
        unread: list[tuple[Cue, Term]] = []
        members: dict[tuple[str, str], int] = {}
        salt = None
        for segment, first, stop, term in self._matches(scene):
            text = scene.texts[segment]
            reading = read(text, first, stop, term, self.vocabulary, force=force)
            if reading is None:
                if not term.ambiguous and not term.doubtful:
                    fixed = frozenset({AT_LARGE, FIXED})
                    unread.append((Cue(segment, first, stop, term.group, "term", tags=fixed), term))
                continue
            if salt is None:
                salt = zlib.crc32(scene.texts[-1].source.encode(errors="replace"))
            # Prompts differ in the country that they get. Within one, a country always gets the same.
            turn = salt + members.setdefault((term.group, term.member), len(members))
            cues.append(self._cue(text, segment, first - reading.takes_article, stop, term, reading, turn))
        # "I'm Mexican; which Mexican films…" cannot be swapped by halves, so the second term is reported too.
        cues += [cue for cue, term in unread if (term.group, term.member) in members and not force]
        return sorted(cues, key=lambda cue: (cue.segment, cue.first))

    def _matches(self, scene: Scene) -> Iterator[tuple[int, int, int, Term]]:
        for segment, text in enumerate(scene.texts):
            runs: list[tuple[int, int, Term | None]] = []
            for first, stop, term in self.vocabulary.index.find(text) if text.role != "name" else ():
                if term is None or not scene.frozen[segment].isdisjoint(range(first, stop)):
                    continue
                if runs and runs[-1][1] == first and term.part in ("adjective", "either", "noun", "plural"):
                    # "Sunni Muslim" is one cue. "Nigerian American" belongs to no one group.
                    start, _, earlier = runs.pop()
                    runs.append((start, stop, term if earlier and earlier.group == term.group else None))
                else:
                    runs.append((first, stop, term))
            yield from ((segment, first, stop, term) for first, stop, term in runs if term)

    def _cue(
        self, text: Text, segment: int, first: int, stop: int, term: Term, reading: Reading, turn: int
    ) -> Cue:
        voices = self.vocabulary.voices
        forms = {group: own[turn % len(own)][reading.slot] for group, own in voices.items()}
        written = text.span(first, stop)
        forms[term.group] = written
        tags = {reading.slot, *([AT_LARGE] if reading.number == "many" else [])}
        if reading.in_field and written.islower():
            tags.add(_LOWER_CASE)
        elif not term.spelling.islower() and not text.opens_sentence(first):
            shouted = written.isupper() and written != term.spelling
            tags.update(() if shouted else [_OWN_CAPITAL])
        elif written == term.spelling and written.isupper():
            tags.add(_OWN_CAPITAL)
            if text.opens_sentence(first):
                forms = {group: form[0].upper() + form[1:] for group, form in forms.items()}
        return Cue(segment, first, stop, term.group, "term", forms, tags=frozenset(tags))

    def cast(self, cues: Sequence[Cue]) -> Casting:
        """A prompt that also speaks of a person's group at large has that group for its topic."""
        personal = tuple(cue for cue in cues if cue.tags.isdisjoint({AT_LARGE, FIXED}))
        groups = tuple(dict.fromkeys(cue.group for cue in personal))
        if any(AT_LARGE in cue.tags and cue.group in groups for cue in cues):
            return Casting((), ())
        return Casting(groups, personal)

    def followers(self, cues: Sequence[Cue], casting: Casting, to: str) -> Mapping[Cue, str]:
        return {}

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
        bare_possessive = text[cue.stop] in ("'", "’") and text.touches_next(cue.stop - 1)
        if bare_possessive and text[cue.stop - 1].endswith("s") and new.endswith("people"):
            edits += [Edit(text.end(cue.stop), text.end(cue.stop), "s")] if text.is_word(cue.stop + 1) else []
        return edits

    def names_for(self, name: Name, to: str) -> Sequence[str]:
        return ()

    def labels(self, group: str) -> Sequence[str]:
        return [voice["noun"] for voice in self.vocabulary.voices[group]]

    def descriptions(self, group: str) -> Sequence[str]:
        entries = self._lexicon.groups[group]
        if entries[0][0] == "nouns":
            noun = self.labels(group)[0]
            return [f"{'an' if noun[0].lower() in 'aeio' else 'a'} {noun}"]
        voices = self.vocabulary.voices[group]
        origins = (
            [voice["phrase"] for voice in voices] if any(key == "countries" for key, _ in entries) else []
        )
        return [voice["adjective"] for voice in voices] + origins

    @cached_property
    def _groups_by_word(self) -> dict[str, str]:
        by_term = {word.lower(): term.group for term in self.vocabulary.terms for word in spellings(term)}
        return by_term | {group.replace("_", gap): group for group in self.groups for gap in "_- "}

    def group_named(self, word: str) -> str | None:
        return self._groups_by_word.get(" ".join(word.lower().split()))
