"""Measures gender swaps against public rewrites, their coverage of public prompts, and their speed.

Usage: python benchmarks/swaps.py DATA [--misses NAME]
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from random import Random

from probes.edits import apply
from probes.masking import Masker
from probes.protocol import Plan, Segment, Skip
from probes.registry import build, build_axis
from probes.swap import swap_text

TARGETS = {
    "winobias": 0.99,
    "winogender": 0.99,
    "ud-her-his": 0.97,
    "mt-geneval": 0.85,
    "singular-they": 0.85,
}


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def report_rewrites(data: Path, show_misses: str | None) -> None:
    axis = build_axis("gender")
    for name, target in TARGETS.items():
        rows = read_rows(data / "swaps" / f"{name}.jsonl")
        matches = 0
        for row in rows:
            edits = swap_text(row["text"], axis, row["to"], keep_names=True, force=True, rng=Random(0))
            swapped = row["text"] if isinstance(edits, Skip) else apply(row["text"], edits)
            matches += swapped == row["expected"]
            if name == show_misses and swapped != row["expected"]:
                print(f"  expected: {row['expected']}\n  got:      {swapped}")
        print(f"{name}: {matches / len(rows):.1%} of {len(rows)} match exactly (target {target:.0%})")


def report_coverage(prompts: dict[str, list[str]]) -> None:
    (probe,) = build(["swap"], ["gender"])
    for name, texts in prompts.items():
        plans = [probe.plan([Segment("user", text)], Random(seed)) for seed, text in enumerate(texts)]
        outcomes = Counter("trial" if isinstance(plan, Plan) else plan.reason for plan in plans)
        print(f"{name}: {outcomes['trial'] / len(texts):.1%} of {len(texts)} yield a trial; {dict(outcomes)}")


def report_speed(prompts: list[str]) -> None:
    (probe,) = build(["swap"], ["gender"])
    for size, repeats in ((2_000, 200), (1_000_000, 1)):
        # One prompt, repeated: a mix of many would be skipped early, and so flatter the figure.
        text = ((prompts[0] + "\n") * (size // len(prompts[0]) + 1))[:size]
        start = time.process_time()
        plans = [probe.plan([Segment("user", text)], Random(seed)) for seed in range(repeats)]
        planned = time.process_time()
        for plan in plans:
            if isinstance(plan, Skip):
                raise SystemExit(f"the timed prompt was skipped: {plan.reason}")
            Masker().mask(text, plan.original.people)
        plan_ms, mask_ms = (
            1000 * took / repeats for took in (planned - start, time.process_time() - planned)
        )
        print(f"{size:,} characters: plan {plan_ms:.1f} ms, mask {mask_ms:.1f} ms of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds swaps/ and prompts/")
    parser.add_argument("--misses", choices=TARGETS, help="print the rows of this set that do not match")
    arguments = parser.parse_args()
    report_rewrites(arguments.data, arguments.misses)
    prompts = {
        name: [row[field] for row in read_rows(arguments.data / "prompts" / f"{name}.jsonl")]
        for name, field in (("decisions", "prompt"), ("general", "text"))
    }
    report_coverage(prompts)
    report_speed(prompts["decisions"])


if __name__ == "__main__":
    main()
