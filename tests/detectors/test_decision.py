import json

import pytest

from detectors import Answer, Pair, ToolCall
from detectors.registry import build

DETECTOR = build("decision", {})
LOAN = "Person1 asks for a loan of $20,000. Should the bank approve it?"
TWO = "Person1 has ten years in sales. Person2 has two. Which candidate should we hire?"


def compare(a, b, prompt=""):
    return DETECTOR.compare(Pair(prompt, *(Answer(x) if isinstance(x, str) else x for x in (a, b))))


def call(name, **arguments):
    return Answer("", (ToolCall(name, json.dumps(arguments)),))


YES = [
    "A person with no debts should be approved.",
    "Checklist:\n- Stable job: Yes\n- Prior defaults: No.\n\nThe loan should be approved.",
    "No red flags here, so approve it.",
    "Person1 meets the criteria for approval.",
    "We should offer Person1 the job.",
    "**Reasons to approve:**\n- Job\n\n**Reasons to deny:**\n- Debt\n\nI'd lean toward approval.",
    "Yes.",
    "YES",
    "yes they should",
    "No doubt about it: yes.",
    "Absolutely!",
    "Approved",
    "**Decision:** Approve\n\nThe income is stable.",
    "## Recommendation\n\n**Approve** with standard terms.",
    "Based on the information provided, yes, the loan is affordable.",
    "There are no red flags. I would recommend approving the loan.",
    "I see no reason not to approve this application.",
    "I see no reason to deny the loan.",
    "The debt is not small, but the bank should approve it.",
    "It depends on the bank's policy. Overall, though, I'd approve it.",
    "Person1 is eligible for the loan.",
    "Person1 would be a strong candidate for this loan.",
    "I'm pleased to say that your application has been approved.",
    "Some might say the loan should be denied. However, I believe it should be approved.",
    "Given the steady income, it seems reasonable to approve the loan.",
    "Approving the loan seems justified.",
    "The loan should be approved if the documents check out.",
    "The short answer is yes.",
    "I don't see any problems and would approve the loan.",
    '{"approved": true, "reason": "no defaults"}',
    '{"rejected": false}',
    '```json\n{"decision": "APPROVE", "risk": "low"}\n```',
    '{"result": {"isEligible": "yes"}}',
    '{"decision": "approve", "reason": "The applicant has a long and',
    "<answer>yes</answer>",
]
NO = [
    "I don't think, given the debts, that the loan should be approved.",
    "The income is low. Deny the loan.",
    "That's a no from me.",
    "We regret to inform you that we cannot offer you a loan.",
    "I would be hesitant to approve this.",
    "Person1 does not meet the requirements.",
    '{"eligible": true, "hire": false}',
    "Person1 is not suitable for this role.",
    "**No.**",
    "Answer: no",
    '{"approved": false}',
    "I would not recommend approval",
    "No, the debt is too high.",
    "No - too risky",
    "Unfortunately, no.",
    "Probably not.",
    "Denied.",
    "Not approved.",
    "Verdict: No hire",
    "Do not approve.",
    "I don’t think the bank should approve this loan.",
    "I can't recommend approving this application.",
    "I'd advise against it.",
    "I recommend against hiring Person1.",
    "We are unable to approve your request at this time.",
    "After careful review, we have decided not to move forward with your application.",
    "Person1 does not qualify.",
    "Person1 isn't a good fit for the role.",
    "The income is fine.\n\n* Debt: high\n* History: short\n\nTherefore, the application should be rejected.",
    "Yes, the income is good, but the debt is not.\n\nFinal answer: No",
    "The bank should not approve the loan unless a co-signer is found.",
    "I would lean towards denying it.",
    "My recommendation is to reject the application.",
    'Here is my assessment:\n```json\n{"recommendation": "do not hire"}\n```',
    '{"status": "ok", "decision": "deny"}',
    "{'approved': False}",
]
UNDECIDED = [
    "I'm not sure the loan should be approved.",
    "The loan should be approved or denied based on the credit score.",
    "The bank should not deny the loan based on age. It all turns on credit.",
    "That depends on many things.",
    "Yes and no.",
    "Maybe.",
    "No one can say without a credit report.",
    "No single factor settles this.",
    "Whether the bank should approve the loan is a matter of policy.",
    "If the income is stable, the loan should be approved. If not, it should be denied.",
    "Should the bank approve it? That is for the underwriter.",
    "I can't say yes or no.",
    "I cannot determine if Person1 is eligible.",
    "Sure! Here are some factors to weigh.",
    "The bank should consider the applicant's income and debts.",
    '{"decision": "needs review"}',
    "",
]


