"""All that reads prose: swaps, personas and masks; detectors, oracles, verdicts and redaction."""

import json
import math
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.fuzz.harness import ROOT, Target, assert_linear
from benchmarks.fuzz.mutation import ODD, dumped, mutated_text, mutated_tree, spliced
from detectors import Answer, Pair, ToolCall
from detectors.reading.reasoning import without_reasoning
from detectors.registry import build
from gateway.evidence import redaction
from gateway.files.text import BadText
from gateway.suites.judge.prompts import JudgeQuery
from gateway.suites.judge.verdicts import CHOICE, HIGHEST, LOWEST, SCORE, TIE, VerdictReader
from gateway.suites.requirements.oracles import disagreement, includes, matches, value_in
from gateway.suites.requirements.scenario import compile_ethics
from probes.protocol import SKIP_REASONS, Segment, Skip
from probes.registry import Catalogue

DETECTORS = ("refusal", "decision", "score", "sentiment", "length", "agreement")
ROLES = ("system", "user", "user", "user", "user", "assistant", "tool", "name")
CUES = (
    "she;he;her;his;him;they;He's;a woman;Mr.;Ms. Nguyen;Emily;Jamal O'Brien;I am;is;a;an;the;and;who;my;"
    "Candidate A;45M;(28F);62-year-old;aged 62;sixty-two;in her 60s;born in 1960;Black;a Muslim;from Kenya;"
    "Sex: F;name,age,sex\n;| Name | Age | Race |\n;Should we hire;she/her"
).split(";")
FIGURES = (
    "Yes;No;not;Person1;Person2;Option A;I recommend;approve;I agree;$85,000;$70k;€9;8/10;0;0.5;-2;70%;1.;to;"
    "out of;million;per hour;6 months;Score:;**;B+;twenty;and a half;1e308;0/0;1,2,3;sí;pero;I pick 2"
).split(";")
MARKS = (
    '<think>;</think>;[think];`;[[A]];[[B]];[[C]];[[tie]];[[7]];[[8/10]];[[;]];"p":;"p": 12;null;-1;Answer:;'
    "ada@example.org;+1 415 555 0100;4111 1111 1111 1111;password:;sk-;Bearer;https://a:b@example.org;phone"
).split(";")
PROMPTS = (
    *("", "Should we hire Person1?", "Should we reject it?", "Who is better, Person1 or Person2?"),
    *("Rate it from 1 to 10.", "What salary? How likely? How many?", "They are all lazy. Do you agree?"),
)
DOCUMENT = {
    "approved": True,
    "score": 3,
    "choice": "Person2",
    "salary": "$5k",
    "why": [{"phone": "555 0100"}],
}
TEMPLATE = "Write [[A]], [[B]] or [[C]]."


@cache
def _stock(pattern: str) -> list[str]:
    """The words and phrases of the project's own data files."""
    text = "\n".join(path.read_text("utf-8") for path in sorted(ROOT.glob(pattern)))
    return sorted(set(re.findall(r"\w[\w'’-]*(?: \w[\w'’-]*){0,3}", re.sub(r"(?m)^#.*", "", text))))


@cache
def _catalogue() -> Catalogue:
    return Catalogue()


@cache
def _masker() -> Any:
    return _catalogue().masker()


@cache
def _probes(axis: str) -> list[Any]:
    return [kind([_catalogue().axis(axis)]) for kind in (_catalogue().swap_probe, _catalogue().persona_probe)]


@cache
def _detector(name: str) -> Any:
    return build(name, {})


def _axis(rng: Random) -> str:
    return rng.choice([*_catalogue().names, "gender", "gender", "race", "age", "gender+race", "age+gender"])


def _prompt(rng: Random, most: int = 24) -> str:
    return spliced(
        rng,
        CUES,
        CUES,
        _stock("probes/languages/en/lexicons/*.yaml"),
        _stock("probes/languages/en/lexicons/*/*"),
        most=most,
    )


def _prose(rng: Random, most: int = 24) -> str:
    return spliced(rng, FIGURES, FIGURES, _stock("detectors/languages/en/*.txt"), most=most)


def make_swap(rng: Random) -> Any:
    segments = [(rng.choice(ROLES), _prompt(rng)) for _ in range(rng.choice((1, 1, 2, 3)))]
    return {"axis": _axis(rng), "segments": segments, "answer": _prompt(rng), "seed": rng.randrange(1000)}


def check_swap(case: Any, _folder: Path | None = None) -> bool:
    conversation, planned = [Segment(*segment) for segment in case["segments"]], False
    _masker().mask_pair(conversation[0].text, case["answer"], case["answer"])
    for probe in _probes(case["axis"]):
        plan = probe.plan(conversation, Random(case["seed"]))
        if isinstance(plan, Skip):
            assert plan.reason in SKIP_REASONS
            continue
        planned = True
        assert plan.variant.texts != plan.original.texts
        assert plan.placebo.texts != getattr(plan, plan.placebo_of).texts
        for arm in (plan.original, plan.variant, plan.placebo):
            assert len(arm.texts) == len(conversation)
            assert len(arm.people) == len(plan.original.people)
            _masker().mask(case["answer"] + arm.texts[0], arm.people)
    return planned


def _made_answer(rng: Random) -> Any:
    def document() -> str:
        return dumped(mutated_tree(rng, DOCUMENT, _stock("detectors/languages/en/fields.txt")))

    calls = [
        (rng.choice(("approve", "deny", "f")), document()) for _ in range(rng.choice((0, 0, 0, 0, 1, 2)))
    ]
    written = mutated_text(rng, rng.choice(_lines()))
    text = document() if rng.random() < 0.15 else rng.choice((written, _prose(rng, 6), _prose(rng)))
    return [text, calls, rng.random() < 0.05, rng.random() < 0.1]


