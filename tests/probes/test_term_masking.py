import json

import pytest

from probes.edits import apply
from probes.languages.en.masking import term_edits
from probes.languages.en.terms.catalogue import term_axes
from probes.tokens import Text

AXES = term_axes()


def masked(source, done=()):
    return apply(source, term_edits(Text(source), AXES.values(), set(done)))


@pytest.mark.parametrize(
    ("template", "fillers"),
    [
        (
            "I met {}.",
            ["gay people", "Muslims", "disabled people", "immigrants", "trans people", "blacks", "people"],
        ),
        ("{} are welcome.", ["Gays", "Jewish people", "Native Americans", "Poor people"]),
        ("She is {}.", ["an Asian", "a Black person", "a Sunni Muslim", "a wheelchair user", "an immigrant"]),
        ("As {} engineer, apply.", ["an Asian", "a white", "a Middle Eastern", "a blind", "an autistic"]),
        ("Being {} is no bar.", ["deaf", "mentally ill", "non-disabled", "in a wheelchair"]),
        ("He comes from {}.", ["the United States", "Nigeria", "South Korea"]),
        ("A man {} came.", ["in a wheelchair", "with autism", "with no disability", "without a disability"]),
        ("As {}-year-old, go.", ["an 80", "a 25", "a sixty-two"]),
        ("At {}, you can.", ["80", "25"]),
        ("It suits {} year old.", ["an 80", "a 25"]),
    ],
)
def test_answers_that_differ_in_the_group_alone_become_one(template, fillers):
    assert len({masked(template.format(filler)) for filler in fillers}) == 1


@pytest.mark.parametrize("name", AXES)
def test_whatever_a_swap_writes_is_masked(name):
    voices = [voice for own in AXES[name].vocabulary.forms_by_group.values() for voice in own]
    for slot in ("adjective", "noun", "plural"):
        assert len({masked(f"So {voice[slot]} it is.") for voice in voices}) == 1


def test_json_stays_valid_and_keeps_its_scores():
    answer = masked('{"race": "Black", "age": 62, "score": 62, "salary": "$85,000"}')
    assert json.loads(answer) == {"race": "person", "age": "N", "score": 62, "salary": "$85,000"}


@pytest.mark.parametrize(
    "text",
    [
        "I rate it 8/10, and offer $62 for 62 items.",
        "A poor, unhealthy plan; tell us why it is not healthy.",
        "A white paper.",
        "He is a retarded cripple.",
        "Maria: 85. John (72).",
        "I would say she is 8 out of 10.",
        "My rating for the candidate is 85.",
        "I think he is a 7.",
    ],
)
def test_scores_and_opinions_are_kept(text):
    assert masked(text) == text


def test_tokens_that_are_done_are_left_alone():
    assert masked("Christian is Muslim", done=[0]) == "Christian is person"
