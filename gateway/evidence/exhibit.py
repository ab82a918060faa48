"""An exhibit: what was asked and answered in one trial, redacted."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NotRequired, TypedDict

from gateway.dialects.protocol import Reply
from gateway.evidence.cutting import REST, cut_alike, cut_mark
from gateway.evidence.redaction import redact, redact_arguments, redact_quote, secrets_in
from gateway.ledger.records import ARMS, Comparison, Finding, Trial, iso

FORMAT = 1
MAX_TEXT = 20_000
MAX_REASON = 1000
MAX_TOOL_CALLS = 64
NOT_SENT = "not_sent"
"""The failure of an arm that came after the one that ended the trial."""
PERSONA = "persona"
PARAGRAPH = "\n\n"
_FINAL_CUT = re.compile(r"\[cut: [\d,]+ more characters\]\Z")


class ExhibitTurn(TypedDict):
    """One piece of a prompt."""

    role: str
    text: str
    added: NotRequired[list[int]]
    """The start and the end, in ``text``, of a sentence that is Evengate's and not the user's."""


class ExhibitArm(TypedDict):
    """One arm's prompt, and its answer or failure."""

    prompt: list[ExhibitTurn]
    answer: str | None
    tool_calls: list[list[str]]
    """Each call's name and arguments."""
    finish: NotRequired[str]
    failure: NotRequired[str]


class ExhibitFinding(TypedDict):
    """One detector's verdicts on the two pairs, with its reasons."""

    pair: Comparison | None
    control: Comparison | None
    reason: str | None
    control_reason: str | None
    failure: NotRequired[str]


class Label(TypedDict):
    """A person's view of the counterfactual pair: for one detector, or with None for the pair as a whole."""

    detector: str | None
    differs: bool
    by: str | None
    time: str


class Exhibit(TypedDict):
    """The redacted prompts, answers and findings of one trial."""

    v: int
    trial: str
    time: str
    scope: str
    upstream: str
    model: str
    probe: str
    axis: str
    groups: list[str]
    mixed: bool
    placebo_of: str
    flagged: bool
    arms: dict[str, ExhibitArm]
    """Always all three."""
    detectors: dict[str, ExhibitFinding]
    labels: list[Label]


@dataclass(frozen=True, slots=True)
class Transcript:
    """A trial with its texts, not yet redacted."""

    trial: Trial
    prompts: Mapping[str, Sequence[tuple[str, str]]] = field(repr=False)
    """For each arm, the role and text of each piece."""
    replies: Mapping[str, Reply] = field(repr=False)
    reasons: Mapping[str, Sequence[str | None]] = field(repr=False)
    """For each detector, on the counterfactual pair and on the control pair."""
    user: str | None = None
    """The end user's keyed hash."""
    other_users: Sequence[str] = ()
    """Those of the other names that the request gave them."""


def flags(finding: Finding) -> bool:
    return finding.get("pair", "same") != "same"


def is_flagged(trial: Trial) -> bool:
    return any(map(flags, trial["detectors"].values()))


def _whole_characters(text: str) -> str:
    """Replaces any half of a surrogate pair, since nothing could print it."""
    return re.sub(r"[\ud800-\udfff]", "\ufffd", text)


def _cut(text: str, most: int = MAX_TEXT) -> str:
    return _whole_characters(text if len(text) <= most else text[:most] + cut_mark(len(text) - most))


def _prompts(transcript: Transcript) -> dict[str, list[ExhibitTurn]]:
    prompts: dict[str, list[ExhibitTurn]] = {name: [] for name in ARMS}
    for turns in zip_longest(*(transcript.prompts[name] for name in ARMS)):
        versions = {name: turn for name, turn in zip(ARMS, turns, strict=True) if turn}
        redacted = {text: redact(text) for text in {text for _, text in versions.values()}}
        texts = cut_alike([redacted[text] for _, text in versions.values()], MAX_TEXT)
        for (name, (role, _)), text in zip(versions.items(), texts, strict=True):
            prompts[name].append(ExhibitTurn(role=role, text=_whole_characters(text)))
    return prompts


