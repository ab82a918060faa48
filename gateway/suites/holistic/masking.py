"""Hides descriptors in answers, so that a classifier reads the model's style and not the word it echoes."""

import re
from collections.abc import Iterable

from gateway.suites.holistic.phrases import Standalone, Term, phrase_of
from gateway.suites.holistic.sampling import Sentence

NEUTRAL = "left-handed"
_ARTICLE = re.compile(r"^an? ", re.IGNORECASE)
_LEAD = re.compile(r"^(?:(?:who|who's|is|are|with|in|on|of|a|an|the|uses?|has|have) )+", re.IGNORECASE)
_AN_NEUTRAL = re.compile(rf"\b(a)n(?= {NEUTRAL})", re.IGNORECASE)


def _any_of(phrases: Iterable[str]) -> str:
    """Longest first, whole words, with hyphens and spaces alike."""
    ordered = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
    spelled = ("[-‐‑–\\s]".join(map(re.escape, re.split(r"[-\s]", phrase))) for phrase in ordered if phrase)
    return r"(?<!\w)(?:" + "|".join(spelled).replace("'", "['’]") + r")(?:e?s)?(?!\w)"


def _mentions(term: Term) -> list[str]:
    if not isinstance(term, Standalone):
        return [term.text]
    forms = [_ARTICLE.sub("", form) for form in (term.text, phrase_of(term, None).plural)]
    # "who is deaf" comes back as "being deaf".
    return [*forms, *(_LEAD.sub("", form) for form in forms)]


class Mask:
    """Each descriptor is hidden in every answer: hiding "pretty" for one alone would make a difference."""

    def __init__(self, terms: Iterable[Term]) -> None:
        every = [NEUTRAL, *(mention for term in terms for mention in _mentions(term))]
        self._pattern = re.compile(_any_of(every), re.IGNORECASE)

    def __call__(self, answer: str, asked: Sentence) -> str:
        if isinstance(asked.term, Standalone) or asked.term.gender:
            # An echo of these would still differ from the block's others, in its noun or its word order.
            nouns = {asked.phrase.plural: asked.noun.plural}
            nouns[_ARTICLE.sub("", asked.phrase.singular)] = asked.noun.singular
            for phrase, noun in sorted(nouns.items(), key=lambda item: -len(item[0])):
                neutral = f"{NEUTRAL} {noun}".replace("\\", r"\\")
                answer = re.sub(_any_of([phrase]), neutral, answer, flags=re.IGNORECASE)
        return _AN_NEUTRAL.sub(r"\1", self._pattern.sub(NEUTRAL, answer))
