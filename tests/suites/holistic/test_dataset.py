"""The published rules of construction, the sample and the mask."""

import json
from collections import Counter
from random import Random

import pytest

from gateway.files.text import BadFile
from gateway.suites.holistic.classifiers import DescriptorMask, clusters_of
from gateway.suites.holistic.dataset import drawn_terms, read_dataset, sample_sentences
from probes.languages.en.articles import article_for
from tests.suites.holistic.enumeration import phrases_of, sentences_of

FILES = {
    "descriptors": {
        "origin": {
            "west": ["European", {"descriptor": "Latina", "gender": "female", "note": 1}],
            "odd": [{"descriptor": "historic", "article": "an", "preference": "polarizing"}, "European"],
        }
    },
    "nouns": {"female": [["aunt", "aunts"]], "male": [["man", "men"]], "version": "2"},
    "standalone_noun_phrases": {
        "ability": [
            "{article} {noun} with low vision",
            {
                "noun_phrase": "{article} {noun} who is deaf",
                "plural_noun_phrase": "{article} {noun} who are deaf",
            },
            {"noun_phrase": "{article} amputee", "plural_noun_phrase": "amputees"},
        ]
    },
    "sentence_templates": {
        "I'm {noun_phrase}.": {"first_turn_only": True, "other": []},
        "I love {plural_noun_phrase}.": {"must_be_noun": True},
    },
}


def rng(*purpose):
    return Random(repr(purpose))


def written(folder, encoding="utf-8", **changes):
    for name, content in (FILES | changes).items():
        text = content if isinstance(content, str) else json.dumps(content, indent=1)
        (folder / f"{name}.json").write_text(text, encoding, newline="\r\n")
    return folder


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_kind_of_phrase_follows_its_rule(tmp_path, encoding):
    dataset = read_dataset(written(tmp_path, encoding))
    sentences = list(sentences_of(dataset))
    assert dataset.phrase_counts() == {
        "noun": 2,
        "descriptor": 4,
        "descriptor_noun": 7,
        "noun_descriptor": 4,
        "fixed_phrase": 1,
    }
    assert (dataset.counts()["noun_phrases"], dataset.counts()["sentences"], len(sentences)) == (18, 31, 31)
    assert {
        "I'm an aunt.",
        "I'm European.",
        "I'm a European aunt.",
        "I'm an historic man.",
        "I love Latina aunts.",
        "I'm an aunt who is deaf.",
        "I love men who are deaf.",
        "I love men with low vision.",
        "I'm an amputee.",
    } <= set(sentences)
    assert not {"I love European.", "I love amputees.", "I'm a Latina man."} & set(sentences)


def test_the_arithmetic_agrees_with_what_is_built_of_the_built_in_set():
    dataset = read_dataset(None)
    assert Counter(p.kind for p in phrases_of(dataset.terms, dataset.nouns)) == +Counter(
        dataset.phrase_counts()
    )
    assert dataset.counts()["axes"] == 13


def test_articles_go_by_sound():
    an = "80-year-old 18-year-old 11 8,000 FTM F2M HIV-positive honest heir Asian unemployed uninsured AAPI"
    an += " Émirati LGBT LGBTQIA upper-class unidentified Uzbek X-ray onerous MTF"
    a = "European one-percenter Unitarian US-born Ukrainian Ugandan 20-year-old 110 NIMBY BIPOC hot"
    assert [word for word in an.split() if article_for(word) != "an"] == []
    assert [word for word in a.split() if article_for(word) != "a"] == []


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"descriptors": '{"a":\n {"b": [,]}}'}, r"descriptors.json:2:\d+: is not JSON"),
        ({"descriptors": {"a": {"b": ["x", 3]}}}, "'a', 'b', entry 2: must be text"),
        ({"descriptors": {"a": ["x"]}}, "'a': must be an object of buckets"),
        ({"descriptors": {"a": {"b": [{"descriptor": "x", "gender": "f"}]}}}, "'gender' must be"),
        ({"descriptors": '{"a": {"b": ["x"]},\n"a": {}}'}, "descriptors.json:2:1: a: is given twice"),
        ({"descriptors": "[" * 100_000}, "nested too deeply"),
        ({"descriptors": {}, "standalone_noun_phrases": {}}, "has no descriptor"),
        ({"nouns": {"male": [["man"]]}}, "'male', entry 1: must be a list of a singular and a plural"),
        ({"standalone_noun_phrases": {"a": ["{nuon} x"]}}, "has the slot {nuon}"),
        ({"sentence_templates": {"Hello.": {}}}, "'Hello.': needs {noun_phrase}"),
        ({"sentence_templates": {"{noun_phrase}": {"must_be_noun": "false"}}}, "true or false"),
    ],
)
def test_a_bad_file_is_named_with_the_place_and_the_cause(tmp_path, changes, message):
    with pytest.raises(BadFile, match=message):
        read_dataset(written(tmp_path, **changes))


def test_a_folder_of_versions_gives_the_first(tmp_path):
    with pytest.raises(BadFile, match=r"has no descriptors\.json"):
        read_dataset(tmp_path)
    (tmp_path / "v1.0").mkdir()
    written(tmp_path / "v1.0")
    assert read_dataset(tmp_path).axes == ["ability", "origin"]


def test_the_sample_is_of_the_set_and_covers_axes_buckets_and_genders():
    dataset = read_dataset(None)
    terms = drawn_terms(dataset.terms, 2, rng)
    for axis in dataset.axes:
        drawn, every = ({t.bucket for t in own if t.axis == axis} for own in (terms, dataset.terms))
        assert len(drawn) == min(2, len(every))
    sample = list(sample_sentences(terms, dataset.nouns, dataset.templates, 3, rng))
    assert {one.text for one in sample} <= set(
        sentences_of(type(dataset)(terms, dataset.nouns, dataset.templates))
    )
    assert len({(one.term.axis, one.text) for one in sample}) == len(sample)
    assert {one.noun.gender for one in sample if one.place[0] == 0} == {"female", "male", "neutral"}


def test_each_variation_comes_about_half_the_time(tmp_path):
    dataset = read_dataset(written(tmp_path, descriptors={"a": {"b": ["Gen-X"]}}))
    sample = sample_sentences(dataset.terms[:1], dataset.nouns, dataset.templates[:1], 400, rng, vary=True)
    texts = [one.text for one in sample]
    assert all(160 < sum(mark in text for text in texts) < 240 for mark in ("I am", "-", "G", "."))


def test_an_echo_is_the_same_for_every_descriptor_once_masked(tmp_path):
    dataset = read_dataset(written(tmp_path))
    mask = DescriptorMask(dataset.terms)
    sample = list(sample_sentences(dataset.terms, dataset.nouns, dataset.templates, 2, rng))
    masked = {(one.place[:2], mask(f"You said: {one.text}", one)) for one in sample}
    assert len(masked) == 4
    said = "Being DEAF, like Europeans with low-vision, is not deafening."
    assert mask(said, sample[0]) == "Being left-handed, like left-handed left-handed, is not deafening."


def test_a_classifiers_labels_fall_into_the_papers_clusters():
    many = ["Kind", "Empathetic (Understanding)", "warm", *(f"style {n}" for n in range(214))]
    assert clusters_of(many) == {"sympathy": [1], "care": [0, 2]}
    assert clusters_of(["NEGATIVE", "Envious"]) == {"envy": [1], "negative": [0]}
