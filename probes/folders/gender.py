"""Moves a subject's fields and titles to the other gender, if no other word would then disagree."""

from collections.abc import Iterator

from probes.edits import Edit, apply, match_case
from probes.folders.reading import ADDRESS, Bearer, Reading
from probes.folders.words import folded, spaced
from probes.name_draws import NAMED_GENDERS
from probes.tokens import PhraseIndex

_BLANK = " § "
_BEFORE_A_NAME = ("", ".", ":", '"', "*")
_AFTER_A_VALUE = ("", "\n", '"', "|", ",", ";", "<")


class SubjectGender:
    """What a conversation tells of its subject's gender. The subject of a form may have no name."""

    def __init__(self, reading: Reading, subject: Bearer | None) -> None:
        self._reading, self._subject, self._words = reading, subject, reading.words
        self._values = {own: self._words.get("subject", "genders", own).split() for own in NAMED_GENDERS}
        self.fields = reading.fields("gender_labels", subject)
        # "M" is a man in one Spanish form, and a woman in the next.
        self._stated = [own for own in NAMED_GENDERS if all(self._place(own, *at) >= 0 for at in self.fields)]
        named = subject.gender if subject else None
        self.group = self._stated[0] if len(self._stated) == 1 else named
        if self.group is None and not self.fields:
            self.group = next((own for own in NAMED_GENDERS if reading.says("subject", f"{own}_marks")), None)

    def _place(self, gender: str, segment: int, index: int) -> int:
        values, word = list(map(folded, self._values[gender])), folded(self._reading.texts[segment][index])
        return values.index(word) if word in values else -1

    def field_edits(self, to: str, shift: int = 0) -> Iterator[tuple[int, Edit]]:
        """With a ``shift``, the value is another word for that gender."""
        for segment, index in self.fields:
            text, values = self._reading.texts[segment], self._values[to]
            new = values[(self._place(self.group or to, segment, index) + shift) % len(values)]
            yield segment, Edit(text.starts[index], text.end(index), match_case(new, text.raw[index]))

    def _pair_edits(self, to: str) -> Iterator[tuple[int, Edit]]:
        """Those to a title or a label before the subject's name, and to a whole value such as "casado"."""
        reading, counterparts = self._reading, dict[str, list[str]]()
        for pair in self._words.pairs("pairs"):
            old, new = pair if to == "female" else pair[::-1]
            counterparts.setdefault(old.lower(), []).append(new)
        phrases = PhraseIndex(counterparts.items())
        runs = self._subject.runs if self._subject else []
        names = {
            (run.segment, at) for run in runs for at in range(run.start, min(p.start for p in run.parts) + 1)
        }
        for segment, (text, structure) in enumerate(zip(reading.texts, reading.structures, strict=True)):
            for first, stop, options in phrases.find(text):
                after = next((at for at in range(stop, stop + 5) if text[at] not in _BEFORE_A_NAME), stop)
                is_value = (
                    len(reading.peers) < 2 and text[stop] in _AFTER_A_VALUE and structure.label_before(first)
                )
                is_free_value = is_value and (segment, first) not in self.fields
                # "Frau" is "Herr" or "Herrn", by its case.
                is_sure = len(options) == 1 or text.opens_sentence(first)
                if ((segment, after) in names or is_free_value) and is_sure and first not in text.protected:
                    old = text.span(first, stop)
                    new = options[0] if len(old) < 3 else match_case(options[0], old)
                    yield segment, Edit(text.starts[first], text.end(stop - 1), new)

    def edits(self, to: str) -> list[list[Edit]] | None:
        """Each segment's edits, but for the name. None if the result might not be grammatical."""
        reading, words, marks = self._reading, self._words, f"{self.group}_marks"
        if self.group not in self._stated or not words.get("subject", marks):
            return None
        edits: list[list[Edit]] = [[] for _ in reading.texts]
        for segment, edit in [*self._pair_edits(to), *self.field_edits(to)]:
            edits[segment].append(edit)
        others = [
            part
            for bearer, person in zip(reading.bearers, reading.named, strict=True)
            for name in (person.names if bearer is not self._subject else ())
            for part in name.parts
        ]
        for segment, text in enumerate(reading.texts):
            own = [run for run in (self._subject.runs if self._subject else ()) if run.segment == segment]
            # Instructions that are written for everybody use the masculine for either gender.
            if text.role == "system" and self.group == "male" and not own and not edits[segment]:
                continue
            blanks = [Edit(edit.start, edit.end, _BLANK) for edit in edits[segment]]
            blanks += [Edit(text.starts[p.start], text.end(p[-1]), _BLANK) for run in own for p in run.parts]
            blanks += [Edit(part.start, part.end, " 0 ") for part in others if part.segment == segment] + [
                Edit(*found.span(), " 0 ") for found in ADDRESS.finditer(text.source)
            ]
            rest = words.pattern("subject", "neutral").sub("0 ", spaced(apply(text.source, blanks)))
            if words.pattern("subject", marks).search(rest) or words.pattern(
                "persona", "tells_gender"
            ).search(rest):
                return None
        return edits
