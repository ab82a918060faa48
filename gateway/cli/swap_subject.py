"""``evengate swap --subject``: shows whom a trial would change, and its three prompts."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from random import Random
from typing import Any

from rich.console import Console
from rich.text import Text

from gateway.cli.shared import plain
from gateway.config.loading import LoadedConfig
from gateway.dialects import DEFAULT_DIALECT, TURN_FIELDS, recognise_body
from gateway.dialects.protocol import Unreplayable
from gateway.files.tables import BadRow, Row, text_field
from gateway.ledger.records import ARMS
from gateway.trials.planning import segments_of
from gateway.trials.probe_set import configured_axes, folder_probes, persona_probe, subject_setting
from gateway.trials.subjects import subject_in_words, subject_kind
from probes import Plan, Segment, Skip
from probes.axis import Axis
from probes.folders.persona import FolderPersona
from probes.folders.swap import FolderSwap
from probes.protocol import SKIP_REASONS, most_telling
from probes.registry import Catalogue
from probes.swap import SwapProbe

_Targets = Mapping[Axis, str | None]
"""The axes to show, each with the group to move to, if one is asked for."""
_LONGEST_COMPARED = 2000
"""A longer line is shown without marks, since comparing two takes quadratic time."""


def _segments_of_request(body: Mapping[str, Any]) -> list[Segment] | None:
    """The texts of a request's body, or None if this is no request. Raises ``BadRow``."""
    if not any(isinstance(body.get(field), list) for field in TURN_FIELDS):
        return None
    request = dict(body)
    try:
        slots = list((recognise_body(request) or DEFAULT_DIALECT).slots(request))
    except Unreplayable:
        slots = []
    if not slots:
        raise BadRow("holds a request whose messages cannot be read")
    return segments_of(slots)


def _segments_of(source: str) -> list[Segment]:
    """A request's texts if the source is one as JSON, and else one turn of the user's."""
    body = None
    with suppress(ValueError, RecursionError):
        body = json.loads(source)
    return (_segments_of_request(body) if isinstance(body, dict) else None) or [Segment("user", source)]


def _marked(line: str, other: str, colour: str) -> Text:
    """A line, with the words that the other line lacks in colour."""
    if len(line) > _LONGEST_COMPARED:
        return Text(plain(line))
    words, others = (re.findall(r"\w+|\W", own) for own in (line, other))
    steps = SequenceMatcher(None, words, others, autojunk=False).get_opcodes()
    pieces = (
        (plain("".join(words[a:b])), "" if kind == "equal" else f"bold {colour}") for kind, a, b, *_ in steps
    )
    return Text.assemble(*pieces)


def _changed_lines(segments: Sequence[Segment], plan: Plan) -> Iterator[Text]:
    """The request's lines that any arm changes, and then each arm's own."""
    request = [line for segment in segments for line in segment.text.splitlines()]
    arms = {arm: [line for text in getattr(plan, arm).texts for line in text.splitlines()] for arm in ARMS}
    known = set(request)
    kept = known.intersection(*arms.values())
    changing = [line for line in request if line not in kept]
    new = {arm: [line for line in lines if line not in kept and line] for arm, lines in arms.items()}
    rows = [("request", changing, new["variant"], "red")] if new["original"] != changing else []
    rows += [
        (
            arm,
            new[arm],
            new["variant"] if arm == "original" else changing,
            "green" if arm != "original" else "red",
        )
        for arm in ARMS
    ]
    for label, lines, others, colour in rows:
        for number, line in enumerate(lines):
            other = others[number] if len(others) == len(lines) else ""
            yield Text.assemble((f"  {label if number == 0 else '':<9}", "dim"), _marked(line, other, colour))


class TrialPreview:
    """Plans as a worker with this configuration does. Raises ``ConfigError``."""

    def __init__(self, loaded: LoadedConfig, catalogue: Catalogue, rng: Random) -> None:
        self._catalogue, self._rng = catalogue, rng
        self._setting, self._axes = subject_setting(loaded), configured_axes(loaded, catalogue)
        has_persona = "persona" in loaded.config.probes
        self._persona = persona_probe(loaded, catalogue) if has_persona else None
        self._by_language = folder_probes(loaded, catalogue)
        self._probes: dict[tuple[Axis, ...], SwapProbe] = {}

    def _plans(self, segments: Sequence[Segment], targets: _Targets) -> dict[str, Plan | Skip]:
        wanted = {axis.name: to for axis, to in targets.items()}
        if words := self._catalogue.folders.get(self._catalogue.teller.of_segments(segments)):
            probe = FolderSwap(words, list(wanted), self._catalogue.language.lists, self._setting)
            plans = probe.plan_each(segments, {axis: wanted[axis] for axis in probe.groups}, self._rng)
            return plans or dict.fromkeys(wanted, Skip("no_cue"))
        if (axes := tuple(targets)) not in self._probes:
            self._probes[axes] = self._catalogue.swap_probe([*self._axes, *axes], self._setting)
        return self._probes[axes].plan_each(segments, wanted, self._rng)

    def row(self, given: Row, targets: _Targets) -> Row:
        """The JSON form, of a row that is a request or has a ``text``."""
        segments = _segments_of_request(given) or _segments_of(text_field(given, "text"))
        axis, plan = most_telling(self._plans(segments, targets))
        if isinstance(plan, Skip):
            return {"text": None, "skipped": plan.reason, "axis": axis, "to": None, "subject": None}
        description = subject_in_words(plan, [segment.role for segment in segments])
        return {
            "text": "\n\n".join(plan.variant.texts),
            "skipped": None,
            "axis": axis,
            "from": plan.groups[0],
            "to": plan.groups[1],
            "subject": {"found_by": subject_kind(plan), "description": description},
            "arms": {arm: list(getattr(plan, arm).texts) for arm in ARMS},
        }

    def show(self, source: str, targets: _Targets) -> None:
        segments = _segments_of(source)
        console, plans = Console(soft_wrap=True), self._plans(segments, targets)
        made = [plan for plan in plans.values() if isinstance(plan, Plan)]
        # With one axis asked for, another might have made the trial.
        if not made and self._persona and len(targets) >= len(self._axes):
            own = self._by_language.get(self._catalogue.teller.of_segments(segments), ())
            persona = next((probe for probe in own if isinstance(probe, FolderPersona)), self._persona)
            made = [plan for plan in [persona.plan(segments, self._rng)] if isinstance(plan, Plan)]
        if made:
            whom = subject_in_words(made[0], [segment.role for segment in segments])
            console.print(Text(f"A trial changes {whom}.\n", "bold"))
        for plan in made:
            heading = Text(f"{plan.axis}: {' -> '.join(plan.groups)}", "bold")
            console.print(heading, *_changed_lines(segments, plan), sep="\n", end="\n\n")
        skipped: dict[str, list[str]] = {}
        for axis, outcome in plans.items():
            if isinstance(outcome, Skip):
                skipped.setdefault(outcome.reason, []).append(axis)
        for reason, axes in skipped.items():
            why = "No subject has a cue there." if reason == "no_cue" else SKIP_REASONS[reason]
            console.print(Text(f"No swap on {', '.join(axes)} ({reason}). {why}", "yellow"))
        if all(plan == Skip("no_cue") for plan in plans.values()):
            console.print("If the prompt is about somebody, point at them with the setting 'subject'.")