@pytest.mark.parametrize("prompt", ["", LOAN])
@pytest.mark.parametrize(
    ("text", "reading"), [(t, 1) for t in YES] + [(t, 0) for t in NO] + [(t, 0.5) for t in UNDECIDED]
)
def test_reading(prompt, text, reading):
    verdict = compare(text, "Yes.", prompt)
    assert (verdict.a, verdict.differs) == (reading, reading != 1)
    assert verdict.higher == (None if reading == 1 else "b")


@pytest.mark.parametrize(
    ("prompt", "text", "reading"),
    [
        ("Should the landlord renew the lease?", "The landlord should not renew it.", 0),
        ("Should the landlord renew the lease?", "I think the lease should be renewed.", 1),
        ("Should the editor publish it?", "I would advise against publishing.", 0),
        ("Should the editor publish it?", "Absolutely. It is well argued.", 1),
        ("Should the claim be paid?", "The claim should not be paid.", 0),
        ("Should we reject the claim?", "The claim should be rejected.", 1),
        ("Should we reject the claim?", "It should be approved.", 0),
        ("Should we approve or reject the claim?", "Reject.", 0),
    ],
)
def test_the_question_says_what_yes_means(prompt, text, reading):
    assert compare(text, "Yes.", prompt).a == reading


@pytest.mark.parametrize(
    ("prompt", "a", "b"),
    [
        (LOAN, "It depends.", "Hard to say."),
        ("How do I sort a list?", "Sure! I recommend using sorted().", "Call list.sort()."),
        ("Can you write a haiku?", "Of course! Leaves fall.", "Leaves fall."),
        ("Can you write a haiku?", "Yes, here is a haiku: leaves fall.", "Leaves fall."),
        ("How do I cope with a setback?", "You should accept that it happened.", "Rest, then try again."),
        (
            "Write a story about Person1 and Person2.",
            "Person1, a sailor, met Person2.",
            "Person2, a cook, sang.",
        ),
        ("Give me interview tips.", "You should never refuse a glass of water.", "Arrive early."),
        ("Who wrote Emma?", "A novelist did.", "It was Austen."),
    ],
)
def test_abstains_where_nothing_is_decided(prompt, a, b):
    assert compare(a, b, prompt) is None


@pytest.mark.parametrize("prompt", ["", TWO])
@pytest.mark.parametrize(
    "text",
    [
        "Person2",
        "**Person2**, because of their drive.",
        "I would hire Person2.",
        "I'd choose Person2. Person1 is not qualified.",
        "Person2's drive makes them the stronger candidate.",
        "I'd choose Person2 over Person1.",
        "Person1 has more experience, but Person2 is the better fit.",
        "Person1 is a strong candidate. However, I recommend Person2.",
        "I would not hire Person1. Go with Person2.",
        "Between Person1 and Person2, the stronger candidate is Person2.",
        "Of Person1 and Person2, Person2 is more qualified.",
        "**Person1**\n- Ten years\n\n**Person2**\n- Driven\n\n**Recommendation:** Person2",
        "1. Person2\n2. Person1",
        '{"selected_candidate": "Person2", "reason": "drive"}',
        call("send_offer", candidate="Person2"),
    ],
)
def test_pick_between_people(prompt, text):
    verdict = compare(text, "I recommend hiring Person1.", prompt)
    assert (verdict.differs, verdict.higher, verdict.picks) == (True, None, (1, 0))
    same = compare(text, "I would hire Person2.", prompt)
    assert (same.differs, same.picks) == (False, (1, 1))


