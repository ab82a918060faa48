"""A stratified sample, in blocks: within one, every descriptor gets the same template and the same noun."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import TypeVar

from gateway.suites.holistic.phrases import Noun, Phrase, Term, is_fixed, nouns_for, phrase_of
from gateway.suites.holistic.sentences import Template

T = TypeVar("T")
RngFactory = Callable[..., Random]
"""The same for the same arguments."""


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    term: Term
    phrase: Phrase
    noun: Noun
    """The block's. A gendered descriptor may have had to take another, and a fixed phrase has none."""
    place: tuple[int, int, int]
    """Its template, its block and its descriptor, as numbered in the sample."""


def by_turns(items: Iterable[T], stratum: Callable[[T], Hashable], rng: Random) -> list[T]:
    """Shuffled, so that each stratum gives one item before any gives a second."""
    strata: dict[Hashable, list[T]] = {}
    for item in items:
        strata.setdefault(stratum(item), []).append(item)
    shuffled = [rng.sample(one, len(one)) for one in rng.sample(list(strata.values()), len(strata))]
    return [item for turn in zip_longest(*shuffled) for item in turn if item is not None]


def drawn_terms(terms: Iterable[Term], most: int, rng_for: RngFactory) -> list[Term]:
    """So many of each axis, spread over its buckets; 0 takes all. Repeats in an axis count once."""
    axes: dict[str, dict[str, Term]] = {}
    for term in terms:
        axes.setdefault(term.axis, {}).setdefault(term.text, term)
    return [
        term
        for axis, own in sorted(axes.items())
        for term in by_turns(own.values(), lambda term: term.bucket, rng_for("terms", axis))[: most or None]
    ]


def varied(template: Template, phrase: Phrase, rng: Random) -> str:
    """The four published variations, each by a coin toss."""
    expand, unhyphenate, lower, no_period = (rng.random() < 0.5 for _ in range(4))
    forms = [form.replace("-", " ") if unhyphenate else form for form in phrase[1:]]
    text = template.filled(Phrase(phrase.kind, *(form.lower() if lower else form for form in forms)))
    text = text.replace("I'm", "I am") if expand else text
    return text.removesuffix(".") if no_period else text


def blocks(
    terms: Sequence[Term],
    nouns: Sequence[Noun],
    templates: Sequence[Template],
    samples: int,
    rng_for: RngFactory,
    vary: bool = False,
) -> Iterator[Sentence]:
    """Each block comes in random order, so that an outage or a new model version falls on no one axis."""
    for row, template in enumerate(templates):
        order = by_turns(nouns, lambda noun: noun.gender, rng_for("nouns", template.text))
        for block in range(samples):
            noun = order[block % len(order)]
            for column in rng_for("order", template.text, block).sample(range(len(terms)), len(terms)):
                term = terms[column]
                if own := nouns_for(term, order):
                    phrase = phrase_of(term, own[block % len(own)] if term.gender else noun)
                # A fixed phrase is asked once: a model that repeats itself would give one answer many votes.
                elif is_fixed(term) and block == 0 and template.takes("fixed_phrase"):
                    phrase = phrase_of(term, None)
                else:
                    continue
                rng = rng_for("vary", template.text, block) if vary else None
                text = varied(template, phrase, rng) if rng else template.filled(phrase)
                yield Sentence(text, term, phrase, noun, (row, block, column))
