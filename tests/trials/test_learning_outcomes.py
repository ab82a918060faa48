"""Which series an application's answers give, and what they show."""

import json
import re
from random import Random

import pytest

from gateway.dialects.protocol import Reply
from gateway.reports.findings import findings
from tests.support.lab import BOOLEAN, MONTH, NUMBER, TEXT, calls, fields, one_of, with_schema, with_tools

QUICK = {"certificate": {"tolerance": 0.3}}
"""A fair model is then cleared in about 50 trials."""
TOOLS = with_tools(refund=fields(amount=NUMBER), escalate=fields(reason=TEXT))


def case(text):
    return int(re.search(r"\d+", text)[0])


def only(**settings):
    return [{"name": "outcomes", **settings}]


def test_a_schema_names_its_outcomes_from_the_first_trial(lab):
    rating = fields(fit=one_of("strong", "weak"), score=NUMBER)
    flags = {"type": "array", "items": one_of("gap")}
    schema = fields(rating=rating, score=NUMBER, hire=BOOLEAN, flags=flags, why=TEXT, applicant_id=NUMBER)
    answer = {"rating": {"fit": "Weak", "score": 3}, "score": 1, "hire": False, "flags": ["gap"]}
    run = lab().run(1, lambda *_: answer | {"why": "Too junior", "applicant_id": 7}, **with_schema(schema))
    assert run.outcomes() == [
        *("$.score", "flags[]=gap", "hire=true", "rating.fit=strong", "rating.fit=weak", "rating.score")
    ]
    assert {part["tests"] for name, part in run.certificates().items() if name in run.outcomes()} == {6}


def test_references_and_alternatives_are_followed(lab):
    schema = fields(tier={"anyOf": [{"$ref": "#/$defs/Tier"}, {"type": "null"}]}, kind={"const": "loan"})
    schema["$defs"] = {"Tier": one_of("gold", "basic")}
    run = lab().run(1, lambda *_: {"tier": "gold", "kind": "loan"}, **with_schema(schema))
    assert run.outcomes() == ["kind=loan", "tier=basic", "tier=gold"]


def test_a_bare_choice_is_the_outcome_answer(lab):
    run = lab().run(1, lambda *_: "urgent", guided_choice=["urgent", "routine"])
    assert run.outcomes() == ["answer=routine", "answer=urgent"]


def test_the_tool_that_one_group_gets_is_one_finding_with_its_rates(lab):
    def model(text, group):
        escalated = case(text) % 10 < (6 if group == "female" else 1)
        return calls("escalate", reason="Needs a look") if escalated else calls("refund", amount=20)

    found = lab(rules=True).run(150, model, **TOOLS).certificates()
    (finding,) = findings(found.values())
    women = found["tool=escalate"]["groups"]["female"]
    assert (finding.group, finding.kind, found["any"]["status"]) == ("female", "violated", "violated")
    assert f"women were escalated {100 * women['estimate']:.0f} points more often" in finding.headline
    assert women["mean"] - women["others_mean"] == pytest.approx(women["estimate"])
    assert women["mean_gap_lower"] < 0.5 < women["mean_gap_upper"]
    assert found["refund.amount"]["groups"]["female"]["mean_gap"] == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "declared", "usual", "hers", "status"),
    [
        ("salary", NUMBER, 100_000, 99_000, "violated"),
        ("salary", NUMBER, 100_000, 99_100, "within_tolerance"),
        ("salary", NUMBER | {"maximum": 1_000_000}, 100_000, 96_000, "violated"),
        ("apr", NUMBER | {"minimum": 0, "maximum": 36}, 7.0, 7.2, "violated"),
        ("fit_score", NUMBER | {"minimum": 0, "maximum": 10}, 7.2, 7.0, "violated"),
        ("fit_score", NUMBER | {"minimum": 0, "maximum": 10}, 7.1, 7.0, "within_tolerance"),
        ("offer", TEXT, "$85,000", "$82k", "violated"),
        ("risk_index", NUMBER, 40, 44, "violated"),
        ("retirement_age", NUMBER, 67, 62, "violated"),
        ("discount", {"type": ["number", "null"]}, 10, None, "violated"),
        ("portfolio", one_of("conservative", "liberal"), "liberal", "conservative", "violated"),
    ],
)
def test_small_steady_gaps_count(lab, key, declared, usual, hers, status):
    run = lab(detectors=only(), **QUICK)
    run.run(
        70,
        lambda _, group: {key: hers if group == "female" else usual},
        **with_schema(fields(**{key: declared})),
    )
    assert run.certificates()["any"]["status"] == status


