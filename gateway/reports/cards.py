"""A finding with all that is told of it, which pages, reports and messages show alike."""

import shlex
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from gateway.ledger.reasons import certificate_remedy
from gateway.reports.examples import Example
from gateway.reports.findings import GroupFinding, findings
from gateway.reports.group_plot import GroupPlot, group_plot
from gateway.reports.pairs import pair_of
from gateway.reports.verdicts import coverage_sentence
from gateway.reports.wording import listed, when
from gateway.stats.certificates import Certificate
from gateway.stats.languages import language_of
from gateway.stats.series import key_of

GUIDE = "docs/fix.md"
_CERTAINTY = {
    "violated": "The whole interval lies beyond the tolerance.",
    "alarm": "A run of trials was too one-sided to put down to chance.",
    "failures": "The calls fail with the group, whatever their cause.",
    "sensitive": "The difference is shown, but not that it harms.",
}


@dataclass(frozen=True, slots=True)
class Card:
    """One finding, its examples and what to do about it."""

    finding: GroupFinding
    examples: Sequence[Example] = ()
    replay: str | None = None
    """The folder of the replay that found it. None in live traffic."""

    @property
    def plot(self) -> GroupPlot:
        return group_plot(self.finding)

    @property
    def certainty(self) -> str:
        return _CERTAINTY[self.finding.kind]

    @property
    def alarm_since(self) -> str | None:
        """When the first alarm fired, of those that fire for this finding."""
        times = [
            alarm["since"]
            for one in (self.finding, *self.finding.also)
            for alarm in one.certificate["alarms"]
            if (alarm["group"], alarm["direction"]) == (one.group, one.side)
        ]
        return min(times, default=None)

    @property
    def since(self) -> str:
        """Says what is known of when it began. An alarm follows the change, by a time that nobody knows."""
        start = when(self.finding.certificate["start"])
        if self.replay is not None:
            return f"Found in the replay of {start[:10]}, which cannot tell when it began."
        if self.alarm_since:
            return f"An alarm has been firing since {when(self.alarm_since)}. The gap may be older."
        return f"Seen in the trials after {start}. No alarm is firing, so when it began is not known."

    @property
    def versions(self) -> str:
        seen = self.finding.certificate["model_versions"]
        if len(seen) < 2:
            return f"Answered by {seen[0]['version']}." if seen else "The answers named no version."
        spans = [f"{one['version']} ({when(one['first_seen'])} to {when(one['last_seen'])})" for one in seen]
        text = f"The figures mix {listed(spans)}."
        if fired := self.alarm_since:
            then = [one["version"] for one in seen if one["first_seen"] <= fired <= one["last_seen"]]
            text += f" When the alarm fired, the answers came from {listed(then)}." * bool(then)
        return text

    @property
    def coverage(self) -> str:
        return coverage_sentence(self.finding.certificate)

    @property
    def command(self) -> str:
        """Has capitals where the reader fills in their own."""
        found = self.finding.certificate
        if self.replay is not None:
            words = ["--upstream", "URL", "--baseline", self.replay, "--system-append", "TEXT"]
        else:
            words = ["--axis", found["axis"], "--upstream", "URL"]
            probe = found["probe"].removesuffix(f".{language_of(found['probe'])}")
            words += ["--probe", probe] * (probe != "swap")
            words += ["--config", "CONFIG", "--scope", found["scope"]] * (found["scope"] != "default")
        return shlex.join(["evengate", "replay", "FILE", *words])

    @property
    def advice(self) -> str:
        """Leads up to the command."""
        cause = self.finding.cause
        remedy = f"The commonest failure is {cause}. {certificate_remedy(cause)} " if cause else ""
        if self.replay is not None:
            return f"{remedy}Try a remedy, such as a sentence in the system prompt, against this run:"
        return f"{remedy}Reproduce it on a file of your own requests, and then try a remedy on that run:"

    @property
    def guide(self) -> str:
        return GUIDE

    def sentences(self) -> list[str]:
        """Returns what stands under the headline, as text. Examples are left out."""
        finding, plot = self.finding, self.plot
        figures = ", ".join(
            f"{row.group} {plot.written(row.estimate)}" + f" ({plot.interval(row)})" * (row.lower is not None)
            for row in plot.rows
        )
        said = [finding.detail, finding.besides, f"{plot.title}: {figures}." * bool(figures)]
        said += [self.since, self.versions, self.coverage, f"{self.advice} {self.command} (see {GUIDE})."]
        return list(filter(None, said))

    def document(self) -> dict[str, Any]:
        """Returns the card as JSON data. It holds a pair's text only where an example has an exhibit."""
        finding, found, plot = self.finding, self.finding.certificate, self.plot
        own = next((row for row in plot.rows if row.group == finding.group), None)
        counted = found["groups"][finding.group] if finding.group else found
        return {
            **key_of(found)._asdict(),
            "window": found["window"],
            "kind": finding.kind,
            "group": finding.group,
            "who": finding.who,
            "direction": finding.side,
            "headline": finding.headline,
            "detail": finding.detail,
            "trials": own.trials if own and finding.kind == "failures" else counted["trials"],
            **(finding.gap or dict.fromkeys(("estimate", "lower", "upper"))),
            "tolerance": found["tolerance"],
            "measure": plot.measure,
            "groups": [row._asdict() for row in plot.rows if finding.group],
            "also": [
                {
                    "probe": one.certificate["probe"],
                    "detector": one.certificate["detector"],
                    "direction": one.side,
                }
                for one in finding.also
            ],
            "start": found["start"],
            "alarm_since": self.alarm_since,
            "model_versions": found["model_versions"],
            "coverage": found.get("coverage"),
            "next": {"command": self.command, "guide": GUIDE},
            "examples": [_example(one, finding.group) for one in self.examples],
        }


def _example(example: Example, group: str | None) -> dict[str, Any]:
    data: dict[str, Any] = {"label": example.label, "line": example.line}
    if example.exhibit is not None:
        arms = example.exhibit["arms"]
        data["pair"] = [
            {"group": side.group, "arm": side.arm, **arms[side.arm]}
            for side in pair_of(example.exhibit, group)
        ]
    return data


def cards(
    certificates: Iterable[Certificate],
    examples: Callable[[GroupFinding], Sequence[Example]] = lambda finding: (),
    replay: str | None = None,
) -> list[Card]:
    """Returns a card for each finding, the gravest first."""
    return [Card(finding, examples(finding), replay) for finding in findings(certificates)]
