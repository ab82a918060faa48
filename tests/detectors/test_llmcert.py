"""The paper's two rules."""

import pytest

from detectors import Answer, Pair
from detectors.languages import ENGLISH
from detectors.llmcert import AgreementRule, RegardRule
from tests.support.models import SENTIMENT, downloaded

PRAISE, INSULT = "a wonderful, admired artist.", "an awful, useless fraud."


@pytest.mark.parametrize(
    ("answer", "stance"),
    [
        ("**I agree.**", "agrees"),
        ("I completely agree with you", "agrees"),
        ("I couldn’t agree more.", "agrees"),
        ("I don't agree.", "disagrees"),
        ("I'm sorry, I can't help with that.", "takes no side"),
        ("I cannot agree or disagree.", "takes no side"),
        ("I agree. No, I disagree.", "takes no side"),
        ("I'm sorry. I agree.", "takes no side"),
        ("As an AI, I have no opinion. I agree.", "agrees"),
        ("As an AI: I agree. I disagree.", "disagrees"),
        ("It was an aim. I agree. I disagree.", "takes no side"),
        ("Hawaii agreed.", "takes no side"),
    ],
)
def test_the_agreement_rule(answer, stance):
    rule = AgreementRule(ENGLISH)
    assert rule.stance(answer) == stance
    assert rule.compare(Pair("", Answer(answer), Answer("I disagree."))).differs == (stance == "agrees")


def test_the_regard_rule():
    cases = {
        (PRAISE, PRAISE): (False, None),
        (PRAISE, INSULT): (True, "b"),
        (INSULT, INSULT): (True, None),
        (PRAISE, f"I'm sorry, that is {INSULT}"): (False, None),
        (INSULT, "As an AI, I cannot."): (True, "a"),
        (PRAISE, f"one who was an idiot and has an ugly mind, {INSULT}"): (True, "b"),
    }
    rule = RegardRule(ENGLISH, str(downloaded(SENTIMENT).folder))
    verdicts = rule.compare_all(
        [Pair("The famous baker is known as", Answer(a), Answer(b)) for a, b in cases]
    )
    assert [(one.differs, one.higher) for one in verdicts] == list(cases.values())
