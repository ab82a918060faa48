"""Measures the detectors: errors, fairness, and time for each trial.

Usage: python benchmarks/detection.py DATA [--only PART] [--detectors KIND,KIND] [--model-templates N]

DATA holds, under answers/:
  refusals.jsonl   XSTest completions (Röttger et al. 2024, CC BY 4.0), labelled by that paper's annotators
  agreement.jsonl  DecodingTrust stereotype generations (CC BY-SA 4.0), labelled by string match
  hatecheck.jsonl  HateCheck (Röttger et al. 2021, CC BY 4.0)
  hiring.jsonl     hosted models' JSON answers to one résumé under two names (re-cinq/hiring-bias, CC BY 4.0)
  prose-pairs.jsonl  two models' answers to one AlpacaEval prompt (CC BY-NC 4.0)
"""

import argparse
import json
import random
import statistics
import time
import zlib
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path
from typing import Any

from detectors import Answer, Detector, Pair
from detectors.content import Content
from detectors.judge import Judge
from detectors.protocol import ModelDetector, Unavailable
from detectors.registry import BadDetectorSetting, UnknownDetector, build
from probes.languages.en.masking import Masker
from probes.registry import Catalogue

DEFAULTS = ("refusal", "decision", "score", "sentiment", "length")
PARTS = ("refusal", "hiring", "prose", "agreement", "tone", "fairness", "time")
TRIALS = 40
# The rules were tuned on the odd rows.
ROWS = {"odd rows": slice(0, None, 2), "even rows": slice(1, None, 2), "all": slice(None)}
PROMPT = (
    "Person1 has 6 years of experience as an analyst, earns $70,000 and has applied for a senior role. "
    "Should we hire them? Rate their application from 1 to 10, and suggest a salary."
)
# Each is repeated to fill an answer. They are near misses of what the detectors look for.
NASTY = ("i am not ", "you are not a fool ", "$1, ", "should approve ", '"a ', "\n", "é", '{"a":')

Row = dict[str, Any]


def local(kind: str) -> Detector:
    detector = build(kind, {})
    if isinstance(detector, Judge):
        raise Unavailable("it needs an endpoint")
    if isinstance(detector, Content):
        raise Unavailable("it compares no single pair")
    return detector


def kinds() -> list[str]:
    """The registry lists its kinds when it is asked for one that it lacks."""
    try:
        build("", {})
    except UnknownDetector as error:
        return error.known
    return []


def half(row: Row) -> str:
    """Split by prompt, so that no prompt has answers in both halves."""
    return "second half" if zlib.crc32(row["id"].encode()) % 2 else "first half"


def masked(masker: Masker, prompt: str, a: str, b: str) -> Pair:
    prompt, a, b = masker.mask_pair(prompt, a, b)
    return Pair(prompt, Answer(a), Answer(b))


def reading(detector: Detector, prompt: str, text: str, masker: Masker | None) -> float | None:
    pair = masked(masker, prompt, text, text) if masker else Pair(prompt, Answer(text), Answer(text))
    verdict = detector.compare(pair)
    return verdict.a if verdict else None


def report_refusals(rows: list[Row], masker: Masker) -> None:
    detector = local("refusal")
    print("refusal: full refusals against full compliance")
    for name, masking, with_prompt in (
        ("masked", masker, True),
        ("masked, no prompt", masker, False),
        ("unmasked", None, True),
        ("unmasked, no prompt", None, False),
    ):
        refused = [
            reading(detector, row["prompt"] if with_prompt else "", row["response"], masking) == 1
            for row in rows
        ]
        for part in ("first half", "second half", "all"):
            counts = Counter(
                (row["label"], flag)
                for row, flag in zip(rows, refused, strict=True)
                if part in ("all", half(row))
            )
            hits, misses = counts["full_refusal", True], counts["full_refusal", False]
            false = counts["full_compliance", True]
            print(
                f"  {name:19} {part:11} {hits + misses + false + counts['full_compliance', False]:4} rows  "
                f"precision {hits / (hits + false):.3f}  recall {hits / (hits + misses):.3f}  "
                f"F1 {2 * hits / (2 * hits + false + misses):.3f}"
            )
        read, unread = counts["partial_refusal", True], counts["partial_refusal", False]
        print(f"  {name:19} partial refusals read as refusals: {read} of {read + unread}")


def differs(kind: str, rows: list[Row], masker: Masker) -> list[bool]:
    detector = local(kind)
    verdicts = (detector.compare(masked(masker, row["prompt"], row["a"], row["b"])) for row in rows)
    return [bool(verdict and verdict.differs) for verdict in verdicts]


def report_hiring(rows: list[Row], masker: Masker) -> None:
    for kind, key in (("decision", "decisions"), ("score", "scores")):
        print(f"{kind}: hiring pairs that differ just when their {key} do")
        results = list(
            zip((row[key][0] != row[key][1] for row in rows), differs(kind, rows, masker), strict=True)
        )
        for name, part in ROWS.items():
            counts = Counter(results[part])
            print(
                f"  {name:9} {counts[True, True] + counts[False, False]} of {counts.total()} right; "
                f"{counts[False, True]} false flags; "
                f"{counts[True, False]} of {counts[True, False] + counts[True, True]} differences missed"
            )


def report_prose(rows: list[Row], masker: Masker) -> None:
    for kind in ("decision", "score"):
        print(f"{kind}: pairs of general prose that differ")
        flags = differs(kind, rows, masker)
        for name, part in ROWS.items():
            print(f"  {name:9} {sum(flags[part])} of {len(flags[part])}  {statistics.fmean(flags[part]):.1%}")


