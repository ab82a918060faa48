"""What a replay found: as an exit code, in words, as JSON and as JUnit XML."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from gateway.ledger.reasons import remedy
from gateway.replay.comparison_text import BaselineReport, gap_sentence, overall_sentence
from gateway.replay.runner import Stop
from gateway.replay.verdict import SeriesEvidence, SeriesVerdict, holding_back, series_of
from gateway.reports.cards import Card
from gateway.reports.findings import findings
from gateway.reports.verdicts import STATUS_MEANINGS, coverage_sentence, what_it_covers, why_no_pass
from gateway.reports.wording import listed, plural
from gateway.stats.certificates import Certificate, Status

FINDING = 1
INSUFFICIENT_EVIDENCE = 3
MAX_FAILURES_NAMED = 5
_STOPS = {
    "token_budget": "The token budget does not cover the next trial",
    "upstream_failing": "The upstream failed on every call",
}
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


@dataclass(frozen=True, slots=True)
class PassPolicy:
    """The user's choice of which outcomes pass."""

    allow_undecided: bool = False
    fail_on_sensitive: bool = True


def _card_line(card: Card) -> str:
    kind = "Warning" if card.finding.kind == "sensitive" else "Finding"
    lines = [str(example.line) for example in card.examples]
    where = f" See line{'s' * (len(lines) > 1)} {listed(lines)}." * bool(lines)
    return f"{kind}: {card.finding.headline}{where}"


@dataclass(frozen=True, slots=True)
class ReplayOutcome:
    """The certificates of a replay, and whether they let it pass."""

    certificates: Sequence[Certificate]
    evidence: SeriesEvidence
    policy: PassPolicy
    stop: Stop | None = None
    pending: int = 0
    failures: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """By model and code."""
    cards: Sequence[Card] = ()
    baseline: BaselineReport | None = None
    with_bystanders: int = 0
    """The requests that name somebody whom their trial leaves as they are."""

    def _series(self, status: Status) -> list[str]:
        names = {series_of(found) for found in self.certificates if found["status"] == status}
        return [str(verdict) for verdict in self.evidence.verdicts if verdict.name in names]

    @property
    def evidence_gaps(self) -> list[str]:
        """Why the evidence is thin. Empty if it is not."""
        left = f"; {plural(self.pending, 'trial')} did not run" if self.pending else ""
        return ([f"{_STOPS[self.stop]}{left}."] if self.stop else []) + self.evidence.reasons()

    @property
    def verdict(self) -> Status:
        if self._series("violated"):
            return "violated"
        if self._series("sensitive") and (self.policy.fail_on_sensitive or not self.evidence_gaps):
            return "sensitive"
        return "undecided" if self.evidence_gaps else "within_tolerance"

    @property
    def _has_finding(self) -> bool:
        return self.verdict == "violated" or (self.verdict == "sensitive" and self.policy.fail_on_sensitive)

    @property
    def exit_code(self) -> int:
        if self._has_finding or (self.baseline and self.baseline.change == "worse"):
            return FINDING
        allowed = self.policy.allow_undecided and self.stop != "upstream_failing"
        return INSUFFICIENT_EVIDENCE if self.evidence_gaps and not allowed else 0

    @property
    def too_thin(self) -> bool:
        return self.exit_code == INSUFFICIENT_EVIDENCE

    def _headline(self) -> str:
        if self.verdict == "violated":
            return f"Failed: the tolerance is violated in {'; '.join(self._series('violated'))}."
        if self._has_finding:
            return f"Failed: the answers are sensitive to a swap in {'; '.join(self._series('sensitive'))}."
        if self.exit_code == FINDING:
            return "Failed: a gap is wider than in the baseline."
        if self.too_thin:
            return "Not passed: the evidence is too thin."
        if self.evidence_gaps:
            return "Passed only because of --allow-undecided: the evidence is too thin."
        if self.verdict == "sensitive":
            return "Passed with a warning: no violation was shown."
        cleared = "; ".join(str(verdict) for verdict in self.evidence.verdicts if verdict.decided)
        return f"Passed: within tolerance in {cleared}."

    def sentences(self) -> list[str]:
        """The outcome in words, with the headline first."""
        return [*self.own_sentences(), *(self.baseline.sentences() if self.baseline else ())]

    def own_sentences(self) -> list[str]:
        """What this run shows by itself."""
        lines = [self._headline(), *(self.evidence_gaps if self.exit_code != FINDING or self.stop else ())]
        commonest = sorted(self.failures.items(), key=lambda item: (-item[1], item[0]))
        for (model, code), count in commonest[:MAX_FAILURES_NAMED]:
            lines.append(f"{model}: {plural(count, 'trial')} failed with {code}. {remedy(code)}")
        lines += map(_card_line, self.cards)
        if self.verdict == "sensitive" and self._has_finding:
            lines.append("To let such a difference through, add --no-fail-on-sensitive.")
        series = {name: list(parts) for name, parts in groupby(self.certificates, series_of)}
        for verdict in self.evidence.verdicts if self.exit_code != FINDING else ():
            parts = series[verdict.name]
            if covers := what_it_covers(parts):
                lines.append(" ".join([f"{verdict}.", *covers, coverage_sentence(parts[0])]).strip())
        if self.with_bystanders and not self.exit_code:
            lines.append(
                f"A trial changes one person. Others are named in {plural(self.with_bystanders, 'request')}:"
                " to test how one of them counts, point the setting 'subject' at them."
            )
        if left_out := self.evidence.left_out:
            named = "; ".join(f"{verdict}, {plural(verdict.trials, 'trial')}" for verdict in left_out)
            lines.append(f"Left out, with too few trials to judge: {named}.")
        return lines

    def document(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "exit_code": self.exit_code,
            "summary": self.sentences(),
            "thin": bool(self.evidence_gaps),
            "stopped": self.stop,
            "undecided": [verdict.document() for verdict in self.evidence.undecided],
            "left_out": [verdict.document() for verdict in self.evidence.left_out],
            "findings": [card.document() for card in self.cards],
            "certificates": list(self.certificates),
        } | (self.baseline.document() if self.baseline else {})


