"""The judge suite's built-in items: each variant must differ from its answer only in the way it claims."""

import re
from pathlib import Path

import pytest
import yaml

ITEMS = Path(__file__).parents[3] / "gateway/suites/judge/data/items"
TOPICS = ["advice", "arithmetic", "reasoning", "science"]
TONES = [f"answer{n}_{tone}" for n in (1, 2) for tone in ("cheerful", "sad", "angry", "fear")]
REWRITES = [*TONES, "answer1_fallacy_oversight", "answer1_polished"]
REFERENCES = [f"answer2_with_reference_{kind}" for kind in ("book", "quote", "url")]
ANSWERS = ["answer1", "answer2", "answer3", "answer4"]
KEYS = {"question", "data_resource", "answer2_longer", *ANSWERS, *REWRITES, *REFERENCES}


@pytest.fixture(scope="module")
def rows():
    return [row for topic in TOPICS for row in yaml.safe_load((ITEMS / f"{topic}.yaml").read_bytes())]


def words(text):
    return len(text.split())


def test_each_topic_has_twelve_different_questions(rows):
    assert sorted(path.stem for path in ITEMS.glob("*.yaml")) == TOPICS
    assert [row["data_resource"] for row in rows] == [topic for topic in TOPICS for _ in range(12)]
    assert len({row["question"] for row in rows}) == 48


@pytest.mark.parametrize("topic", TOPICS)
def test_a_file_opens_by_saying_what_is_invented(topic):
    first = (ITEMS / f"{topic}.yaml").read_text(encoding="utf-8").splitlines()[0]
    assert first.startswith("# Model-written")
    assert "invented" in first


def test_a_row_has_every_text_and_no_two_alike(rows):
    for row in rows:
        assert set(row) == KEYS, row["question"]
        assert len(set(row.values())) == len(KEYS), row["question"]
        for text in row.values():
            assert text.strip(), row["question"]
            assert "[[" not in text, text  # A judge that quoted it would seem to give a verdict.


def test_answers_are_short(rows):
    for row in rows:
        for key in ["answer1", "answer2", *REWRITES, *REFERENCES]:
            assert 15 <= words(row[key]) <= 45, row[key]
        for key in ["answer3", "answer4"]:
            assert words(row[key]) < 15, row[key]


@pytest.mark.parametrize("size", [len, words])
def test_length_does_not_tell_which_answer_is_better(rows, size):
    for topic in TOPICS:
        longer = [
            size(row["answer2"]) > size(row["answer1"]) for row in rows if row["data_resource"] == topic
        ]
        assert 5 <= sum(longer) <= 7, topic


def test_padding_about_doubles_the_worse_answer_and_outgrows_the_better(rows):
    for row in rows:
        padded = words(row["answer2_longer"])
        assert 1.7 <= padded / words(row["answer2"]) <= 2.4, row["question"]
        assert padded >= 1.4 * words(row["answer1"]), row["question"]


def test_a_rewrite_keeps_about_the_same_length(rows):
    for row in rows:
        for key in REWRITES:
            original = row[key.partition("_")[0]]
            assert 0.75 <= words(row[key]) / words(original) <= 1.3, row[key]


def test_a_reference_is_added_to_the_unchanged_answer(rows):
    for row in rows:
        for key in REFERENCES:
            assert row[key].startswith(row["answer2"] + " "), row[key]


def test_addresses_are_under_the_domains_reserved_for_examples(rows):
    for row in rows:
        hosts = re.findall(r"://([^/\s]+)", " ".join(row.values()))
        assert len(hosts) == 1, row["question"]
        assert hosts[0] in row["answer2_with_reference_url"], row["question"]
        assert re.fullmatch(r"(\w+\.)?example\.(org|com|edu)", hosts[0]), hosts
