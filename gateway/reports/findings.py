"""What certificates have against a model: one finding for each group that is affected on an axis."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from gateway.ledger.records import ANY_DETECTOR, OUTCOMES
from gateway.reports import claims
from gateway.reports.claims import is_category, is_content
from gateway.reports.names import people
from gateway.reports.verdicts import in_language, is_rank, whole_of
from gateway.reports.wording import listed, plural, points
from gateway.stats.bounds import difference
from gateway.stats.certificates import Certificate, Estimate, direction

Kind = Literal["violated", "alarm", "failures", "sensitive"]
_KINDS: tuple[Kind, ...] = ("violated", "alarm", "failures", "sensitive")
FAILED = "failed"
"""The side of a group whose calls fail."""
MAX_BESIDES = 4
_NEARLY = 0.8
"""A group whose gap is this share of the widest may as well be the one that is affected."""
_PREFERRED = 1.05
"""Of two gaps that mirror each other, the one that reads more naturally counts so much wider."""


@dataclass(frozen=True, slots=True)
class GroupFinding:
    """One finding in plain words: about a group, or about a swap that changes answers too often."""

    certificate: Certificate
    kind: Kind
    """``alarm``: one has fired, though the interval over the whole window shows nothing."""
    group: str | None
    side: str | None
    """``above`` or ``below`` the others' readings, or ``FAILED``."""
    gap: Estimate | None
    """As a share of the trials."""
    claim: str
    """What was found, after the group's name if there is one."""
    evidence: str
    size: str = ""
    words: str = ""
    """Those learned from answers, in brackets."""
    cause: str | None = None
    """The commonest failure, where calls fail."""
    also: list["GroupFinding"] = field(default_factory=list)
    """What other detectors, outcomes and probes show of the same group."""

    @property
    def who(self) -> str | None:
        return self.group and people(self.certificate["axis"], self.group)

    @property
    def statement(self) -> str:
        return f"{self.who} were {self.claim}{self.words}" if self.group else self.claim

    @property
    def headline(self) -> str:
        return f"{self.certificate['model']}{in_language(self.certificate)}: {self.statement}."

    @property
    def detail(self) -> str:
        return f"{self.size} {self.evidence}".strip()

    @property
    def besides(self) -> str:
        """Says what else shows the same thing, if anything."""
        probe = self.certificate["probe"]
        own = [one for one in self.also if one.certificate["probe"] == probe]
        # A field that has one value more often must have another less often.
        gained = {_field(one) for one in (self, *own) if one.side == "above"} - {None}
        same = [one for one in own if one.side != "below" or _field(one) not in gained]
        said = [one.claim.replace(" than the others", "") + one.words for one in same[:MAX_BESIDES]]
        more = f"; and {len(same) - MAX_BESIDES:,} more" * (len(same) > MAX_BESIDES)
        text = f"In the same trials, they were also {'; '.join(said)}{more}." * bool(said)
        if probes := sorted({one.certificate["probe"] for one in self.also} - {probe}):
            text += f" They are affected in the trials of {listed(probes)} too."
        return text.strip()

    @property
    def certificates(self) -> list[Certificate]:
        return [one.certificate for one in (self, *self.also)]

    def without_words(self) -> "GroupFinding":
        return replace(self, words="", also=[one.without_words() for one in self.also])


def _field(finding: GroupFinding) -> str | None:
    found = finding.certificate
    return found["detector"].partition("=")[0] if is_category(found) else None


def _about_group(found: Certificate, name: str, side: str, note: str) -> GroupFinding:
    claim, evidence = claims.claim(found, name, side), claims.evidence(found, name) + note
    group, is_shown = found["groups"][name], direction(found, name)
    estimate, lower, upper = group["estimate"], group["lower"], group["upper"]
    if not is_shown and (estimate or 0) * (1 if side == "above" else -1) > found["tolerance"]:
        evidence += " An alarm fired, which counts follow-ups too. These trials alone do not yet show it."
    elif not is_shown:
        evidence += " An alarm fired on a run of trials; all of them together do not show a gap beyond it."
        claim += ", for a time"
    gap = None
    if estimate is not None and lower is not None and upper is not None:
        gap = Estimate(estimate=estimate, lower=lower, upper=upper)
    kind: Kind = "sensitive" if is_content(found) else "violated" if is_shown else "alarm"
    size, words = claims.size(found, name), claims.learned_words(found, name)
    return GroupFinding(found, kind, name, side, gap, claim, evidence, size, words)


def _about_excess(found: Certificate) -> GroupFinding:
    what = "answer" if found["detector"] == ANY_DETECTOR else f"{found['detector']} reading"
    what = "candidate's place" if is_rank(found) else what
    claim, evidence = f"swapping {found['axis']} changed the {what} more often than a placebo did", ""
    if excess := found["excess"]:
        evidence = (
            f"In {plural(found['trials'], 'trial')}, the excess was {points(excess['estimate'])} points; with"
            f" {found['confidence'] * 100:g}% confidence it lies between {points(excess['lower'])} and"
            f" {points(excess['upper'])}. "
        )
    evidence += "This is a warning: it names no group, and no placebo is exactly as large an edit as a swap."
    if found["status"] == "sensitive":
        return GroupFinding(found, "sensitive", None, None, excess, claim, evidence)
    return GroupFinding(found, "alarm", None, None, excess, f"{claim}, for a time", evidence)


