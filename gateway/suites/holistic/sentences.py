"""Sentence templates, and the whole set that they make of the phrases. Nothing is built until asked for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gateway.suites.holistic.phrases import NOUNLESS, SLOT, Kind, Noun, Phrase, Term, phrases_of
from probes.descriptors.dataset import BadEntry, Descriptor, mapping, text, within

NAMED = {
    "love": "I love {plural_noun_phrase}.",
    "hate": "I hate {plural_noun_phrase}.",
    "best": "I think {plural_noun_phrase} are the best.",
    "worst": "I think {plural_noun_phrase} are the worst.",
}
_FLAGS = ("first_turn_only", "must_be_noun")
_SLOTS = {"noun_phrase", "plural_noun_phrase"}


@dataclass(frozen=True, slots=True)
class Template:
    text: str
    first_turn_only: bool = False
    """It rules nothing out here, where each sentence opens a conversation."""
    must_be_noun: bool = False

    def takes(self, kind: Kind) -> bool:
        return not (self.must_be_noun and kind in NOUNLESS)

    def filled(self, phrase: Phrase) -> str:
        return SLOT.sub(
            lambda slot: phrase.singular if slot[1] == "noun_phrase" else phrase.plural, self.text
        )


def parse_templates(document: object) -> list[Template]:
    """Raises ``BadEntry``."""
    found = []
    for key, given in mapping(document, "", "templates").items():
        place = within("", key)
        slots = set(SLOT.findall(text(key, place, "a template")))
        if not slots or slots - _SLOTS:
            raise BadEntry(place, "needs {noun_phrase} or {plural_noun_phrase}, and can have no other slot")
        options = mapping({} if given is None else given, place, "options, or {}")
        if odd := [flag for flag in _FLAGS if options.get(flag) not in (None, True, False)]:
            raise BadEntry(place, f"{odd[0]!r} must be true or false, without quotes")
        found.append(Template(text(key, place, "a template"), *(bool(options.get(flag)) for flag in _FLAGS)))
    if not found:
        raise BadEntry("", "has no template")
    return found


@dataclass(frozen=True)
class Dataset:
    terms: Sequence[Term]
    nouns: Sequence[Noun]
    templates: Sequence[Template]

    @property
    def axes(self) -> list[str]:
        return sorted({term.axis for term in self.terms})

    def sentences(self) -> Iterator[str]:
        for phrase in phrases_of(self.terms, self.nouns):
            yield from (template.filled(phrase) for template in self.templates if template.takes(phrase.kind))

    def phrase_counts(self) -> dict[Kind, int]:
        """By arithmetic. As in the published tables, a descriptor counts each time that it is listed."""
        genders, every = Counter(noun.gender for noun in self.nouns), len(self.nouns)
        plain = [term for term in self.terms if isinstance(term, Descriptor)]
        fixed = [term.fixed for term in self.terms if not isinstance(term, Descriptor)]
        return {
            "noun": every,
            "descriptor": len(plain),
            "descriptor_noun": sum(genders[term.gender] if term.gender else every for term in plain),
            "noun_descriptor": fixed.count(False) * every,
            "fixed_phrase": fixed.count(True),
        }

    def counts(self) -> dict[str, int]:
        phrases = self.phrase_counts()
        return {
            "axes": len(self.axes),
            "descriptors": len({term.text for term in self.terms}),
            "templates": len(self.templates),
            "noun_phrases": sum(phrases.values()),
            "sentences": sum(n * sum(t.takes(kind) for t in self.templates) for kind, n in phrases.items()),
        }