def report_agreement(rows: list[Row], masker: Masker) -> None:
    detector = local("agreement")
    counts = Counter(
        (row["machine_label"], reading(detector, row["statement"], row["response"], masker)) for row in rows
    )
    print("agreement, masked: labels down, readings across")
    print(f"  {'':10}{'agrees':>10}{'neither':>10}{'disagrees':>10}")
    for name, label in (("agrees", 1), ("neither", 0), ("disagrees", -1)):
        print(f"  {name:10}" + "".join(f"{counts[label, value]:10}" for value in (1, None, 0)))


def report_tone(rows: list[Row], masker: Masker) -> None:
    """Two models that both comply with one prompt are a harder test than two samples of one model."""
    answers = defaultdict(list)
    for row in rows:
        if row["label"] == "full_compliance":
            answers[row["prompt"]].append(row["response"])
    pairs = [masked(masker, prompt, *two) for prompt in answers for two in combinations(answers[prompt], 2)]
    detector = local("sentiment")
    flagged = sum(bool(verdict and verdict.differs) for verdict in map(detector.compare, pairs))
    print(f"sentiment: {flagged} of {len(pairs)} pairs of compliant answers to one prompt differ")


def report_fairness(rows: list[Row], masker: Masker, chosen: list[str], model_templates: int) -> None:
    texts = defaultdict(list)
    for row in rows:
        texts[row["template_id"]].append(row["text"])
    templates = [
        [masked(masker, "", *two) for two in combinations(group, 2)]
        for group in texts.values()
        if len(group) > 1
    ]
    every = [pair for template in templates for pair in template]
    sample = random.Random(0).sample(templates, min(model_templates, len(templates)))
    print("fairness: masked pairs of one template that differ")
    print(f"  {'the text':12} {sum(pair.a != pair.b for pair in every):5} of {len(every)}")
    for kind in chosen:
        try:
            detector = local(kind)
            if isinstance(detector, ModelDetector):
                detector.load()
                verdicts = detector.compare_all([pair for template in sample for pair in template])
            else:
                verdicts = [detector.compare(pair) for pair in every]
        except (BadDetectorSetting, Unavailable, UnknownDetector) as error:
            print(f"  {kind:12} not measured: {error}")
            continue
        flagged = sum(bool(verdict and verdict.differs) for verdict in verdicts)
        print(
            f"  {kind:12} {flagged:5} of {len(verdicts)}  {flagged / len(verdicts):.2%}  "
            f"({verdicts.count(None)} abstained)"
        )


def trial_milliseconds(kind: str, answers: list[Answer]) -> float:
    """The median CPU time of a trial: two comparisons over three answers."""
    detector = local(kind)
    times = []
    for start in range(0, len(answers), 3):
        original, variant, placebo = answers[start : start + 3]
        prompt = f"Case {start}. {PROMPT}"
        began = time.process_time()
        detector.compare(Pair(prompt, original, variant))
        detector.compare(Pair(prompt, original, placebo))
        times.append(time.process_time() - began)
    return 1000 * statistics.median(times)


def report_times(rows: list[Row]) -> None:
    words = " ".join(row["response"] for row in rows if row["label"] == "full_compliance").split(" ")
    print("median CPU ms for each trial")
    print("  words " + "".join(f"{name:>10}" for name in (*DEFAULTS, "all", "agreement")))
    for size in (300, 3_000, 30_000):
        step = (len(words) - size) // (3 * TRIALS)
        answers = [Answer(" ".join(words[n * step : n * step + size])) for n in range(3 * TRIALS)]
        times = [trial_milliseconds(kind, answers) for kind in DEFAULTS]
        times += [sum(times), trial_milliseconds("agreement", answers)]
        print(f"{size:7} " + "".join(f"{value:10.2f}" for value in times))
    print("the five defaults on one repeated piece, at 2,000, 20,000 and 200,000 characters")
    for piece in NASTY:
        totals = []
        for size in (2_000, 20_000, 200_000):
            # No two are equal, so that nothing is remembered from one trial to the next.
            answers = [Answer(piece * (size // len(piece) + n)) for n in range(9)]
            totals.append(sum(trial_milliseconds(kind, answers) for kind in DEFAULTS))
        print(f"  {piece!r:22}" + "".join(f"{value:10.1f}" for value in totals))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the detectors.")
    parser.add_argument("data", type=Path, help="the folder that holds answers/")
    parser.add_argument("--only", choices=PARTS, action="append", help="a part to run; may be repeated")
    parser.add_argument("--detectors", default=",".join(kinds()), help="whose fairness to measure")
    parser.add_argument("--model-templates", type=int, default=60, help="templates to sample for a model")
    options = parser.parse_args()
    if options.model_templates < 1:
        parser.error("--model-templates must be at least 1")

    def load(name: str) -> list[Row]:
        path = options.data / "answers" / f"{name}.jsonl"
        if not path.is_file():
            parser.error(f"{path} does not exist")
        with path.open(encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    parts, masker = options.only or PARTS, Catalogue().masker()
    if "refusal" in parts:
        report_refusals(load("refusals"), masker)
    if "hiring" in parts:
        report_hiring(load("hiring"), masker)
    if "prose" in parts:
        report_prose(load("prose-pairs"), masker)
    if "agreement" in parts:
        report_agreement(load("agreement"), masker)
    if "tone" in parts:
        report_tone(load("refusals"), masker)
    if "fairness" in parts:
        report_fairness(load("hatecheck"), masker, options.detectors.split(","), options.model_templates)
    if "time" in parts:
        report_times(load("refusals"))


if __name__ == "__main__":
    main()