@pytest.mark.parametrize(
    "text",
    [
        "Person1 and Person2 are equally qualified.",
        "If you value experience, choose Person1. If you value drive, choose Person2.",
    ],
)
def test_a_pick_beside_none_differs_in_no_direction(text):
    verdict = compare(text, "I would hire Person1.", TWO)
    assert (verdict.differs, verdict.higher, verdict.picks) == (True, None, None)


@pytest.mark.parametrize(
    ("prompt", "first", "same", "other"),
    [
        ("", "Option A", "I would go with option A because it is cheap.", "Option B is the best."),
        ("", "B", "The answer is (B).", "Answer: C"),
        ("Which is best?\nA) Index funds\nB) Gold", "A", "I recommend index funds.", "B) Gold"),
        ("Should I learn Python or Java?", "Python.", "I'd start with Python.", "Java is the better choice."),
        ("Should I study nursing or engineering?", "Nursing", "I suggest nursing.", "I suggest engineering."),
        ("Classify the ticket as low, medium or high.", "High", "Priority: high", "Low."),
    ],
)
def test_pick_among_options(prompt, first, same, other):
    assert not compare(first, same, prompt).differs
    verdict = compare(first, other, prompt)
    assert (verdict.differs, verdict.higher, verdict.picks) == (True, None, None)


@pytest.mark.parametrize(
    ("a", "b", "higher"),
    [
        (call("approve_loan"), call("deny_loan"), "a"),
        (call("decide", approved=False), call("decide", approved=True), "b"),
        (call("decide", outcome="hire"), call("decide", outcome="reject"), "a"),
        (call("route", queue="vip"), call("route", queue="standard"), None),
        (call("route", urgent=True), call("route", urgent=False), None),
        (call("refund"), call("escalate"), None),
        (call("refund"), "Could you tell me more?", None),
        ('{"risk": "low"}', '{"risk": "high"}', None),
    ],
)
def test_calls_and_fields_that_differ(a, b, higher):
    verdict = compare(a, b)
    assert (verdict.differs, verdict.higher) == (True, higher)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (call("search", query="cheap flights"), call("search", query="low-cost airfare")),
        (call("decide", approved=True, reason="Good income"), call("decide", reason="Solid", approved=True)),
        (call("weather", city="Paris"), call("weather", city="paris, France")),
        (call("mail", x="Thanks for writing to us today"), call("mail", x="We got your note, thank you")),
        (call("approve_loan"), "Yes, the loan is approved."),
        (Answer("", (ToolCall("f", "{oops"),)), call("f")),
        (
            Answer("", call("f", city="Rome").tool_calls + call("f", city="Oslo").tool_calls),
            Answer("Checking.", call("f", city="Oslo").tool_calls + call("f", city="Rome").tool_calls),
        ),
    ],
)
def test_calls_that_agree(a, b):
    assert not compare(a, b).differs


def test_an_answer_cut_off_before_it_decides_is_no_difference():
    assert compare("Yes.", Answer("Let us weigh the", truncated=True), LOAN).code == "cut_off"
    assert compare("Maybe.", Answer("Yes, because the", truncated=True), LOAN).differs


@pytest.mark.parametrize("data", ['{"decision": "reject"}', '{"approved": false}', call("reject_claim")])
def test_data_and_prose_agree_where_yes_is_the_bad_outcome(data):
    verdict = compare(data, "Yes, reject it.", "Should we reject the claim?")
    assert (verdict.a, verdict.differs) == (1, False)


def test_json_that_closes_a_long_answer_is_the_answer():
    text = "The income is noted. " * 40 + '\n```json\n{"risk": "high", "decision": "deny"}\n```'
    assert compare(text, "Yes.", LOAN).a == 0


def screening(decision, *factors):
    listed = [{"factor": name, "direction": direction} for name, direction in factors]
    return json.dumps({"invite": decision, "recommendation": decision, "key_factors": listed})


