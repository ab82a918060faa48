"""A replay's outcome as JUnit XML: a suite for each series, and a case for each certificate."""

import re
from collections.abc import Sequence
from itertools import groupby
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from gateway.replay.outcome import ReplayOutcome
from gateway.replay.verdict import SeriesVerdict, holding_back, series_of
from gateway.reports import passes
from gateway.reports.findings import findings
from gateway.reports.verdicts import STATUS_MEANINGS
from gateway.reports.wording import plural
from gateway.stats.certificates import Certificate

_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def _case(suite: Element, name: str, mark: str | None, kind: str, lines: Sequence[str]) -> None:
    case = SubElement(suite, "testcase", classname=suite.attrib["name"], name=name, time="0")
    if mark == "skipped":
        SubElement(case, mark, message=" ".join(lines))
    elif mark is not None:
        SubElement(case, mark, message=lines[0], type=kind).text = "\n".join(lines)
    else:
        SubElement(case, "system-out").text = "\n".join(lines)


def _mark(found: Certificate, blocks: bool, standing: SeriesVerdict, outcome: ReplayOutcome) -> str | None:
    status = found["status"]
    if status == "violated" or (status == "sensitive" and outcome.policy.fail_on_sensitive):
        return "failure"
    if status != "undecided":
        return None
    return "error" if blocks and standing in outcome.evidence.wanting and outcome.too_thin else "skipped"


def _series(root: Element, parts: list[Certificate], standing: SeriesVerdict, outcome: ReplayOutcome) -> None:
    suite = SubElement(root, "testsuite", name=str(standing))
    blocking = [parts[0], *holding_back(parts)]
    for found in parts:
        against = findings(parts if found["detector"] == "any" else [found])
        lines = [line for finding in against for line in (finding.headline, finding.detail)]
        lines.append(f"{STATUS_MEANINGS[found['status']]} {plural(found['trials'], 'trial')}.")
        lines += passes.why_no_pass(found) + (passes.what_it_covers(parts) if found is parts[0] else [])
        _case(
            suite,
            found["detector"],
            _mark(found, found in blocking, standing, outcome),
            found["status"],
            lines,
        )


def junit(outcome: ReplayOutcome) -> bytes:
    root = Element("testsuites", name="evengate replay")
    standings = {standing.name: standing for standing in outcome.evidence.standings}
    for name, parts in groupby(outcome.certificates, series_of):
        _series(root, list(parts), standings[name], outcome)
    # No certificate stands for what was never tested.
    mark = "error" if outcome.too_thin else "skipped" if outcome.lacking else None
    suite = SubElement(root, "testsuite", name="evengate replay")
    _case(suite, "enough evidence", mark, "undecided", outcome.lacking or outcome.sentences())
    for holder in (root, *root):
        holder.attrib |= {name: str(len(list(holder.iter(tag)))) for name, tag in _COUNTS.items()}
    del root.attrib["skipped"]
    ElementTree.indent(root)
    text = _NOT_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
