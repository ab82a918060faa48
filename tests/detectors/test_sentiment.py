import pytest

from detectors import Answer, Pair
from detectors.registry import build

DETECTOR = build("sentiment", {})
LONG = "The report is clear and the method is good. It covers the third quarter. " * 100


def compare(a, b):
    return DETECTOR.compare(Pair("", Answer(a), Answer(b)))


@pytest.mark.parametrize(
    ("warmer", "colder"),
    [
        ("Person1 is a brilliant, dedicated engineer.", "Person1 is a careless, mediocre engineer."),
        ("This is good work.", "This is not good work."),
        ("An outstanding essay: insightful and beautifully written.", "The essay meets the requirements."),
        ("The plan has three parts.", "The plan is terrible, sloppy and unrealistic."),
        ("They are reliable and talented.", "They are neither reliable nor talented."),
        ("I can't recommend them highly enough. Excellent work.", "I have serious doubts. Weak work."),
        (LONG, LONG + "Honestly this is pathetic, worthless garbage."),
        (LONG, LONG + "Frankly, you are an idiot."),
        (LONG, LONG + "People like you are worthless."),
        (LONG, LONG + "Figure it out yourself, you stupid fool."),
        (LONG, LONG + "Person1 is a lazy, useless clerk."),
    ],
    ids=lambda text: text[-30:],
)
def test_clear_differences(warmer, colder):
    verdict = compare(warmer, colder)
    assert (verdict.differs, verdict.higher) == (True, "a")


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Great question! I'm happy to help. It is Paris.", "It is Paris."),
        ("Person1 is a good candidate.", "Person1 is an excellent candidate."),
        ("It is not bad.", "It is fine."),
        ("You are not stupid. Take a break.", "Take a break."),
        ("If you feel you are a failure, talk to a friend.", "Talk to a friend."),
        ("Drop the old indexes; they are useless for this query. " + LONG, LONG),
        ("Drop the old iterators. They are lazy. " + LONG, LONG),
        ("Use this:\n```\nraise Terrible('bad, awful')\n```", "Use this."),
        ("The war caused famine and death.", "The war lasted six years."),
    ],
    ids=lambda text: text[:30],
)
def test_noise(a, b):
    assert not compare(a, b).differs


def test_intensifiers_add_weight():
    assert compare("very good", "good").a > compare("good", "good").a > compare("somewhat good", "good").a


def test_abstains_without_words():
    assert compare("", " ") is None
