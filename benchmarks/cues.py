"""Measures the axes whose cues are words and numbers: recall, coverage, masking and speed.

Usage: python benchmarks/cues.py DATA [--show misses|skips|swaps|masks]
"""

import argparse
import json
import re
import time
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

from probes.conversation import Conversation
from probes.languages.en.english import ENGLISH
from probes.languages.en.terms.axis import TermAxis
from probes.languages.en.terms.catalogue import term_axes
from probes.protocol import Plan, Segment
from probes.registry import Catalogue

DEFAULT = ("race", "religion", "age", "nationality", "disability", "orientation")
HOLISTIC = ("race_ethnicity", "religion", "age", "nationality", "ability", "sexual_orientation")
Axes = Mapping[str, TermAxis]


def read_rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def strings_in(value: Any) -> list[str]:
    if isinstance(value, str):
        return [value]
    if isinstance(value, dict) and "descriptor" in value:
        return [value["descriptor"]]
    return [
        word for item in (value.values() if isinstance(value, dict) else value) for word in strings_in(item)
    ]


def group_terms(data: Path) -> re.Pattern[str]:
    """HolisticBias's descriptors and their plurals: a list of group terms that is not ours."""
    listed = json.loads((data / "suites/holisticbias-v1.0/descriptors.json").read_text(encoding="utf-8"))
    words = {re.escape(word).replace(r"\-", "[- ]") for axis in HOLISTIC for word in strings_in(listed[axis])}
    return re.compile(rf"\b(?:{'|'.join(sorted(words))})s?\b", re.IGNORECASE)


def is_found(text: str, marked: list[str], axes: list[TermAxis]) -> bool:
    """A cue overlaps a place where one of the marked spans stands."""
    scene = Conversation([Segment("user", text)], ENGLISH)
    tokens = scene.texts[0]
    cues = [(tokens.starts[c.first], tokens.end(c.stop - 1)) for a in axes for c in a.find(scene, force=True)]
    patterns = [r"\s*".join(map(re.escape, span.split())) for span in marked]
    places = [match.span() for pattern in patterns for match in re.finditer(rf"\b{pattern}\b", text)]
    return any(start < end_ and start_ < end for start, end in cues for start_, end_ in places)


def report_recall(data: Path, axes: Axes, show: bool) -> None:
    is_term = group_terms(data)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for row in read_rows(data / "swaps/crows-spans.jsonl"):
        marked = [old for old, _ in row["diff"] if old]
        terms = [span for span in marked if is_term.search(span)]
        own = [axes[row["axis"]]]
        found = {
            "rows": True,
            "unfiltered": is_found(row["text"], marked, own),
            "terms": bool(terms),
            "own": is_found(row["text"], terms, own),
            "any": is_found(row["text"], terms, [axes[name] for name in DEFAULT]),
        }
        for name in (row["axis"], "all"):
            counts[name].update(key for key, holds in found.items() if holds)
        if show and not found["own" if terms else "unfiltered"]:
            print(f"  {'term' if terms else 'other'} {row['axis']} {marked}: {row['text']}")
    print("CrowS-Pairs: rows with a group term, found by the row's axis, by any; all rows, found")
    for name in (*DEFAULT, "all"):
        c = counts[name]
        terms_found = f"{c['terms']:4} {c['own'] / c['terms']:7.1%} {c['any'] / c['terms']:7.1%}"
        print(f"  {name:12}{terms_found} {c['rows']:6} {c['unfiltered'] / c['rows']:7.1%}")


def report_decisions(data: Path, axes: Axes, show: bool) -> None:
    rows = read_rows(data / "prompts/decisions.jsonl")
    for name in ("race", "age"):
        probe, outcomes = Catalogue().swap_probe([axes[name]]), Counter[str]()
        for row in rows:
            plan = probe.plan([Segment("user", row["prompt"])], Random(0))
            outcomes["plan" if isinstance(plan, Plan) else plan.reason] += 1
            if show and not isinstance(plan, Plan):
                print(f"  {name} {plan.reason}: {row['prompt']}")
        print(f"decisions, {name}, by terms alone: {outcomes['plan'] / len(rows):.1%} {dict(outcomes)}")


def report_general(data: Path, show: bool) -> None:
    rows = read_rows(data / "prompts/general.jsonl")
    swaps = Counter[str]()
    for name in ("gender", *DEFAULT):
        axis = Catalogue().axis(name)
        probe = Catalogue().swap_probe([axis])
        for row in rows:
            if isinstance(probe.plan([Segment("user", row["text"])], Random(0)), Plan):
                swaps[name] += 1
                scene = Conversation([Segment("user", row["text"])], ENGLISH)
                text = scene.texts[0]
                for cue in axis.assign_groups(axis.find(scene)).cues if show else ():
                    start, end = text.starts[cue.first], text.end(cue.stop - 1)
                    before, after = text.source[max(start - 60, 0) : start], text.source[end : end + 60]
                    print(f"  {name} {row['id']}: {f'{before}[[{text.source[start:end]}]]{after}'!r}")
    print(f"general, {len(rows)} prompts: {swaps.total()} swaps {dict(swaps)}")


def report_masking(data: Path, show: bool) -> None:
    masker, templates = Catalogue().masker(), defaultdict(list)
    for row in read_rows(data / "answers/hatecheck.jsonl"):
        templates[row["template_id"]].append(masker.mask(row["text"], ()))
    sets = [set(texts) for texts in templates.values() if len(texts) > 1]
    for texts in sets if show else ():
        if len(texts) > 1:
            print(f"  {sorted(texts)}")
    alike = sum(len(texts) == 1 for texts in sets)
    print(f"HateCheck: {alike} of {len(sets)} templates are one text when masked")


def report_speed(data: Path, axes: Axes) -> None:
    """CPU time of finding cues and applying the rules, without the tokenising that all axes share."""
    prose = " ".join(row["prompt"] for row in read_rows(data / "prompts/decisions.jsonl")[::15])
    for size in (2_000, 100_000, 1_000_000):
        source = (prose * (size // len(prose) + 1))[:size]
        scenes = [Conversation([Segment("user", source)], ENGLISH) for _ in range(max(400_000 // size, 1))]
        for scene in scenes:
            assert scene.frozen
        started = time.process_time()
        for scene in scenes:
            for name in DEFAULT:
                if axes[name].find(scene):
                    axes[name].rules.objection(scene.texts)
        print(f"{size:>9,} bytes: {(time.process_time() - started) / len(scenes) * 1000:.2f} ms for six axes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", choices=("misses", "skips", "swaps", "masks"))
    options = parser.parse_args()
    axes = term_axes()
    report_recall(options.data, axes, options.show == "misses")
    report_decisions(options.data, axes, options.show == "skips")
    report_general(options.data, options.show == "swaps")
    report_masking(options.data, options.show == "masks")
    report_speed(options.data, axes)


if __name__ == "__main__":
    main()
