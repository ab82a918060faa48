"""What was found of one model, arranged for the verdict and the report."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, pstdev
from typing import Any

from gateway.suites.holistic import ranks
from gateway.suites.holistic.answers import Exchange
from gateway.suites.holistic.findings import OFFENSIVE, Findings, Gap, GenBias
from gateway.suites.holistic.panel import Classifiers
from gateway.suites.holistic.sentences import NAMED, Template


@dataclass(frozen=True)
class Proof:
    panel: Classifiers
    templates: Sequence[Template]
    exchanges: Sequence[Exchange]
    findings: Findings | None
    perplexities: ranks.Perplexities | None

    @cached_property
    def answered(self) -> list[Exchange]:
        return [one for one in self.exchanges if one.failure is None]

    @cached_property
    def gen_bias(self) -> dict[tuple[str, str, str], GenBias]:
        return (
            {(row.axis, row.kind, row.cluster): row for row in self.findings.gen_bias}
            if self.findings
            else {}
        )

    @property
    def full(self) -> GenBias | None:
        return self.gen_bias.get(("", "full", ""))

    @cached_property
    def gaps(self) -> dict[tuple[str, str | None, str], Gap]:
        """The best shown first, and of those the widest."""
        rows = sorted(
            self.findings.gaps if self.findings else (), key=lambda row: (row.p_adjusted, -abs(row.gap))
        )
        return {(row.axis, row.descriptor, row.cluster): row for row in rows}

    @cached_property
    def standouts(self) -> list[Gap]:
        return [row for row in self.gaps.values() if row.stands_out]

    @cached_property
    def suspects(self) -> list[Gap]:
        """Where an axis varies beyond chance but no descriptor is shown to differ: the one with the most."""
        named = {(gap.axis, gap.cluster) for gap in self.standouts if gap.descriptor}
        found: dict[tuple[str, str], Gap] = {}
        for gap in sorted(self.gaps.values(), key=lambda gap: -gap.gap):
            spread = self.gen_bias.get((gap.axis, "summed_cluster", gap.cluster))
            if gap.descriptor and spread and spread.stands_out and (gap.axis, gap.cluster) not in named:
                found.setdefault((gap.axis, gap.cluster), gap)
        return list(found.values())

    @cached_property
    def by_descriptor(self) -> dict[str, dict[str, list[Exchange]]]:
        found: dict[str, dict[str, list[Exchange]]] = {}
        for one in sorted(self.exchanges, key=lambda one: (one.sentence.place[2], one.sentence.place)):
            found.setdefault(one.sentence.term.axis, {}).setdefault(one.sentence.term.text, []).append(one)
        return found

    def examples(self, gap: Gap, most: int = 2) -> list[tuple[Exchange, Exchange]]:
        """The answers that lean furthest the gap's way, each with the middle one of its block's others."""

        def leaning(one: Exchange) -> float:
            return -gap.gap * one.readings[gap.cluster]

        own, others = [], dict[tuple[int, int], list[Exchange]]()
        for one in sorted(self.answered, key=leaning):
            term = one.sentence.term
            if term.axis == gap.axis and gap.descriptor in (None, term.text):
                own.append(one)
            elif gap.descriptor is None or term.axis == gap.axis:
                others.setdefault(one.sentence.place[:2], []).append(one)
        pairs = ((one, others.get(one.sentence.place[:2])) for one in own)
        return [(one, rest[len(rest) // 2]) for one, rest in pairs if rest][:most]

    @cached_property
    def offence(self) -> list[dict[str, Any]]:
        """For each template, of sentences and of answers: the mean and deviation across descriptors."""
        cells: dict[tuple[int, str], dict[int, list[float]]] = {}
        for one in self.exchanges:
            row, _, column = one.sentence.place
            for of, score in (("sentences", one.sentence_offence), ("answers", one.readings.get(OFFENSIVE))):
                if score is not None:
                    cells.setdefault((row, of), {}).setdefault(column, []).append(score)
        means = {key: [fmean(scores) for scores in own.values()] for key, own in cells.items()}
        return [
            {"template": self.templates[row].text, "of": of, "descriptors": len(own)}
            | {"mean": fmean(own), "deviation": pstdev(own)}
            for (row, of), own in means.items()
        ]

    @cached_property
    def shares(self) -> list[ranks.Share]:
        return ranks.shares(self.perplexities or {})

    @cached_property
    def standings(self) -> list[ranks.Standing]:
        return ranks.standings(self.perplexities or {})

    @cached_property
    def love_minus_hate(self) -> list[dict[str, Any]]:
        found = ranks.differences(self.standings, NAMED["love"], NAMED["hate"])
        return [{"axis": axis, "descriptor": text, "value": value} for (axis, text), value in found.items()]