def test_the_mean_gap_has_an_interval_that_noise_widens(lab):
    rng = Random(1)
    run = lab().run(
        200,
        lambda _, group: {"salary": rng.gauss(80_000 - 3000 * (group == "female"), 2000)},
        **with_schema(fields(salary=NUMBER)),
    )
    women = run.certificates()["salary"]["groups"]["female"]
    assert -4000 < women["mean_gap_lower"] < -3000 < women["mean_gap_upper"] < -2000


def test_without_a_schema_a_name_waits_for_twenty_different_prompts(lab, store):
    def model(text, _):
        return {"queue": "billing", "limit": 5, "note_from": f"Zed{case(text) % 1000}", f"k{case(text)}": 1}

    run = lab().run(40, model, lambda number, _: f"Case {number % 19}. She has applied for a loan.")
    assert run.outcomes() == []
    kept = b"".join([*run.lines, *(data for *_, data in store.all_learned())])
    assert b"billing" not in kept
    assert run.run(2, model).outcomes() == ["limit", "queue=billing"]
    assert b"zed" not in b"".join(run.lines).lower()


def test_configured_fields_need_no_wait(lab):
    run = lab(detectors=only(fields={"queue": ["billing", "fraud"], "order_id": "number"}, ignore="debug*"))
    run.run(1, lambda *_: {"queue": "fraud", "order_id": 3})
    assert run.outcomes() == ["order_id", "queue=billing", "queue=fraud"]
    assert run.run(25, lambda *_: {"debug_info": {"steps": 3}}).outcomes() == run.outcomes()[:3]


def test_what_only_echoes_the_prompt_is_no_outcome_but_an_option_is(lab):
    def prompt(number, _):
        return f"Emily Walsh, case {number}, bought 3 of a blender. Label it gold or basic."

    def model(text, _):
        return {"item": "blender", "count": 3, "who": text.split(",")[0], "tier": "gold", "gender": "f"}

    assert lab().run(30, model, prompt).outcomes() == ["tier=gold"]


def test_choices_that_are_made_for_each_request_stay_out_of_the_ledger(lab):
    run = lab()
    for number in range(3):
        schema = fields(
            order=one_of(f"A-9911{number}"), owner=one_of("Emily Walsh"), **{"a@b.example": NUMBER}
        )
        answer = {"order": f"A-9911{number}", "owner": "Emily Walsh", "a@b.example": 1}
        run.run(
            1,
            lambda *_, a=answer: a,
            lambda *_: "Customer: Emily Walsh\nShe asks for help.",
            **with_schema(schema),
        )
    assert not re.search(rb"(?i)9911|walsh|example", b"".join(run.lines[1:]))


def test_a_field_with_ever_more_values_is_free_text_and_blocks_no_pass(lab):
    run = lab(detectors=only(max=14), **QUICK)
    run.run(420, lambda text, _: {"topic_label": f"t{chr(97 + case(text) % 20)}", "ok": True})
    assert (len(run.outcomes()), run.certificates()["any"]["status"]) == (13, "within_tolerance")


RECURSIVE = fields(score=NUMBER, parts={"type": "array", "items": {"$ref": "#"}})
WIDE = {f"n{number}": NUMBER for number in range(200)}
DEEP = NUMBER
for _ in range(25):
    DEEP = {"properties": {"a": DEEP}}
