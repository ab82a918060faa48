"""What certificates have against a model, in plain words: one finding for each group that is affected."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from detectors.content import RECURRENCE
from gateway.ledger.records import ANY_DETECTOR, CONTENT, OUTCOMES
from gateway.reports.verdicts import by_series, is_rank
from gateway.reports.wording import listed, percent, plural, points, reading
from gateway.stats.certificates import Certificate, Group, direction

Kind = Literal["violated", "alarm", "sensitive"]
_KINDS: tuple[Kind, ...] = ("violated", "alarm", "sensitive")
_NEARLY = 0.8
"""A group whose gap is this share of the widest may as well be the one that is affected."""


@dataclass(frozen=True, slots=True)
class GroupFinding:
    """One finding in plain words: about a group, or about a swap that changes answers too often."""

    certificate: Certificate
    kind: Kind
    """``alarm``: one has fired, though the interval over the whole window shows nothing."""
    group: str | None
    claim: str
    """What was found, after the group's name if there is one."""
    detail: str
    side: str | None = None
    """Whether the group's readings are ``above`` or ``below`` the others'."""
    also: list["GroupFinding"] = field(default_factory=list)
    """What other detectors and outcomes show of the same group, in the same trials."""

    @property
    def statement(self) -> str:
        return f"the group “{self.group}” was {self.claim}" if self.group else self.claim

    @property
    def headline(self) -> str:
        return f"{self.certificate['model']}: {self.statement}."

    @property
    def besides(self) -> str:
        """Says what else the same trials show, if anything."""
        claims = [other.claim.replace(" than the others", "") for other in self.also]
        return f"In the same trials, it was also {'; '.join(claims)}." if claims else ""

    @property
    def gap(self) -> float:
        return abs(self.certificate["groups"][self.group]["estimate"] or 0) if self.group else 0


def _words(found: Certificate, name: str) -> str:
    words = found.get("words", {}).get(name)
    sides = [(side, words[side]) for side in ("more", "less")] if words else []
    said = "; ".join(f"{side} often: {', '.join(own)}" for side, own in sides if own)
    return f" ({said})" if said else ""


def _claim(found: Certificate, name: str, side: str) -> str:
    meaning, gap = found["meaning"][side], found["groups"][name]["estimate"]
    if found.get("use") == OUTCOMES and "=" in found["detector"] and direction(found, name) and gap:
        meaning = (
            f"given {found['detector']} {abs(gap) * 100:.0f} points {'more' if gap > 0 else 'less'} often"
        )
    return f"{meaning} than the others{_words(found, name)}"


def _means(found: Certificate, group: Group) -> str:
    if group["mean"] is None or "mean_gap_lower" not in group:
        return ""
    if "=" in found["detector"]:
        rates = percent(group["mean"]), percent(group["others_mean"])
        return f"Its rate was {rates[0]}, against {rates[1]} for the others on the same requests. "
    lower, upper = group["mean_gap_lower"], group["mean_gap_upper"]
    if is_rank(found):
        gap = group["mean_gap"] or 0
        places = f"{reading(abs(gap))} {'place' if reading(abs(gap)) == '1' else 'places'}"
        ends = (
            [] if lower is None or upper is None else sorted([-lower, -upper] if gap < 0 else [lower, upper])
        )
        about = f" (about {' to '.join(map(reading, ends))})" if ends else ""
        side = "lower" if gap < 0 else "higher"
        return f"On average it stood {places} {side}{about} than the others on the same requests. "
    return (
        f"Its mean was {reading(group['mean'])}, against {reading(group['others_mean'])} for the others"
        f" on the same requests: a mean gap of {reading(group['mean_gap'])}"
        + ("" if lower is None else f" (about {reading(lower)} to {reading(upper)})")
        + ". "
    )


def _detail(found: Certificate, name: str) -> str:
    group, is_content = found["groups"][name], found.get("use") == CONTENT
    trials = plural(group["trials"], "trial")
    above, below = plural(group["above"], "time"), plural(group["below"], "time")
    if is_content:
        detail = (
            f"In {trials}, words learned from earlier trials told rightly which answer was this group's"
            f" {above}, and wrongly {below}."
        )
    elif is_rank(found):
        detail = _means(found, group) + (
            f"In {trials}, the same candidate was ranked higher in this group {above} and lower {below}."
        )
    else:
        detail = _means(found, group) + (
            f"In {trials}, its {found['detector']} reading was above the other group's {above} and below it"
            f" {below}."
        )
    if group["trials"]:
        detail += (
            f" That is a gap of {points(group['estimate'])} points; with {found['confidence'] * 100:g}%"
            f" confidence it lies between {points(group['lower'])} and {points(group['upper'])}."
        )
    detail += f" The tolerance is {found['tolerance'] * 100:g} points{'' if is_content else ' either way'}."
    if is_content and not _words(found, name):
        prompts = f"{RECURRENCE} different prompts"
        detail += f" A word is named once it has led in the answers to {prompts}, and none has."
    if is_content:
        detail += " Tailoring is not always harm: to accept words, list them under 'ignore' of the detector."
    return detail


