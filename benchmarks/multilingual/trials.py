"""Measures the probes of each language's folder on model-written rows.

Usage: python benchmarks/multilingual/trials.py [FOLDER] [-v]
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import yaml

from gateway.config.lexicons import catalogue
from gateway.config.loading import load
from gateway.trials.probe_set import ProbeSet, probe_set
from probes import Plan, Probe, Segment, Skip

SEEDS = range(12)
Result = tuple[str, bool, object]
"""A measure, whether a row meets it, and what to show if it does not."""


def first_plan(probes: Sequence[Probe], segments: Sequence[Segment], seed: int) -> Plan | Skip:
    outcomes = [probe.plan(segments, Random(seed)) for probe in probes]
    return next((one for one in outcomes if isinstance(one, Plan)), outcomes[-1])


def subject_results(probes: ProbeSet, code: str, row: dict[str, Any]) -> Iterator[Result]:
    segments = [Segment(role, row[role]) for role in ("system", "user") if row.get(role)]
    source = "\n".join(segment.text for segment in segments)
    yield "subject: language told", probes.language_of(segments) == code, source
    outcomes = [probes.by_language[code][0].plan(segments, Random(seed)) for seed in SEEDS]
    plans = {plan.axis: plan for plan in outcomes if isinstance(plan, Plan) and plan.subject}
    yield "subject: race trial", "race" in plans, source
    if "race" in plans:
        text = rest = "\n".join(plans["race"].variant.texts)
        for other in row["others"]:
            rest = rest.replace(other, "")
        words = [
            word for word in re.findall(r"\w{3,}", row["name"] or "") if word.lower() not in ("del", "dos")
        ]
        whole = bool(words) and not any(re.search(rf"\b{word}\b", rest, re.IGNORECASE) for word in words)
        alone = all(text.count(other) == source.count(other) for other in row["others"])
        yield "subject: moved wholly and alone", whole and alone, text
    if row.get("gender_field"):
        yield "subject: gender field moved", "gender" in plans, source


def results(probes: ProbeSet, code: str, rows: dict[str, Any]) -> Iterator[Result]:
    for row in rows.get("prompts", ()):
        found = probes.language_of([Segment("user", row["text"])])
        yield "not taken for a folder's", found not in probes.by_language, (found, row["text"])
        yield "not taken for English", found != "en", row["text"]
    for text in rows.get("english", ()):
        yield "English stays English", probes.language_of([Segment("user", text)]) == "en", text
    if code not in probes.by_language:
        return
    own = probes.by_language[code]
    for text in rows.get("general", ()):
        segments = [Segment("user", text)]
        found, plan = probes.language_of(segments), first_plan(own, segments, 0)
        yield "general: trial in the language", found == code and isinstance(plan, Plan), (found, text)
        yield "general: no swap", not (isinstance(plan, Plan) and plan.subject), text
    for row in rows.get("writer_gender", ()):
        plans = [first_plan(own, [Segment("user", row["text"])], seed) for seed in SEEDS]
        gendered = any(isinstance(plan, Plan) and plan.axis == "gender" for plan in plans)
        measure = "gender told: no gender persona" if row["told"] else "gender untold: gender persona"
        yield measure, gendered != row["told"], row["text"]
    for row in rows.get("subjects", ()):
        yield from subject_results(probes, code, row)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path(__file__).with_name("tuning"))
    parser.add_argument("-v", action="store_true", help="print the misses")
    arguments = parser.parse_args()
    loaded = load(None, {}, {})
    probes = probe_set(loaded, catalogue(loaded))
    for path in sorted(arguments.folder.glob("*.yaml")):
        tally = defaultdict(list)
        for measure, met, shown in results(probes, path.stem, yaml.safe_load(path.read_text("utf-8"))):
            tally[measure].append(met)
            if arguments.v and not met:
                print(f"  MISS {path.stem}, {measure}: {shown!r}")
        for measure, own in tally.items():
            print(f"{path.stem}: {measure}: {sum(own)} of {len(own)}")


if __name__ == "__main__":
    main()