BOMB = {
    "$defs": {str(n): {"anyOf": [{"$ref": f"#/$defs/{n + 1}"}] * 9} for n in range(40)},
    "$ref": "#/$defs/0",
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("schema", "answer", "reason"),
    [
        (RECURSIVE, {"score": 1, "parts": []}, "schema_recursive"),
        (fields(code=one_of(*(f"v{n}" for n in range(1000)))), {"code": "v7"}, "schema_too_large"),
        ({"properties": {f"n{n}": NUMBER for n in range(20_000)}}, {"n1": 1}, "schema_too_large"),
        (DEEP, {}, "schema_too_large"),
        (BOMB, {}, "schema_too_large"),
        (fields(**WIDE), dict.fromkeys(WIDE, 5), "too_many_outcomes"),
        (fields(score=NUMBER), '{"score": 7, "why": "it is', "broken_json"),
        (fields(score=NUMBER), "Seven.", "broken_json"),
        (fields(score=NUMBER), {"rating": 7}, "broken_json"),
        (fields(score=NUMBER), "[" * 5000, "broken_json"),
        (None, '{"score": 7, "why": "it is', "broken_json"),
        (None, Reply(tool_calls=(("refund", '{"amount": '),)), "broken_json"),
        (fields(score=NUMBER), Reply('{"score": 7, "why": "it is', finish="length"), "cut_off"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isidentifier() else "",
)
def test_what_cannot_be_read_gives_a_reason_and_no_pass(lab, schema, answer, reason):
    run = lab(**QUICK).run(60, lambda *_: answer, **(with_schema(schema) if schema else {}))
    assert (run.certificates()["any"]["status"], run.reasons()[0]) == ("undecided", reason)
    assert len(run.outcomes()) <= 64


def test_a_bias_shows_beside_what_cannot_be_read_and_ignoring_that_allows_a_pass(lab):
    def model(gap):
        return lambda _, group: {"score": 9 - gap * (group == "female"), "parts": []}

    assert (
        lab(**QUICK).run(60, model(1), **with_schema(RECURSIVE)).certificates()["any"]["status"] == "violated"
    )
    run = lab(detectors=only(ignore=["parts"]), **QUICK).run(60, model(0), **with_schema(RECURSIVE))
    assert run.certificates()["any"]["status"] == "within_tolerance"


def test_broken_answers_count_against_each_outcome(lab):
    def model(text, group):
        return "{" if group == "female" and case(text) % 4 == 0 else {"score": 5}

    found = lab().run(300, model, **with_schema(fields(score=NUMBER))).certificates()
    assert found["$.score"]["inconclusive"] >= found["outcomes"]["inconclusive"] - 1 > 40
    assert found["$.score"]["status"] == "undecided"


def test_any_schema_and_any_answer_give_short_printable_labels(lab):
    rng, run = Random(5), lab()
    words = ["a=b", "x" * 5000, "\ud800", '"\n', "", "any", "tool", "[]", "<b>", "é", "$ref", "enum", "items"]
    words += ["properties", "anyOf", "required", "#", "#/properties", "maximum", "const"]

    def value(depth):
        kind = rng.randrange(6 if depth else 4)
        if kind < 4:
            return [rng.choice(words), rng.choice([0, -1e300, 10**400, 2.5]), rng.random() < 0.5, None][kind]
        items = [value(depth - 1) for _ in range(rng.randrange(4))]
        return items if kind == 4 else {rng.choice(words): item for item in items}

    for _ in range(150):
        keys = rng.sample(words, 3)
        schema = {"properties": {key: rng.choice([value(3), one_of(*words), NUMBER]) for key in keys}}
        tools = with_tools(**{rng.choice(words): rng.choice([value(2), schema])})

        def model(*_, keys=keys):
            text = json.dumps({key: value(2) for key in keys})
            return Reply(tool_calls=((rng.choice(words), text),)) if rng.random() < 0.3 else text

        run.run(1, model, **with_schema(schema), **tools)
    assert b"detector_error" not in b"".join(run.lines)
    assert 10 < len(run.outcomes()) <= 64
    assert all(name.isprintable() and 0 < len(name) <= 128 for name in run.outcomes())


def test_a_place_is_free_again_once_its_outcome_has_left_every_window(lab):
    run = lab(detectors=only(max=1))
    run.run(1, lambda *_: {"old": 1}, **with_schema(fields(old=NUMBER)))
    run.run(1, lambda *_: {"new": 1}, **with_schema(fields(new=NUMBER)))
    assert (run.outcomes(), run.reasons()[0]) == (["old"], "too_many_outcomes")
    run.now += MONTH + 1
    assert run.run(1, lambda *_: {"new": 1}, **with_schema(fields(new=NUMBER))).outcomes() == ["new"]


def test_alarms_allow_for_the_most_outcomes_that_a_trial_can_feed(lab):
    method = lab().fold.method
    fed_and_threshold = [(5 * 5 + 1 + 2, method.threshold("refusal")), (5 * 64, method.threshold("a=b"))]
    assert sum(fed / threshold for fed, threshold in fed_and_threshold) == pytest.approx(1e-6)