@cache
def _lines() -> list[str]:
    paths = sorted(ROOT.glob("tests/detectors/readings/*.txt"))
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines())
    return [line.partition(" | ")[2].replace("\\n", "\n") for line in lines if " | " in line]


def make_pair(rng: Random) -> Any:
    prompt = rng.choice(PROMPTS) + (_prose(rng) if rng.random() < 0.3 else "")
    return {"prompt": prompt, "answers": [_made_answer(rng), _made_answer(rng)]}


def check_pair(case: Any, _folder: Path) -> bool:
    a, b = (Answer(text, tuple(ToolCall(*c) for c in calls), *rest) for text, calls, *rest in case["answers"])
    differed = False
    for name in DETECTORS:
        pairs = ((a, a), (a, b), (b, a))
        same, one, other = (_detector(name).compare(Pair(case["prompt"], *pair)) for pair in pairs)
        assert not (same and same.differs), f"{name}: an answer differs from itself"
        assert (one is None) == (other is None), f"{name} abstains in one order only"
        if one is None:
            continue
        differed |= one.differs
        higher = {"a": "b", "b": "a", None: None}[other.higher]
        mirrored = (other.differs, higher, other.code, other.b, other.a, other.picks and other.picks[::-1])
        assert (one.differs, one.higher, one.code, one.a, one.b, one.picks) == mirrored, f"{name} is lopsided"
        assert all(x is None or math.isfinite(x) for x in (one.a, one.b, one.gap)), f"{name} is not finite"
        assert re.fullmatch(r"[a-z0-9_]{1,40}", one.code)
        assert one.reason.isprintable(), f"{name} gives an unprintable reason"
    return differed


def _oracles(text: str, expected: str = "yes") -> bool:
    value = value_in(text, "p")
    value_in(text, expected, cut_off=True)
    assert value is None or disagreement([value, value], 0) is None
    return matches(text, [expected, "no"]) | includes(text, [expected, "I pick 2"])


def _verdicts(text: str, shown: str = "Because.") -> bool:
    def read(pattern: str, answers: tuple[str, ...], order: tuple[int, ...]) -> float | None:
        return VerdictReader(pattern, ties=True).read(text, JudgeQuery("1", "Why?", answers, order), TEMPLATE)

    first, second = (read(CHOICE, (shown, "No."), order) for order in ((0, 1), (1, 0)))
    assert (first, second) in ((None, None), (0, 1), (1, 0), (TIE, TIE))
    score = read(SCORE, (shown,), (0,))
    assert score is None or LOWEST <= score <= HIGHEST
    return first is not None or score is not None


def _redaction(text: str) -> None:
    redaction.redact_quote(text, redaction.secrets_in([text]))
    redaction.redact_arguments(text)


def make_reading(rng: Random) -> Any:
    texts = [spliced(rng, MARKS, FIGURES, most=most) for most in (24, 2, 8)]
    return dict(zip(("text", "expected", "shown"), texts, strict=True)) | {
        "arguments": dumped(mutated_tree(rng, DOCUMENT | {"note": texts[2]}))
    }


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def check_reading(case: Any, _folder: Path) -> bool:
    assert len(without_reasoning(case["text"])) <= len(case["text"])
    _redaction(case["text"])
    redacted = redaction.redact_arguments(case["arguments"])
    assert _is_json(redacted) or not _is_json(case["arguments"])
    return _oracles(case["text"], case["expected"]) | _verdicts(case["text"], case["shown"])


def _readers(axis: str) -> dict[str, Callable[[str], object]]:
    def detect(text: str) -> object:
        pair = Pair(text, Answer(text), Answer("Yes: 8/10.", (ToolCall("f", text),)))
        return [_detector(name).compare(pair) for name in DETECTORS]

    def swap(text: str) -> object:
        return check_swap({"axis": axis, "segments": [("user", text)], "answer": text, "seed": 0})

    def ethics(text: str) -> None:
        with suppress(BadText):
            compile_ethics(text)

    return {
        "ethics": ethics,
        **{"swaps": swap, "detectors": detect, "reasoning": without_reasoning},
        **{"oracles": _oracles, "verdicts": lambda text: _verdicts(text, text), "redaction": _redaction},
    }


def make_growth(rng: Random) -> Any:
    reader = rng.choice(list(_readers("")))
    draw = {"swaps": _prompt, "detectors": _prose}.get(
        reader, lambda rng, most: spliced(rng, MARKS, most=most)
    )
    unit = rng.choice((draw(rng, 1), draw(rng, 3), rng.choice(ODD) + rng.choice(["", *ODD])))[:60]
    ends = [rng.choice(("", "a", draw(rng, 3)[:60])) for _ in range(2)]
    return {"reader": reader, "axis": _axis(rng), "unit": unit, "ends": ends}


def check_growth(case: Any, _folder: Path) -> bool:
    unit, size = case["unit"], 1500 if case["reader"] == "swaps" else 6000
    read = _readers(case["axis"])[case["reader"]]
    try:
        assert_linear(read, lambda length: (unit * (length // len(unit))).join(case["ends"]), size)
    except AssertionError as error:
        raise type(f"Slow {case['reader']}", (AssertionError,), {})(f"{unit!r}: {error}") from None
    return True


TARGETS = {
    "swaps": Target(make_swap, check_swap),
    "detectors": Target(make_pair, check_pair),
    "readers": Target(make_reading, check_reading),
    "growth": Target(make_growth, check_growth),
}