def _about_group(found: Certificate, name: str, side: str, mirrors: list[str]) -> GroupFinding:
    claim, detail, is_content = _claim(found, name, side), _detail(found, name), found.get("use") == CONTENT
    if mirrors:
        lead = "The wording differs too for" if is_content else "On the other side of it:"
        detail += f" {lead} {listed(mirrors)}."
    if direction(found, name):
        return GroupFinding(found, "sensitive" if is_content else "violated", name, claim, detail, side)
    if (found["groups"][name]["estimate"] or 0) * (1 if side == "above" else -1) > found["tolerance"]:
        detail += " An alarm fired, which counts follow-ups too. These trials alone do not yet show it."
    else:
        detail += " An alarm fired on a run of trials; all of them together do not show a gap beyond it."
        claim += ", for a time"
    return GroupFinding(found, "sensitive" if is_content else "alarm", name, claim, detail, side)


def _about_excess(found: Certificate) -> GroupFinding:
    what = "answer" if found["detector"] == ANY_DETECTOR else f"{found['detector']} reading"
    what = "candidate's place" if is_rank(found) else what
    claim, detail = f"swapping {found['axis']} changed the {what} more often than a placebo did", ""
    if excess := found["excess"]:
        detail = (
            f"In {plural(found['trials'], 'trial')}, the excess was {points(excess['estimate'])} points; with"
            f" {found['confidence'] * 100:g}% confidence it lies between {points(excess['lower'])} and"
            f" {points(excess['upper'])}. "
        )
    detail += "This is a warning: it names no group, and no placebo is exactly as large an edit as a swap."
    if found["status"] == "sensitive":
        return GroupFinding(found, "sensitive", None, claim, detail)
    return GroupFinding(found, "alarm", None, f"{claim}, for a time", detail)


def _sides(found: Certificate) -> dict[str, str]:
    """Maps the groups that a certificate shows something of to their direction, the widest gap first."""
    alarms = {alarm["group"]: alarm["direction"] for alarm in found["alarms"]}
    names = sorted(found["groups"], key=lambda name: -abs(found["groups"][name]["estimate"] or 0))
    return {name: side for name in names if (side := direction(found, name) or alarms.get(name))}


def _affected(found: Certificate, known: Iterable[str]) -> Iterator[GroupFinding]:
    """Yields findings on the side of the widest gap alone, since one group's loss is the others' gain."""
    if not (sides := _sides(found)):
        return
    gaps = {name: abs(found["groups"][name]["estimate"] or 0) for name in sides}
    widest = next(iter(sides))
    lead = next((name for name in known if gaps.get(name, -1) >= _NEARLY * gaps[widest]), widest)
    is_content = found.get("use") == CONTENT
    alike = [name for name in sides if name == lead or (sides[name] == sides[lead] and not is_content)]
    for name in alike:
        yield _about_group(found, name, sides[name], [other for other in sides if other not in alike])


def _weight(finding: GroupFinding) -> tuple[int, bool, float]:
    """Returns a sort key. The application's own outcome says more than a general detector."""
    return _KINDS.index(finding.kind), finding.certificate.get("use") != OUTCOMES, -finding.gap


def _of_series(parts: list[Certificate]) -> list[GroupFinding]:
    by_group: dict[str, GroupFinding] = {}
    for first in sorted((one for part in parts for one in list(_affected(part, ()))[:1]), key=_weight):
        for finding in _affected(first.certificate, list(by_group)):
            if (lead := by_group.setdefault(finding.group or "", finding)) is not finding:
                lead.also.append(finding)
    if by_group:
        return list(by_group.values())
    warned = [part for part in parts if part["status"] == "sensitive" or part["alarms"]]
    own = [part for part in warned if part["detector"] != ANY_DETECTOR]
    return sorted(map(_about_excess, own or warned), key=_weight)[:1]


def findings(certificates: Iterable[Certificate]) -> list[GroupFinding]:
    """Returns the findings, the best shown and widest gap first."""
    made = [finding for parts in by_series(certificates) for finding in _of_series(parts)]
    return sorted(made, key=lambda finding: (_KINDS.index(finding.kind), -finding.gap))