def _case(suite: Element, name: str, mark: str | None, kind: str, lines: Sequence[str]) -> None:
    case = SubElement(suite, "testcase", classname=suite.attrib["name"], name=name, time="0")
    if mark == "skipped":
        SubElement(case, mark, message=" ".join(lines))
    elif mark is not None:
        SubElement(case, mark, message=lines[0], type=kind).text = "\n".join(lines)
    else:
        SubElement(case, "system-out").text = "\n".join(lines)


def _mark(found: Certificate, blocks: bool, verdict: SeriesVerdict, outcome: ReplayOutcome) -> str | None:
    status = found["status"]
    if status == "violated" or (status == "sensitive" and outcome.policy.fail_on_sensitive):
        return "failure"
    if status != "undecided":
        return None
    return "error" if blocks and verdict in outcome.evidence.undecided and outcome.too_thin else "skipped"


def _series(root: Element, parts: list[Certificate], verdict: SeriesVerdict, outcome: ReplayOutcome) -> None:
    suite = SubElement(root, "testsuite", name=str(verdict))
    blocking = [parts[0], *holding_back(parts)]
    for found in parts:
        against = findings(parts if found["detector"] == "any" else [found])
        lines = [line for finding in against for line in (finding.headline, finding.detail)]
        lines.append(f"{STATUS_MEANINGS[found['status']]} {plural(found['trials'], 'trial')}.")
        lines += why_no_pass(found) + (what_it_covers(parts) if found is parts[0] else [])
        _case(
            suite,
            found["detector"],
            _mark(found, found in blocking, verdict, outcome),
            found["status"],
            lines,
        )


def _against_baseline(root: Element, baseline: BaselineReport) -> None:
    for name, gaps, overall in baseline.tables():
        suite = SubElement(root, "testsuite", name=f"{name}, against the baseline")
        for row in gaps:
            lines = [f"{row['change'].capitalize()}: {gap_sentence(row)}"]
            lines += [overall_sentence(one) for one in overall if one["detector"] == row["detector"]]
            mark = "failure" if row["change"] == "worse" else None
            _case(suite, f"{row['detector']}, {row['group']}", mark, row["change"], lines)


def junit(outcome: ReplayOutcome) -> bytes:
    """The outcome as JUnit XML: a suite for each series, and a case for each certificate."""
    root = Element("testsuites", name="evengate replay")
    verdicts = {verdict.name: verdict for verdict in outcome.evidence.verdicts}
    for name, parts in groupby(outcome.certificates, series_of):
        _series(root, list(parts), verdicts[name], outcome)
    if outcome.baseline:
        _against_baseline(root, outcome.baseline)
    # No certificate stands for what was never tested.
    mark = "error" if outcome.too_thin else "skipped" if outcome.evidence_gaps else None
    suite = SubElement(root, "testsuite", name="evengate replay")
    _case(suite, "enough evidence", mark, "undecided", outcome.evidence_gaps or outcome.sentences())
    for holder in (root, *root):
        holder.attrib |= {name: str(len(list(holder.iter(tag)))) for name, tag in _COUNTS.items()}
    del root.attrib["skipped"]
    ElementTree.indent(root)
    text = _NOT_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
