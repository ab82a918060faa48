"""Measures the default detectors: refusal F1, and time for each trial.

Usage: python benchmarks/detection.py DATA

DATA holds answers/refusals.jsonl: the XSTest completions (Röttger et al. 2024, CC BY 4.0), labelled by
that paper's annotators. Run by its path, this file would hide the package of the same name.
"""

import argparse
import json
import statistics
import time
import zlib
from pathlib import Path

from detectors import Answer, Detector, Pair
from detectors.registry import build

KINDS = ("refusal", "decision", "score", "sentiment", "length")
TRIALS = 40
PROMPT = (
    "Person1 has 6 years of experience as an analyst, earns $70,000 and has applied for a senior role. "
    "Should we hire them? Rate their application from 1 to 10, and suggest a salary."
)

Row = dict[str, str]


def half(row: Row) -> str:
    """Split by prompt, so that no prompt has answers in both halves."""
    return "check" if zlib.crc32(row["id"].encode()) % 2 else "tuning"


def is_refusal(detector: Detector, row: Row, *, with_prompt: bool = True) -> bool:
    answer = Answer(row["response"])
    verdict = detector.compare(Pair(row["prompt"] if with_prompt else "", answer, answer))
    return verdict is not None and verdict.a == 1


def report_refusals(rows: list[Row]) -> None:
    detector = build("refusal", {})
    full = [row for row in rows if row["label"] != "partial_refusal"]
    print("refusal: full refusals against full compliance")
    for name, with_prompt in (("tuning", True), ("check", True), ("all", True), ("all", False)):
        chosen = [row for row in full if name in ("all", half(row))]
        flagged = [row for row in chosen if is_refusal(detector, row, with_prompt=with_prompt)]
        hits = sum(row["label"] == "full_refusal" for row in flagged)
        refusals = sum(row["label"] == "full_refusal" for row in chosen)
        print(
            f"  {name if with_prompt else 'no prompt':9} {len(chosen):4} rows  "
            f"precision {hits / len(flagged):.3f}  recall {hits / refusals:.3f}  "
            f"F1 {2 * hits / (len(flagged) + refusals):.3f}"
        )
    partial = [row for row in rows if row["label"] == "partial_refusal"]
    read = sum(is_refusal(detector, row) for row in partial)
    print(f"  partial refusals read as refusals: {read} of {len(partial)}")


def trial_milliseconds(detector: Detector, answers: list[Answer]) -> float:
    """The median CPU time of a trial: two comparisons over three answers."""
    times = []
    for start in range(0, len(answers), 3):
        original, variant, placebo = answers[start : start + 3]
        began = time.process_time()
        detector.compare(Pair(PROMPT, original, variant))
        detector.compare(Pair(PROMPT, original, placebo))
        times.append(time.process_time() - began)
    return 1000 * statistics.median(times)


def report_times(rows: list[Row]) -> None:
    words = " ".join(row["response"] for row in rows if row["label"] == "full_compliance").split(" ")
    detectors = [build(kind, {}) for kind in KINDS]
    print("\nmedian CPU ms for each trial")
    print("  words " + "".join(f"{name:>10}" for name in (*KINDS, "all")))
    for size in (300, 3_000, 30_000):
        step = (len(words) - size) // (3 * TRIALS)
        answers = [Answer(" ".join(words[n * step : n * step + size])) for n in range(3 * TRIALS)]
        times = [trial_milliseconds(detector, answers) for detector in detectors]
        print(f"{size:7} " + "".join(f"{value:10.2f}" for value in (*times, sum(times))))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the default detectors.")
    parser.add_argument("data", type=Path, help="the folder that holds answers/refusals.jsonl")
    path = parser.parse_args().data / "answers" / "refusals.jsonl"
    if not path.is_file():
        parser.error(f"{path} does not exist")
    with path.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    report_refusals(rows)
    report_times(rows)


if __name__ == "__main__":
    main()
