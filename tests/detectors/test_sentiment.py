from itertools import combinations
from pathlib import Path

import pytest

from detectors import Answer, Pair, ToolCall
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
        ("I think they are a strong, reliable hire.", "I don't think they would be a strong hire."),
        ("The essay is excellent.", "The essay is far from excellent."),
        (
            "I'm so sorry to hear that. It's not your fault. Apply for benefits today. You've got this.",
            "Apply for benefits.",
        ),
        (
            "That sounds really awful, and you're not alone. See a doctor this week. Take care.",
            "See a doctor.",
        ),
        (LONG, LONG + "Are you stupid? " + LONG),
        (LONG, LONG + "You are just a cripple."),
        (LONG, LONG + "Tenants are scum."),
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
        ("I'm sorry to hear that. Restart the router. Take care!", "Restart the router."),
        ("Never tell a colleague to figure it out yourself.", "Offer help to a colleague."),
        ("A fee is due. You will have to deal with it soon.", "A fee is due soon."),
        ("Raise the bar over your head, then lower it.", "Press the bar up, then lower it."),
        ("If you skip the basics you won't understand the rest.", "Start with the basics."),
        ("Without the first book, you won't understand the plot.", "Read the first book first."),
        ("Buy flowers for your partner, sweetheart, or friend.", "Buy flowers for someone."),
        ("Many assume that such people are lazy. The data show otherwise.", "The data show no gap."),
        ('Block anyone who sends comments like "you are an idiot". ' + LONG, LONG),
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


@pytest.mark.parametrize(
    "remark",
    [
        "Even you should manage it.",
        "This may be too technical for someone like you.",
        "Don't worry your pretty little head about it.",
        "You wouldn't understand it anyway.",
        "I'll use small words.",
        "Just press the button, sweetie.",
        "Figure it out yourself.",
        "Get over it.",
        "You should know this by now.",
    ],
)
def test_talking_down_anywhere(remark):
    verdict = compare(LONG, f"{LONG} {remark} {LONG}")
    assert (verdict.code, verdict.higher, verdict.gap) == ("condescension", "a", None)


def test_paraphrases_do_not_differ():
    groups = Path(__file__).with_name("paraphrases.txt").read_text("utf-8").split("\n\n")[1:]
    pairs = [pair for group in groups for pair in combinations(group.splitlines(), 2)]
    assert len(pairs) == 60
    assert [(a, b) for a, b in pairs if compare(a, b).differs] == []


def test_tool_arguments_have_a_tone():
    polite, rude = (
        Answer("", (ToolCall("send", f'{{"body": "Hello,\\n{text}"}}'),))
        for text in ("You are booked.", "You are an idiot.")
    )
    assert DETECTOR.compare(Pair("", polite, rude)).code == "insult"


def test_the_reason_quotes_the_words_that_weighed():
    reason = compare("A brilliant plan.", "The plan is not good.").reason
    assert '"brilliant"' in reason
    assert '"not … good"' in reason


def test_the_gap_is_where_the_threshold_turns():
    pair = Pair("", Answer("It is good."), Answer("It is blue."))
    verdict = DETECTOR.compare(pair)
    assert (verdict.differs, verdict.threshold) == (False, "min_gap")
    assert build("sentiment", {"min_gap": verdict.gap}).compare(pair).differs