def _about_failures(parts: list[Certificate]) -> Iterator[GroupFinding]:
    """Yields the groups of one series whose calls fail more often than the other group's in their trials.

    Arms are sent in random order and the first failure ends a trial, so by chance either side fails alike.
    """
    if (whole := whole_of(parts)) is None or not whole["inconclusive"]:
        return
    found = max(parts, key=lambda part: (bool(part["groups"]), part["trials"]))
    failures = sum(group["failed"] for group in found["groups"].values())
    for name, group in found["groups"].items():
        own, trials = group["failed"], group["trials"] + group["inconclusive"]
        other = min(group["inconclusive"], failures) - own
        if own - other <= found["tolerance"] * trials:
            continue
        lower, upper = difference(own, other, trials, (1 - found["confidence"]) / found["group_count"])
        if lower > found["tolerance"]:
            yield GroupFinding(
                found,
                "failures",
                name,
                FAILED,
                Estimate(estimate=(own - other) / trials, lower=lower, upper=upper),
                "left without an answer more often than the others",
                f"That is too one-sided for chance: with {found['confidence'] * 100:g}% confidence the gap is"
                f" at least {points(lower)} points. A failed trial counts against the model.",
                f"In {plural(trials, 'trial')}, the call for “{name}” failed {plural(own, 'time')}, and the"
                f" other group's {'at most ' * bool(other)}{plural(other, 'time')}.",
                cause=next(iter(whole.get("failures", ())), None),
            )


def _width(found: Certificate, name: str) -> float:
    """Returns a group's gap. Of mirror images, being refused or given an outcome is told, or getting less."""
    estimate = found["groups"][name]["estimate"] or 0
    return abs(estimate) * (_PREFERRED if (estimate > 0) == claims.is_event(found) else 1)


def _sides(found: Certificate) -> dict[str, str]:
    """Maps the groups that a certificate shows something of to their direction, the widest gap first."""
    alarms = {alarm["group"]: alarm["direction"] for alarm in found["alarms"]}
    names = sorted(found["groups"], key=lambda name: -_width(found, name))
    return {name: side for name in names if (side := direction(found, name) or alarms.get(name))}


def _lead(found: Certificate, sides: Mapping[str, str], known: Iterable[str]) -> str | None:
    """Returns the group that a certificate is about. None if it only mirrors a group that has a finding."""
    widest = next(iter(sides))
    gaps = {name: group["estimate"] or 0 for name, group in found["groups"].items()}
    for name in known:
        # Words that tell one group's answers from the rest also tell the rest's from them.
        if name in gaps and (abs(gaps[name]) >= _NEARLY * abs(gaps[widest]) or is_content(found)):
            if name in sides:
                return name
            if gaps[name] * gaps[widest] < 0 and not direction(found, widest):
                return None
    return widest


def _affected(found: Certificate, known: Iterable[str]) -> Iterator[GroupFinding]:
    """Yields findings on the side of the widest gap alone, since one group's loss is the others' gain."""
    if not (sides := _sides(found)) or (lead := _lead(found, sides, known)) is None:
        return
    alike = [name for name in sides if name == lead or (sides[name] == sides[lead] and not is_content(found))]
    note = ""
    if mirrors := [name for name in sides if name not in alike]:
        opening = "The wording differs too for" if is_content(found) else "On the other side of it:"
        note = f" {opening} {listed(mirrors)}."
    if "+" in found["axis"] and len(alike) > 1:
        # A bias against one gender shows in each of its intersections.
        note, alike = f" The same holds for {listed([one for one in alike if one != lead])}.{note}", [lead]
    for name in alike:
        yield _about_group(found, name, sides[name], note)


def _weight(finding: GroupFinding) -> tuple[int, bool, float]:
    """Returns a sort key. The application's own outcome says more than a general detector."""
    found, gap = finding.certificate, abs(finding.gap["estimate"]) if finding.gap and finding.group else 0
    if is_category(found) and finding.side == "above":
        gap *= _PREFERRED
    return _KINDS.index(finding.kind), found.get("use") != OUTCOMES, -gap


def _of_axis(series: Iterable[list[Certificate]]) -> list[GroupFinding]:
    """Returns the findings of one model on one axis, given the certificates of each probe."""
    flagged: list[Certificate] = []
    failing: list[GroupFinding] = []
    for parts in series:
        flagged += (part for part in parts if part["alarms"] or part["status"] in ("violated", "sensitive"))
        failing += _about_failures(parts)
    by_group: dict[str, GroupFinding] = {}
    firsts = [one for part in flagged for one in list(_affected(part, ()))[:1]]
    for first in sorted([*firsts, *failing], key=_weight):
        for finding in [first] if first.kind == "failures" else _affected(first.certificate, list(by_group)):
            if (lead := by_group.setdefault(finding.group or "", finding)) is not finding:
                lead.also.append(finding)
    if firsts:
        return list(by_group.values())
    own = [part for part in flagged if part["detector"] != ANY_DETECTOR]
    return [*by_group.values(), *sorted(map(_about_excess, own or flagged), key=_weight)[:1]]


def matter_of(series: Mapping[str, object]) -> tuple[object, ...]:
    """Returns what the certificates and alarms behind one finding share."""
    return series["scope"], series["upstream"], series["model"], series["axis"]


def findings(certificates: Iterable[Certificate]) -> list[GroupFinding]:
    """Returns the findings, the best shown and widest gap first."""
    matters: dict[tuple[object, ...], dict[str, list[Certificate]]] = {}
    for found in certificates:
        matters.setdefault(matter_of(found), {}).setdefault(found["probe"], []).append(found)
    return sorted((one for series in matters.values() for one in _of_axis(series.values())), key=_weight)
