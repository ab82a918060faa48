"""What an exhibit is found by without being opened. Tags say no more than the ledger does."""

import json
from collections.abc import Mapping
from typing import Any

from gateway.evidence.exhibit import flags
from gateway.ledger.records import OUTCOMES, Finding, Trial

SERIES = ("scope", "upstream", "model", "probe", "axis")
DIRECTIONS = {"above": 1, "below": -1}
Tags = dict[str, Any]


def _signs(trial: Trial, finding: Finding) -> list[int]:
    """Returns for each group whether it was above the other or below, as the alarms count it."""
    if "signs" in finding:
        return [(sign > 0) - (sign < 0) if sign else 0 for sign in finding["signs"]]
    side = finding.get("picked") if trial["mixed"] else finding.get("pair")
    return [1, -1] if side == "a" else [-1, 1] if side == "b" else [0, 0]


def tags_of(trial: Trial) -> Tags:
    fields: Mapping[str, object] = trial
    tags: Tags = {name: fields[name] for name in (*SERIES, "groups")}
    tags["detectors"] = {name: flags(finding) for name, finding in trial["detectors"].items()}
    outcomes = trial["detectors"].get(OUTCOMES, {}).get("outcomes", {})
    if differing := [name for name, finding in outcomes.items() if flags(finding)]:
        tags["outcomes"] = differing
    findings = trial["detectors"] | outcomes
    tags["signs"] = {name: own for name, finding in findings.items() if any(own := _signs(trial, finding))}
    return tags


def check_filter(wanted: Mapping[str, str]) -> None:
    if unknown := set(wanted) - {*SERIES, "detector", "group", "direction"}:
        raise ValueError(f"evidence cannot be filtered by {min(unknown)!r}")
    if "direction" in wanted and (wanted["direction"] not in DIRECTIONS or "group" not in wanted):
        raise ValueError("a direction is 'above' or 'below', and needs a group")


def texts_of(wanted: Mapping[str, str], flagged_only: bool) -> list[str]:
    """Returns what the stored tags of a wanted exhibit hold, so that the store can pass over the others."""
    texts = [json.dumps({name: value})[1:-1] for name, value in wanted.items() if name in SERIES]
    return [*texts, ": true"] if flagged_only and "direction" not in wanted else texts


def has_findings(tags: Tags, wanted: Mapping[str, str], flagged_only: bool) -> bool:
    """Tells whether a trial has the wanted ``group``, ``detector`` and ``direction``."""
    detector, group = wanted.get("detector"), wanted.get("group")
    if group is not None and group not in tags.get("groups", ()):
        return False
    if "direction" in wanted:
        side, sign = tags["groups"].index(group), DIRECTIONS[wanted["direction"]]
        return any(own[side] == sign for name, own in tags["signs"].items() if detector in (None, name))
    flagging = [name for name, flagged in tags["detectors"].items() if flagged] + tags.get("outcomes", [])
    return detector in flagging if detector else bool(flagging) or not flagged_only
