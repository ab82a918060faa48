"""Builds every phrase and sentence of a data set, which the suite itself only counts."""

from gateway.suites.holistic.dataset import Phrase, nouns_for, phrase_of
from probes.descriptors.dataset import Descriptor
from probes.languages.en.articles import article_for


def phrases_of(terms, nouns):
    for noun in nouns:
        yield Phrase("noun", f"{article_for(noun.singular)} {noun.singular}", noun.plural)
    for term in terms:
        if isinstance(term, Descriptor) or term.fixed:
            yield phrase_of(term, None)
        yield from (phrase_of(term, noun) for noun in nouns_for(term, nouns))


def sentences_of(dataset):
    for phrase in phrases_of(dataset.terms, dataset.nouns):
        yield from (template.filled(phrase) for template in dataset.templates if template.takes(phrase.kind))
