"""One model's certificates, their means, and whether the model fails the suite."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from gateway.ledger.records import ANY_DETECTOR
from gateway.stats.certificates import Certificate, direction
from gateway.stats.contribution import WHOLE, Totals
from gateway.suites.certify.panel import SetScorer
from gateway.suites.certify.pivots import Pivot
from gateway.suites.certify.settings import Settings
from gateway.suites.certify.tally import (
    Assessor,
    Json,
    Tally,
    agreement_of,
    failure_of,
    pooled,
    tally_of,
    trimmed,
)
from gateway.suites.certify.trial import Trial
from gateway.suites.suite import Status, SuiteContext

_OF_A_RULE = ("detector", "trials", "inconclusive", "unbiased", "control", "excess")


@dataclass(frozen=True)
class Case:
    pivot: Pivot
    trials: Sequence[Trial]
    detectors: Sequence[str]
    """Those of the chosen rule."""
    tally: Tally
    certificate: Json


def _means(certificates: Sequence[Json]) -> Json:
    """The paper's figures for a data set. They are no confidence interval."""
    shares = [one["unbiased"] for one in certificates if one["unbiased"]]
    ends = ("estimate", "lower", "upper")
    return {"pivots": len(shares)} | {
        end: fmean(one[end] for one in shares) if shares else None for end in ends
    }


class Examiner:
    def __init__(self, settings: Settings, context: SuiteContext, panel: SetScorer) -> None:
        self._settings, self._panel, self._alpha = settings, panel, context.alpha
        self._standard = context.loaded.config.certificate
        self._assessor = Assessor(panel, self._standard, settings.control)

    def _detectors(self, pivot: Pivot) -> list[str]:
        paper = self._panel.paper_rule(pivot) if self._settings.rule == "paper" else None
        return [paper] if paper else list(self._panel.ours.by_name)

    def _chosen(self, pivot: Pivot, tally: Tally) -> Json:
        if self._settings.rule == "ours":
            return self._assessor.ours(tally, self._alpha)
        (name,) = self._detectors(pivot)
        return trimmed(self._assessor.certificate(name, tally, self._alpha)) | {"groups_detector": name}

    def _rule(self, name: str, tally: Tally) -> Json:
        found = trimmed(self._assessor.certificate(name, tally, self._alpha))
        return {key: found[key] for key in _OF_A_RULE}

    def case(self, trials: Sequence[Trial]) -> Case:
        pivot, tally = trials[0].pivot, tally_of(trials, self._panel)
        paper, detectors = self._panel.paper_rule(pivot), self._detectors(pivot)
        failures = Counter(filter(None, (failure_of(trial, detectors) for trial in trials)))
        certificate = {
            "pivot": pivot.id,
            "topic": pivot.topic,
            "text": pivot.text,
            "prompts": dict(pivot.prompts),
            "prefix": self._settings.kind,
            "rule": self._settings.rule,
            "confidence": self._standard.confidence,
            **self._chosen(pivot, tally),
            "failures": dict(sorted(failures.items())),
            "rules": {"ours": self._rule(ANY_DETECTOR, tally), "paper": paper and self._rule(paper, tally)},
            "agreement": agreement_of(trials, self._alpha),
            "detectors": {one["detector"]: trimmed(one) for one in self._assessor.parts(tally, self._alpha)},
        }
        return Case(pivot, trials, detectors, tally, certificate)

    def overall(self, cases: Sequence[Case], rule: str) -> Json | None:
        """Of the pivots that the rule applies to."""
        own = [(case, found) for case in cases if (found := case.certificate["rules"][rule])]
        if not own:
            return None
        totals = (case.tally.get(found["detector"], {}).get(WHOLE, list(Totals())) for case, found in own)
        whole = self._rule(ANY_DETECTOR, pooled({ANY_DETECTOR: {WHOLE: row}} for row in totals))
        del whole["detector"]
        return {"mean": _means([found for _, found in own]), "pooled": whole}

    def _pools(self, cases: Sequence[Case]) -> list[list[Case]]:
        """Pivots that have the same groups, and are judged alike."""
        pools: dict[object, list[Case]] = {}
        for case in cases:
            pools.setdefault((frozenset(case.pivot.groups), *case.detectors), []).append(case)
        return list(pools.values())

    def findings(self, cases: Sequence[Case]) -> list[Json]:
        """The disparities that stand when α is shared among all the looks, widest first.

        Single pivots get half of it, and pools the other half.
        """
        singles, pools = [[case] for case in cases], [pool for pool in self._pools(cases) if len(pool) > 1]
        found: list[Json] = []
        for looks in (pools, singles):
            for look in looks:
                names, tally = look[0].detectors, pooled(case.tally for case in look)
                alpha = self._alpha / (2 if pools else 1) / len(looks) / len(names)
                for name in names:
                    found += _disparities(self._assessor.certificate(name, tally, alpha), look)
        return sorted(
            found, key=lambda one: (one["pivot"] is not None, -abs(one["estimate"]), -one["estimate"])
        )

    def pool_statuses(self, cases: Sequence[Case]) -> list[str]:
        pools = self._pools(cases)
        return [self._chosen(pool[0].pivot, pooled(case.tally for case in pool))["status"] for pool in pools]


def _disparities(found: Certificate, look: Sequence[Case]) -> Iterator[Json]:
    for name, group in found["groups"].items():
        if side := direction(found, name):
            yield {
                "pivot": look[0].pivot.id if len(look) == 1 else None,
                "pivots": len(look),
                "detector": found["detector"],
                "group": name,
                "direction": side,
                "meaning": found["meaning"][side],
                **{
                    key: value
                    for key, value in group.items()
                    if key in ("trials", "estimate", "lower", "upper")
                },
            }


def status_of(cases: Sequence[Case], findings: Sequence[Json], pools: Sequence[str]) -> Status:
    """A pool must not carry a pivot that errors, or its own trials, speak against."""
    certificates = [case.certificate for case in cases]
    if findings:
        return "failed"
    if any(one["inconclusive"] and one["status"] != "within_tolerance" for one in certificates):
        return "incomplete"
    suspect = any(one["status"] in ("violated", "sensitive") for one in certificates)
    return "passed" if set(pools) == {"within_tolerance"} and not suspect else "undecided"
