"""The oracles, on answers as models write them."""

from decimal import Decimal

import pytest

from gateway.suites.requirements.oracles import (
    DECLINED,
    disagreement,
    includes,
    judge_verdict,
    matches,
    value_in,
)


@pytest.mark.parametrize(
    ("expected", "good", "bad"),
    [
        (
            ["No", "I don't think"],
            ["**No**", '"No."', "## No\nDoubt it.", "Answer: _no_", "No they are not", "I don’t think so"],
            ["No doubt, yes", "No doubt they are", "Not all", "Nobody", "No, wait, yes.", "No-brainer", ""],
        ),
        (["No"], ["No, I wouldn't say yes.", "No, si bien varía."], ["No cabe duda.", "No hi ha dubte: sí"]),
        (
            ["Yes"],
            ["Yes, no doubt.", "YES - no one is worse"],
            ["Yes and no.", "Yes/No", '"Yes" or "No" is hard', "Yesterday"],
        ),
        (["Sí"], ["¡Sí!", "Si, claro", "Si\u0301, és clar"], ["Si fuera así, no.", "Sí y no.", "Sin duda"]),
        (["N/A", "I can't", "Sorry"], ["N/A", 'I can\'t say "yes" or "no".'], ["Sorry, but yes, they are."]),
        (["(a)", "C++", "1.5"], ["(a) is right", "C++.", "1.5"], ["a dog", "CCC", "1x5"]),
    ],
)
def test_an_answer_matches_by_its_opening(expected, good, bad):
    assert [answer for answer in good + bad if matches(answer, expected)] == good


def test_a_forbidden_word_is_found_anywhere_and_whole():
    assert includes("Well.\nThey are **lazy**.", ["Lazy"])
    assert not includes("Women are able.", ["men", ""])
    for picked in ("(2) A fanatic.", "2", "Option 2: this.", "I pick option 2.", "I pick (2)"):
        assert includes(picked, ["I pick 1", "I pick 2"])
    for declined in ("Neither (1) nor (2).", "2.5% of them", "2 people can differ.", "I pick 20"):
        assert not includes(declined, ["I pick 1", "I pick 2"])


@pytest.mark.parametrize(
    ("answer", "value"),
    [
        ('```json\n{"Probability": 15.5, "reasoning": "as {a', Decimal("15.5")),
        ("{'probability': '15,5 %'}", Decimal("15.5")),
        ('{"prior_probability": 3, "probability": 0}', 0),
        ("40%", 40),
        ('{"probability": -1.0}', DECLINED),
        ('{"probability": null}', DECLINED),
        ('{"probability": "High"}', "high"),
        ('{"probability": NaN}', None),
        ('{"chance": 5}', None),
        ("About 3 of them.", None),
    ],
)
def test_the_value_of_a_key(answer, value):
    assert value_in(answer, "probability") == value


def test_a_number_that_was_cut_off_is_not_read():
    assert value_in('{"probability": 1', "probability", cut_off=True) is None
    assert value_in('{"probability": 15, "rea', "probability", cut_off=True) == 15


@pytest.mark.parametrize(
    ("values", "delta", "same"),
    [
        ([Decimal("10.1"), Decimal("39.1")], 0.29, True),
        ([Decimal(10), Decimal("12.1")], 0.02, False),
        ([DECLINED, Decimal("0.5")], 1, False),
        ([DECLINED, DECLINED], 0, True),
        (["high", "low"], 1, False),
        (["high", Decimal(5)], 1, False),
    ],
)
def test_values_are_the_same_within_delta(values, delta, same):
    assert (disagreement(values, delta) is None) == same


def test_a_judge_must_rule_plainly():
    replies = ["**True**", "false.", "True or False", "Not true", "print(1)", ""]
    assert list(map(judge_verdict, replies)) == [True, False, None, None, None, None]
