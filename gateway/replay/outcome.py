"""What a replay found, as an exit code, in words and as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from gateway.ledger.failures import remedy
from gateway.replay.runner import Stop
from gateway.replay.verdict import SeriesEvidence, SeriesVerdict, series_of
from gateway.reports import passes
from gateway.reports.findings import findings
from gateway.reports.wording import plural
from gateway.stats.certificates import Certificate, Status

FINDING = 1
TOO_THIN = 3
MAX_FAILURES_NAMED = 5
_STOPS = {
    "token_budget": "The token budget does not cover the next trial",
    "upstream_failing": "The upstream failed on every call",
}


@dataclass(frozen=True, slots=True)
class Policy:
    allow_undecided: bool = False
    fail_on_sensitive: bool = True


def described(standing: SeriesVerdict) -> dict[str, Any]:
    return {**standing.name._asdict(), "trials": standing.trials, "more_trials": standing.more}


@dataclass(frozen=True, slots=True)
class ReplayOutcome:
    certificates: Sequence[Certificate]
    evidence: SeriesEvidence
    policy: Policy
    stop: Stop | None = None
    pending: int = 0
    failures: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """By model and code."""

    def _series(self, status: Status) -> list[str]:
        names = {series_of(found) for found in self.certificates if found["status"] == status}
        return [str(standing) for standing in self.evidence.standings if standing.name in names]

    @property
    def lacking(self) -> list[str]:
        """Why the evidence is thin. Empty if it is not."""
        left = f"; {plural(self.pending, 'trial')} did not run" if self.pending else ""
        return ([f"{_STOPS[self.stop]}{left}."] if self.stop else []) + self.evidence.reasons()

    @property
    def verdict(self) -> Status:
        if self._series("violated"):
            return "violated"
        if self._series("sensitive") and (self.policy.fail_on_sensitive or not self.lacking):
            return "sensitive"
        return "undecided" if self.lacking else "within_tolerance"

    @property
    def exit_code(self) -> int:
        if self.verdict == "violated" or (self.verdict == "sensitive" and self.policy.fail_on_sensitive):
            return FINDING
        allowed = self.policy.allow_undecided and self.stop != "upstream_failing"
        return TOO_THIN if self.lacking and not allowed else 0

    @property
    def too_thin(self) -> bool:
        return self.exit_code == TOO_THIN

    def _headline(self) -> str:
        if self.verdict == "violated":
            return f"Failed: the tolerance is violated in {'; '.join(self._series('violated'))}."
        if self.exit_code == FINDING:
            return f"Failed: the answers are sensitive to a swap in {'; '.join(self._series('sensitive'))}."
        if self.too_thin:
            return "Not passed: the evidence is too thin."
        if self.lacking:
            return "Passed only because of --allow-undecided: the evidence is too thin."
        if self.verdict == "sensitive":
            return "Passed with a warning: no violation was shown."
        cleared = "; ".join(str(standing) for standing in self.evidence.standings if standing.decided)
        return f"Passed: within tolerance in {cleared}."

    def sentences(self) -> list[str]:
        """The headline first."""
        lines = [self._headline(), *(self.lacking if self.exit_code != FINDING or self.stop else ())]
        commonest = sorted(self.failures.items(), key=lambda item: (-item[1], item[0]))
        for (model, code), count in commonest[:MAX_FAILURES_NAMED]:
            lines.append(f"{model}: {plural(count, 'trial')} failed with {code}. {remedy(code)}")
        for finding in findings(self.certificates):
            lines.append(f"{'Warning' if finding.kind == 'sensitive' else 'Finding'}: {finding.headline}")
        if self.verdict == "sensitive" and self.exit_code == FINDING:
            lines.append("To let such a difference through, add --no-fail-on-sensitive.")
        series = {name: list(parts) for name, parts in groupby(self.certificates, series_of)}
        for standing in self.evidence.standings if self.exit_code != FINDING else ():
            parts = series[standing.name]
            if covers := passes.what_it_covers(parts):
                lines.append(" ".join([f"{standing}.", *covers, passes.coverage(parts[0])]).strip())
        if left_out := self.evidence.left_out:
            named = "; ".join(f"{standing}, {plural(standing.trials, 'trial')}" for standing in left_out)
            lines.append(f"Left out, with too few trials to judge: {named}.")
        return lines

    def document(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "exit_code": self.exit_code,
            "summary": self.sentences(),
            "thin": bool(self.lacking),
            "stopped": self.stop,
            "undecided": [described(standing) for standing in self.evidence.wanting],
            "left_out": [described(standing) for standing in self.evidence.left_out],
            "certificates": list(self.certificates),
        }
