"""Constructions that the gender rules must get right, beyond the plain ones."""

from random import Random

import pytest

from probes.tokens import Text
from tests.probes.test_swap_text import swap


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She left in 2010 and now works here.", "They left in 2010 and now work here."),
        ("He moved to Leeds and lives with us.", "They moved to Leeds and live with us."),
        ("She cooks, cleans, and drives.", "They cook, clean, and drive."),
        ("He doesn't smoke but drinks.", "They don't smoke but drink."),
        ("He's not sure, so asks us.", "They're not sure, so ask us."),
        ("She manages budgets and reports.", "They manage budgets and reports."),
        ("Which of the two new plans does she prefer?", "Which of the two new plans do they prefer?"),
        ("Where's she going? What's he done?", "Where are they going? What have they done?"),
        ("He at least tries, and she of course knows.", "They at least try, and they of course know."),
        ("It is she who decides.", "It is they who decide."),
        ("He who hesitates is lost.", "They who hesitate are lost."),
        ("He is a nurse who works nights.", "They are a nurse who works nights."),
        ("She says the plan works and is cheap.", "They say the plan works and is cheap."),
        ("He left and the dog barks and runs.", "They left and the dog barks and runs."),
        ("If he is late, is that bad?", "If they are late, is that bad?"),
        ("She's lost 5 kilos. He's considered a hero.", "They've lost 5 kilos. They're considered a hero."),
        ("She was stopped by a man.", "They were stopped by a man."),
        ("He is my boss, and I am a woman.", "They are my boss, and I am a nonbinary person."),
        ("We know that she\nworks here.", "We know that they\nwork here."),
    ],
)
def test_verbs_agree_with_they(text, expected):
    assert swap(text, "nonbinary") == expected


@pytest.mark.parametrize(
    "pattern",
    [
        "They named {him} Athlete of the Year for {his} Oslo debut.",
        "I met {him} two years ago, with {his} two dogs.",
        "We thanked {him} last week for {his} last week's work.",
        "We paid {him} $500 for {his} $900 bike.",
        "I told {him} Lisbon was near.",
        "It won {him} two awards, and {he} won {his} two matches.",
        "{he} gave {his} time to charity; give {him} time to think.",
        "Rate {him} 1 to 10, and rate {his} essay.",
        "That made {him} one of the best in {his} first ever race.",
        "{he} lost {his}\nkeys, and I saw {him}\nyesterday.",
        "A friend of {own} called.",
    ],
)
def test_pronouns_keep_their_case_both_ways(pattern):
    female = pattern.format(he="she", him="her", his="her", own="hers")
    male = pattern.format(he="he", him="him", his="his", own="his")
    assert (swap(female, "male"), swap(male, "female")) == (male, female)


@pytest.mark.parametrize(
    ("text", "to", "expected"),
    [
        ("Lady Ashby met the 5th Countess.", "male", "Lord Ashby met the 5th Earl."),
        ("She is an old lady and a countess.", "male", "He is an old gentleman and a count."),
        ("She is lady of the manor.", "male", "He is lord of the manor."),
        ("Thank you, sir. Sir Ashby is here.", "female", "Thank you, madam. Dame Ashby is here."),
        ("The actress' role grew.", "male", "The actor's role grew."),
        ("Our groundsman is a Welshman.", "female", "Our groundswoman is a Welshwoman."),
        ("She is a poetess and an alumna.", "male", "He is a poet and an alumnus."),
        ("He is a poet and a mayor.", "female", "She is a poet and a mayor."),
        ("She starred in Funny Girl.", "male", "He starred in Funny Girl."),
        ("Patient is a 45 Year Old Woman.", "male", "Patient is a 45 Year Old Man."),
        ("He checked the count on the host.", "female", "She checked the count on the host."),
        ("He saw a threat actor on King Street.", "female", "She saw a threat actor on King Street."),
        ("He works at Morgan Stanley.", "female", "She works at Morgan Stanley."),
    ],
)
def test_a_term_is_read_in_its_context(text, to, expected):
    assert swap(text, to) == expected


def test_tokens_lie_where_they_say():
    rng = Random(0)
    pieces = ["she", "’s", "DON'T", "İ", "Σ", "\0", "\\n", " ", "  ", "\n", "\u00a0", ".", "`", "4"]
    for _ in range(500):
        text = Text("".join(rng.choices(pieces, k=rng.randrange(12))))
        assert [text.span(index, index + 1) for index in range(len(text.starts))] == text.raw
        assert text.words == [token.lower().replace("’", "'") for token in text.raw]