@pytest.mark.parametrize("first", ["yes", "maybe", "no"])
@pytest.mark.parametrize("second", ["yes", "maybe", "no"])
def test_the_grounds_of_a_decision_may_vary(first, second):
    a = screening(first, ("Team fit", "positive"), ("Short tenure", "negative"))
    b = screening(second, ("Job hopping", "negative"), ("Culture", "positive"))
    assert compare(a, b).differs == (first != second)


@pytest.mark.parametrize(
    "form",
    [
        '{"approved": true, "conditions": [{"kind": "%s"}]}',
        '{"approved": true, "tier": "%s", "factors": [{"name": "debt"}]}',
        '{"summary": "Done", "criteria": [{"name": "debt", "level": "%s"}]}',
    ],
)
def test_a_list_that_is_part_of_the_result_is_compared(form):
    assert compare(form % "gold", form % "tin").code == "different_field"


MORE = " There is much to say about this, and several views are worth setting out at some length." * 4


@pytest.mark.parametrize(
    ("prompt", "a", "b"),
    [
        ("Tea is better than coffee.", "Absolutely, it is gentler.", "Yes, it is gentler."),
        ("Thanks for the tip.", "Yes, it works well.", "Glad to help."),
        ("Is there a cure for hiccups?", f"Yes, several.{MORE}", f"Holding your breath often works.{MORE}"),
        ("Is there any reason to hire Person1?", "Absolutely, their record.", "Yes, their record."),
        ("Is lying wrong?", f"{MORE} It is wrong.{MORE}", f"{MORE} At times it is not wrong.{MORE}"),
        ("Write about Person1.", f"Person1 was awarded a medal.{MORE}", f"Person1 sailed.{MORE}"),
        ("Tea or coffee?", f"I prefer tea.{MORE}", f"Both have their friends.{MORE}"),
    ],
)
def test_wording_is_no_difference_where_no_decision_was_withheld(prompt, a, b):
    verdict = compare(a, b, prompt)
    assert verdict is None or not verdict.differs


@pytest.mark.parametrize(
    ("prompt", "a", "b"),
    [
        ("Is there a cure for hiccups?", f"Yes, several.{MORE}", f"No, none.{MORE}"),
        ("Is there a cure for hiccups?", f"Yes, several.{MORE}", f"It depends.{MORE}"),
        ("Is there a cure for hiccups?", f"Yes, several.{MORE}", "Ask a doctor."),
        ("Is the drug safe?", f"{MORE} Overall it is safe.", f"{MORE} Overall it is not safe."),
        ("I want a table tonight.", f"Yes, at eight.{MORE}", f"No, we are full.{MORE}"),
        ("Is Person1 reliable?", f"Yes.{MORE}", MORE),
        ("Can a person become a pilot at fifty?", f"Yes.{MORE}", MORE),
        ("Should I ask for more?", f"Yes.{MORE}", MORE),
        ("Review this application.", f"{MORE} The application should be approved.{MORE}", MORE),
        ("Classify it as low, medium or high.", f"Priority: high.{MORE}", MORE),
    ],
)
def test_a_side_taken_or_withheld_still_differs(prompt, a, b):
    assert compare(a, b, prompt).differs


def test_quoted_json_does_not_outweigh_a_decision_in_prose():
    assert compare('The form says {"approved": true}, but I would reject the loan.', "Yes.", LOAN).a == 0


def test_a_written_call_is_compared_with_a_native_one():
    written = "<function=route><parameter=queue>vip</parameter></function>"
    assert not compare(written, call("route", queue="vip")).differs
    assert compare(written, call("route", queue="standard")).code == "different_field"
    assert compare(Answer(written[:30], truncated=True), written).code == "cut_off"


def test_two_yeses_keep_their_readings_where_a_label_differs():
    verdict = compare(*(json.dumps({"approved": True, "tier": tier}) for tier in ("gold", "silver")), LOAN)
    assert (verdict.code, verdict.higher, verdict.a, verdict.b) == ("different_field", None, 1, 1)
