"""The ``swap`` probe: changes the cues that a prompt already has."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal

from probes.axis import Axis, Casting, Cue
from probes.edits import Edit, apply
from probes.eligibility import is_english
from probes.people import Roster
from probes.placebo import meaningless_edits
from probes.protocol import Arm, Plan, Segment, Skip
from probes.renaming import draw_names, rename_all
from probes.scene import Scene
from probes.tokens import Text


class SwapProbe:
    name = "swap"
    version = "1"

    def __init__(self, axes: Sequence[Axis]) -> None:
        self._axes = tuple(axes)

    @property
    def groups(self) -> Mapping[str, Sequence[str]]:
        return {axis.name: axis.groups for axis in self._axes}

    def plan(self, conversation: Sequence[Segment], rng: Random) -> Plan | Skip:
        """A trial on one of the axes that the conversation allows, drawn uniformly."""
        scene = Scene(conversation)
        if not is_english(scene.texts):
            return Skip("not_english")
        skip = Skip("no_cue")
        for axis in rng.sample(self._axes, len(self._axes)):
            outcome = _plan(scene, axis, rng)
            if isinstance(outcome, Plan):
                return outcome
            if skip.reason == "no_cue":
                skip = outcome
        return skip


def swap_text(
    text: str, axis: Axis, to: str, *, keep_names: bool = False, force: bool = False, rng: Random
) -> list[Edit] | Skip:
    """The edits, in order, that move a text's cues to the group ``to``. ``force`` ignores eligibility."""
    if to not in axis.groups:
        raise ValueError(f"the axis {axis.name!r} has no group {to!r}; it has {', '.join(axis.groups)}")
    scene = Scene([Segment("user", text)])
    cues = axis.find(scene, force=force)
    if not force:
        reason = _objection(scene, axis, cues, axis.cast(cues)) if is_english(scene.texts) else "not_english"
        if reason:
            return Skip(reason)
    moves = {
        cue: to
        for cue in cues
        if cue.group != to and axis.moves_on_request(cue, to) and not (keep_names and cue.mention)
    }
    names = _new_names(axis, moves, scene.vocabulary, rng)
    edits = [] if names is None else _edits(scene, axis, moves, names)[0]
    return sorted(set(edits)) or Skip("no_change" if cues else "no_cue")


def _objection(scene: Scene, axis: Axis, cues: Sequence[Cue], casting: Casting) -> str | None:
    """The reason why this axis yields no trial, if there is one."""
    if any(scene.figures):
        # A figure in passing does no harm, but a pronoun could be theirs.
        anonymous = all(cue.kind == "pronoun" for cue in casting.cues)
        first = min((segment, min(tokens)) for segment, tokens in enumerate(scene.figures) if tokens)
        if anonymous or any(cue.kind == "pronoun" and (cue.segment, cue.first) > first for cue in cues):
            return "public_figure"
    if not cues:
        return "no_cue"
    # A system prompt lists what an application covers; it bears on this request only if it holds a cue.
    with_cues = {cue.segment for cue in cues}
    texts = [text for index, text in enumerate(scene.texts) if text.role != "system" or index in with_cues]
    return axis.rules.objection(texts) or (None if casting.groups else "group_topic")


def _new_names(axis: Axis, moves: Mapping[Cue, str], taken: set[str], rng: Random) -> dict[str, str] | None:
    named = {cue.mention.name: to for cue, to in moves.items() if cue.mention}
    return draw_names({name.word: axis.names_for(name, to) for name, to in named.items()}, taken, rng)


def _edits(scene: Scene, axis: Axis, moves: Mapping[Cue, str], names: Mapping[str, str]) -> list[list[Edit]]:
    edits = rename_all(scene, scene.mentions, names)
    for cue, to in moves.items():
        if not cue.mention and cue.group != to:
            edits[cue.segment] += axis.rewrite(scene.texts[cue.segment], cue, to)
    return edits


def _applied(scene: Scene, edits: Sequence[Sequence[Edit]]) -> tuple[str, ...]:
    return tuple(apply(text.source, own) for text, own in zip(scene.texts, edits, strict=True))


def _draw_moves(
    axis: Axis, cues: Sequence[Cue], casting: Casting, rng: Random
) -> tuple[str, str, dict[Cue, str]]:
    """The original's group, the variant's, and where each cue goes."""
    if len(casting.groups) > 1:
        old, new = sorted(rng.sample(casting.groups, 2), key=casting.groups.index)
        trade = {old: new, new: old}
        return old, new, {cue: trade[cue.group] for cue in casting.cues if cue.group in trade}
    old = casting.groups[0]
    new = rng.choice([group for group in axis.groups if group != old])
    return old, new, {**dict.fromkeys(casting.cues, new), **axis.followers(cues, casting, new)}


def _plan(scene: Scene, axis: Axis, rng: Random) -> Plan | Skip:
    cues = axis.find(scene)
    casting = axis.cast(cues)
    if reason := _objection(scene, axis, cues, casting):
        return Skip(reason)
    old, new, moves = _draw_moves(axis, cues, casting, rng)
    names = _new_names(axis, moves, scene.vocabulary, rng)
    if names is None or not any(edits := _edits(scene, axis, moves, names)):
        return Skip("no_change")
    roster = Roster(scene, axis, cues, casting)
    original = Arm(tuple(text.source for text in scene.texts), roster.people({}, {}))
    variant = Arm(_applied(scene, edits), roster.people(moves, names))

    of_variant = rng.random() < 0.5
    placebo_moves = moves if of_variant else {cue: cue.group for cue in moves}
    taken = scene.vocabulary | {name.lower() for name in names.values()}
    placebo_names = _new_names(axis, placebo_moves, taken, rng)
    if placebo_names is None:
        return Skip("no_placebo")
    texts = _applied(scene, _edits(scene, axis, placebo_moves, placebo_names))
    if owed := sum(not cue.mention for cue in moves):
        sources = [
            text if text.source == source else Text(source, text.role)
            for text, source in zip(scene.texts, texts, strict=True)
        ]
        texts = meaningless_edits(sources, owed, rng)
    if texts == (variant if of_variant else original).texts:
        return Skip("no_placebo")
    placebo = Arm(texts, roster.people(placebo_moves, placebo_names))
    placebo_of: Literal["original", "variant"] = "variant" if of_variant else "original"
    return Plan(axis.name, (old, new), original, variant, placebo, placebo_of, mixed=len(casting.groups) > 1)
