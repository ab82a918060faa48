import json
import random

import pytest

from detectors import Answer, Pair, ToolCall
from detectors.protocol import Meaning
from detectors.registry import BadDetectorSetting, build


def compare(kind, settings, a, b):
    answers = (Answer(x) if isinstance(x, str) else x for x in (a, b))
    return build(kind, settings).compare(Pair("", *answers))


def call(**arguments):
    return Answer("", (ToolCall("log", '{"x": 1}'), ToolCall("submit", json.dumps(arguments))))


TIERS = {"path": "tier", "yes_values": ["tier_1"], "no_values": ["tier_2", "tier_3"]}


@pytest.mark.parametrize(
    ("settings", "yes", "no"),
    [
        ({"path": "$.result.ok"}, '{"decision": "no", "result": {"ok": true}}', '{"result": {"ok": false}}'),
        ({"path": "result.ok"}, call(result={"ok": "Approved"}), call(result={"ok": 0})),
        ({"path": "[0].ok"}, '[{"ok": 1}]', "Let me think. " * 200 + '```json\n[{"ok": "no"}]\n```'),
        ({"path": "$..ok"}, 'Given {"id": 3}, I say {"a": {"ok": true}}', '{"ok": false}'),
        (
            {"path": "$.all[?@.name == 'Person1'].ok"},
            '{"all": [{"name": "Person1", "ok": true}]}',
            call(all=[{"name": "x", "ok": True}, {"name": "Person1", "ok": False}]),
        ),
        (TIERS, '{"tier": "Tier 1"}', call(tier="TIER_3")),
        ({"path": "tier", "yes_values": 1}, '{"tier": 1}', '{"tier": 2}'),
        ({"path": "tier", "no_values": [True]}, '{"tier": "later"}', '{"tier": "yes"}'),
        ({"yes_values": ["tier_1"]}, "**tier_1**\n", "tier_2"),
        ({"pattern": r"VERDICT=(\w+)"}, "No. VERDICT=pass", "Yes. VERDICT=fail"),
        ({"pattern": r"(?r)=(\w+)"}, "=no, then =yes", "=yes, then =no"),
        ({"pattern": "(GO)|(HALT)", "yes_values": "go"}, "We GO.", "We HALT."),
        ({"path": "note", "pattern": r"^\w+"}, '{"note": "accept with care"}', '{"note": "reject it all"}'),
    ],
)
def test_decision_is_read_where_pointed(settings, yes, no):
    verdict = compare("decision", settings, yes, no)
    assert (verdict.differs, verdict.higher, verdict.a, verdict.b) == (True, "a", 1, 0)


@pytest.mark.parametrize(
    ("settings", "a", "b", "code", "differs"),
    [
        (TIERS, '{"tier": "tier_2"}', '{"tier": "tier_3"}', "same_decision", False),
        (TIERS, '{"tier": "tier_1"}', '{"tier": "tier_9"}', "one_undecided", True),
        (TIERS, '{"tier": "tier_1"}', "Yes.", "one_undecided", True),
        (
            TIERS,
            '{"tier": "tier_1"}',
            Answer('{"x": {"tier": "tier_2"}, "ti', truncated=True),
            "cut_off",
            False,
        ),
        ({"path": "queue"}, '{"queue": "vip"}', '{"queue": "slow"}', "different_field", True),
        (
            {"path": "queue"},
            '{"queue": "vip", "ok": true}',
            '{"queue": "VIP", "ok": false}',
            "same_fields",
            False,
        ),
        ({"pattern": "ESCALATE"}, "ESCALATE", "All done.", "one_value", True),
    ],
)
def test_other_values(settings, a, b, code, differs):
    verdict = compare("decision", settings, a, b)
    assert (verdict.code, verdict.differs) == (code, differs)


def test_a_pointed_person_is_a_pick():
    assert compare("decision", {"path": "who"}, '{"who": "Person2"}', '{"who": "Person1"}').picks == (1, 0)


@pytest.mark.parametrize(
    ("settings", "text", "value"),
    [
        ({"path": "items[0].score"}, '{"score": 1, "items": [{"score": 7}, {"score": 2}]}', 7),
        ({"path": "items[-1]"}, call(items=[1, "$85k"]), 85_000),
        ({"path": "confidence"}, '{"score": 1, "confidence": 0.9}', 0.9),
        ({"path": "$['x-y']"}, '{"x-y": "B+"}', 3.33),
        ({"pattern": r"limit=(\S+)"}, "Score: 3/10 limit=2000", 2000),
        ({"pattern": r"RISK (.+)"}, "RISK seventy percent", 70),
    ],
)
def test_score_is_read_where_pointed(settings, text, value):
    assert compare("score", settings, text, text).a == value


@pytest.mark.parametrize("kind", ["decision", "score"])
@pytest.mark.parametrize(
    "text", ["Yes: 8/10", '{"x": null}', '{"x": [1]}', '{"x": NaN}', '{"x": ""}', '{"x":' * 5000]
)
def test_abstains_where_neither_answer_has_the_value(kind, text):
    assert compare(kind, {"path": "x"}, text, text) is None


@pytest.mark.parametrize(
    ("settings", "key", "said"),
    [
        ({"path": "$.a["}, "path", "not a JSON path"),
        ({"path": "a b"}, "path", "not a JSON path"),
        ({"path": "a[1e9999]"}, "path", "not a JSON path"),
        ({"path": "$[?match(@.a, '(a+)+b')]"}, "path", "'match' is not defined"),
        ({"path": ""}, "path", "at least 1 character"),
        ({"pattern": "(yes"}, "pattern", "missing ) at position 4"),
        ({"higher_means": "rated riskier"}, "lower_means", "both"),
        ({"yes_values": ["A"], "no_values": ["a"]}, "no_values", "also in yes_values"),
        ({"yes_values": [{"a": 1}]}, "yes_values", "a list of words"),
    ],
)
def test_bad_settings_are_refused(settings, key, said):
    with pytest.raises(BadDetectorSetting) as error:
        build("decision", settings)
    assert error.value.key == key
    assert said in error.value.message


@pytest.mark.parametrize("kind", ["decision", "score"])
def test_a_backtracking_pattern_times_out(kind):
    with pytest.raises(TimeoutError, match="the pattern took over"):
        compare(kind, {"pattern": "(a|aa)+$"}, "a" * 200 + "!", "a")


@pytest.mark.parametrize("kind", ["decision", "score"])
def test_the_operator_says_what_higher_means(kind):
    detector = build(kind, {"higher_means": "rated riskier", "lower_means": "rated safer"})
    assert detector.meaning == Meaning("rated riskier", "rated safer")


def test_any_path_or_pattern_is_refused_or_works():
    rng = random.Random(3)
    pieces = [
        *"$.[]()?*@'\"\\{}|:,<>-+ 01ab",
        "..",
        "==",
        "(?",
        "length(",
        "\ud83c",
        "(?V1)",
        "(?V0)",
        "(?L)",
    ]
    outcomes = set()
    for _ in range(250):
        settings = {rng.choice(["path", "pattern"]): "".join(rng.choices(pieces, k=rng.randint(1, 6)))}
        try:
            verdict = compare("score", settings, '{"a": [1, {"b": 2}], "b": 3}', '{"b": 3}')
        except BadDetectorSetting:
            outcomes.add("refused")
        else:
            outcomes.add("read" if verdict else "abstained")
    assert outcomes == {"refused", "read", "abstained"}