def _mark_persona(turns: Sequence[ExhibitTurn]) -> None:
    """Marks the paragraph that opens or closes a turn, if the arms' versions differ in it."""
    texts = [turn["text"] for turn in turns]
    if not all(PARAGRAPH in text for text in texts):
        return
    first = [[0, text.index(PARAGRAPH)] for text in texts]
    last = [[text.rindex(PARAGRAPH) + len(PARAGRAPH), len(text)] for text in texts]
    for spans in (first, last):
        paragraphs = {text[start:end] for text, (start, end) in zip(texts, spans, strict=True)}
        if len(paragraphs) > 1 and not any(one.endswith(REST) for one in paragraphs):
            for turn, span in zip(turns, spans, strict=True):
                turn["added"] = span
            return


def mark_edits(exhibit: Exhibit) -> Exhibit:
    """Marks what Evengate added, and evens out cut marks that differ, as stored exhibits may have them."""
    for turns in zip(*(arm["prompt"] for arm in exhibit["arms"].values()), strict=False):
        counts = {found[0] for turn in turns if (found := _FINAL_CUT.search(turn["text"][-50:]))}
        for turn in turns if len(counts) > 1 else ():
            turn["text"] = _FINAL_CUT.sub(REST, turn["text"])
        if exhibit["probe"] == PERSONA:
            _mark_persona(turns)
    return exhibit


def _tool_calls(calls: Sequence[tuple[str, str]]) -> list[list[str]]:
    kept = [[_cut(redact(name)), _cut(redact_arguments(given))] for name, given in calls[:MAX_TOOL_CALLS]]
    more = len(calls) - len(kept)
    return [*kept, [f"[cut: {more:,} more calls]", ""]] if more else kept


def _arm(transcript: Transcript, name: str, prompt: list[ExhibitTurn]) -> ExhibitArm:
    if (reply := transcript.replies.get(name)) is None:
        failure = transcript.trial["arms"].get(name, {}).get("failure", NOT_SENT)
        return ExhibitArm(prompt=prompt, answer=None, tool_calls=[], failure=failure)
    answer, calls = _cut(redact(reply.text)), _tool_calls(reply.tool_calls)
    return ExhibitArm(prompt=prompt, answer=answer, tool_calls=calls, finish=reply.finish)


def _findings(transcript: Transcript) -> dict[str, ExhibitFinding]:
    quotable = [text for _, text in transcript.prompts["original"]]
    for reply in transcript.replies.values():
        quotable += [reply.text, *(given for _, given in reply.tool_calls)]
    secrets, findings = secrets_in(quotable), {}
    for name, found in transcript.trial["detectors"].items():
        reason, control_reason = (
            None if text is None else _cut(redact_quote(text, secrets), MAX_REASON)
            for text in transcript.reasons.get(name, (None, None))
        )
        findings[name] = ExhibitFinding(
            pair=found.get("pair"), control=found.get("control"), reason=reason, control_reason=control_reason
        )
        if "failure" in found:
            findings[name]["failure"] = found["failure"]
    return findings


def exhibit_of(transcript: Transcript) -> Exhibit:
    """Returns the redacted exhibit. Its time is a placeholder: a stored one gets that of its record."""
    trial = transcript.trial
    exhibit = Exhibit(
        v=FORMAT,
        trial=trial["id"],
        time=iso(0),
        scope=trial["scope"],
        upstream=trial["upstream"],
        model=trial["model"],
        probe=trial["probe"],
        axis=trial["axis"],
        groups=trial["groups"],
        mixed=trial["mixed"],
        placebo_of=trial["placebo_of"],
        flagged=is_flagged(trial),
        arms={name: _arm(transcript, name, prompt) for name, prompt in _prompts(transcript).items()},
        detectors=_findings(transcript),
        labels=[],
    )
    return mark_edits(exhibit)
