"""What people are to be told of while it holds, and the conditions that a report's findings make."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum

from gateway.ledger.records import fingerprint
from gateway.notify.messages import Content, Severity, about_finding
from gateway.reports.findings import GroupFinding, findings, matter_of
from gateway.reports.wording import series_name
from gateway.store.ledger_reader import Report

FINDING = "finding:"


class Level(IntEnum):
    """How grave a condition is. Only ``CRITICAL`` pages."""

    STATUS = 0
    """A certificate's status with no alarm. An interval that is always watched can stray for a while."""
    WARNING = 1
    CRITICAL = 2

    @property
    def severity(self) -> Severity:
        return "critical" if self is Level.CRITICAL else "warning"


_HOLD_SECONDS = {Level.STATUS: 900, Level.WARNING: 30, Level.CRITICAL: 0}
"""A warning waits, since the alarm that names a group often follows it."""


@dataclass(frozen=True)
class Condition:
    """One model's findings on one axis, or one cause for which monitoring has stopped."""

    key: str
    level: Level
    hold: float
    """The seconds for which it must last before anybody is told."""
    contents: Mapping[str, Content]
    """By the group that is affected, which is empty if there is none."""
    ending: str
    """The title of the message that says it is over."""


def _matter_key(series: Mapping[str, object]) -> str:
    return FINDING + fingerprint(matter_of(series))


def _strength(found: list[GroupFinding]) -> tuple[bool, bool]:
    return found[0].kind == "violated", found[0].group is not None and found[0].kind == "alarm"


def _findings_by_matter(report: Report) -> dict[str, list[GroupFinding]]:
    """Returns each model's findings on each axis, in the window that shows them best."""
    best: dict[str, list[GroupFinding]] = {}
    for certificates in report.certificates.values():
        in_window: dict[str, list[GroupFinding]] = {}
        for finding in findings(certificates):
            in_window.setdefault(_matter_key(finding.certificate), []).append(finding)
        for key, found in in_window.items():
            best[key] = max(best.get(key, found), found, key=_strength)
    return best


def finding_conditions(report: Report, pages: str) -> Iterator[Condition]:
    levels: dict[str, Level] = {}
    for alarm in report.firing:
        level = Level.CRITICAL if alarm["kind"] == "disparity" else Level.WARNING
        levels[_matter_key(alarm)] = max(level, levels.get(_matter_key(alarm), level))
    for key, found in _findings_by_matter(report).items():
        level, name = levels.get(key, Level.STATUS), series_name(found[0].certificate)
        if level is Level.CRITICAL:
            found = [one for one in found if one.kind != "sensitive"] or found
        contents = {
            one.group or "": about_finding(
                one, one.kind if level is Level.STATUS else "alarm", level.severity, pages
            )
            for one in found
        }
        ending = "the finding no longer shows" if level is Level.STATUS else "the alarm has resolved"
        yield Condition(key, level, _HOLD_SECONDS[level], contents, f"{name}: {ending}.")
