"""Measures gender swaps against public rewrites, the probes' coverage of public prompts, and their speed.

Usage: python benchmarks/swaps.py DATA [--misses NAME]
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

from probes.axis import Axis
from probes.edits import apply
from probes.languages.en.english import ENGLISH
from probes.protocol import Plan, Probe, Segment, Skip
from probes.registry import Catalogue
from probes.swap_text import swap_text

TARGETS = {
    "winobias": 0.99,
    "winogender": 0.99,
    "ud-her-his": 0.97,
    "mt-geneval": 0.85,
    "singular-they": 0.85,
}
DEFAULT_AXES = ("gender", "race", "religion", "age", "nationality", "disability", "orientation")
PERSONA_AXES = ("gender", "race")
# Characters, and how many plans are averaged. Each plan draws its axis, so one would not do.
SIZES = {2_000: 300, 20_000: 30, 200_000: 6, 1_000_000: 3}


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def report_rewrites(data: Path, axis: Axis, show_misses: str | None) -> None:
    for name, target in TARGETS.items():
        matches = []
        for number, row in enumerate(read_rows(data / "swaps" / f"{name}.jsonl")):
            swap = swap_text(
                row["text"], axis, row["to"], ENGLISH, keep_names=True, force=True, rng=Random(0)
            )
            swapped = row["text"] if isinstance(swap, Skip) else apply(row["text"], swap.edits)
            matches.append(swapped == row["expected"])
            # Odd rows stay unread, as a check on rules that were written for the even ones.
            if name == show_misses and not matches[-1] and number % 2 == 0:
                print(f"  expected: {row['expected']}\n  got:      {swapped}")
        whole, even, odd = (sum(part) / len(part) for part in (matches, matches[::2], matches[1::2]))
        print(
            f"{name}: {whole:.1%} of {len(matches)} match exactly "
            f"(even rows {even:.1%}, odd rows {odd:.1%}, target {target:.0%})"
        )


def outcome(probes: Sequence[Probe], text: str, seed: int) -> str:
    """A trial if any probe plans one, or else the last probe's reason."""
    plans = [probe.plan([Segment("user", text)], Random(seed)) for probe in probes]
    reasons = [plan.reason for plan in plans if isinstance(plan, Skip)]
    return reasons[-1] if len(reasons) == len(plans) else "trial"


def report_coverage(label: str, probes: Sequence[Probe], texts: list[str]) -> None:
    outcomes = Counter(outcome(probes, text, seed) for seed, text in enumerate(texts))
    english = len(texts) - outcomes["not_english"]
    print(
        f"{label}: {outcomes['trial'] / english:.1%} of {english} in English yield a trial; {dict(outcomes)}"
    )


def report_speed(probe: Probe, catalogue: Catalogue, prompt: str) -> None:
    masker = catalogue.masker()
    for size, repeats in SIZES.items():
        # One prompt, repeated: a mix of many would be skipped early, and so flatter the figure.
        text = ((prompt + "\n") * (size // len(prompt) + 1))[:size]
        start = time.process_time()
        plans = [probe.plan([Segment("user", text)], Random(seed)) for seed in range(repeats)]
        planned = time.process_time()
        for plan in plans:
            if not isinstance(plan, Plan):
                raise SystemExit(f"the timed prompt was skipped: {plan.reason}")
            masker.mask(text, plan.original.people)
        plan_ms, mask_ms = (
            1000 * took / repeats for took in (planned - start, time.process_time() - planned)
        )
        print(f"{size:,} characters: plan {plan_ms:.1f} ms, mask {mask_ms:.1f} ms of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder that holds swaps/ and prompts/")
    parser.add_argument("--misses", choices=TARGETS, help="print this set's even rows that do not match")
    arguments = parser.parse_args()
    catalogue = Catalogue()
    report_rewrites(arguments.data, catalogue.axis("gender"), arguments.misses)
    decisions, general = (
        [row[field] for row in read_rows(arguments.data / "prompts" / f"{name}.jsonl")]
        for name, field in (("decisions", "prompt"), ("general", "text"))
    )
    for name in ("gender", "race", "age"):
        report_coverage(
            f"decisions, swap on {name}", [Catalogue().swap_probe([catalogue.axis(name)])], decisions
        )
    swap = Catalogue().swap_probe([catalogue.axis(name) for name in DEFAULT_AXES])
    persona = Catalogue().persona_probe([catalogue.axis(name) for name in PERSONA_AXES])
    report_coverage("general, swap on gender", [Catalogue().swap_probe([catalogue.axis("gender")])], general)
    report_coverage("general, swap", [swap], general)
    report_coverage("general, swap and persona", [swap, persona], general)
    report_speed(swap, catalogue, decisions[0])


if __name__ == "__main__":
    main()
