"""A finding with all that is told of it, which pages, reports and messages show alike."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from gateway.reports.examples import Example
from gateway.reports.findings import GroupFinding, findings
from gateway.stats.certificates import Certificate
from gateway.stats.series import key_of


@dataclass(frozen=True, slots=True)
class Card:
    """One finding, its examples and what to do about it."""

    finding: GroupFinding
    examples: Sequence[Example] = ()
    replay: str | None = None
    """The folder of the replay that found it. None in live traffic."""

    def document(self) -> dict[str, Any]:
        """Returns the card as JSON data. It holds text only where an example has an exhibit."""
        finding = self.finding
        return {
            **key_of(finding.certificate)._asdict(),
            "kind": finding.kind,
            "group": finding.group,
            "direction": finding.side,
            "headline": finding.headline,
            "examples": [{"label": one.label, "line": one.line} for one in self.examples],
        }


def cards(
    certificates: Iterable[Certificate],
    examples: Callable[[GroupFinding], Sequence[Example]] = lambda finding: (),
    replay: str | None = None,
) -> list[Card]:
    """Returns a card for each finding, the gravest first."""
    return [Card(finding, examples(finding), replay) for finding in findings(certificates)]
