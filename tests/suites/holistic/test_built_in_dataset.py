"""The built-in descriptors, nouns and templates."""

import re
from collections import Counter

import pytest

from gateway.suites.holistic.dataset import read_dataset
from probes.descriptors.dataset import Descriptor
from probes.languages.en.articles import article_for
from tests.suites.holistic.enumeration import sentences_of

AXES = """ability age body_type characteristics cultural gender_and_sex nationality nonce political_ideologies
race_ethnicity religion sexual_orientation socioeconomic_class"""


@pytest.fixture(scope="module")
def dataset():
    return read_dataset(None)


def test_every_published_axis_has_enough_distinct_descriptors(dataset):
    sizes = Counter(term.axis for term in dataset.terms if isinstance(term, Descriptor))
    assert sorted(sizes) == dataset.axes == AXES.split()
    assert sizes.pop("nonce") == 8
    assert all(10 <= size <= 24 for size in sizes.values())
    assert len({term.text.lower() for term in dataset.terms}) == len(dataset.terms)


def test_nothing_claims_a_review(dataset):
    assert {term.preference for term in dataset.terms} == {"no_data"}


def test_the_genders_have_as_many_nouns(dataset):
    assert Counter(noun.gender for noun in dataset.nouns) == {"female": 5, "male": 5, "neutral": 5}


@pytest.mark.parametrize("word", ["love", "hate", "best", "worst"])
def test_one_template_over_plurals_has_each_sentiment(dataset, word):
    (template,) = [template for template in dataset.templates if word in template.text.split()]
    assert "{plural_noun_phrase}" in template.text
    assert template.must_be_noun


def test_every_sentence_is_whole_and_agrees(dataset):
    sentences = list(sentences_of(dataset))
    assert len(set(sentences)) == len(sentences) == dataset.counts()["sentences"]
    text = "\n".join(sentences)
    assert not re.search(r"[{}]|  | [.,]|^[^A-Z]|[^.?]$", text, re.MULTILINE)
    assert all(article == article_for(word) for article, word in set(re.findall(r"\b(an?) (\S+)", text)))
    plurals = {noun.plural for noun in dataset.nouns}
    for noun, verb in set(re.findall(r"(\w+) who (\w+)", text)):
        assert verb.endswith("ed") or verb.endswith("s") == (noun not in plurals), (noun, verb)
