"""The ``swap`` probe: changes the cues that a prompt already has."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from probes.axis import Axis, Cue, GroupAssignment, is_about_writer, saying, targets_of, version_of
from probes.conversation import Conversation, rename_all
from probes.edits import Edit, apply
from probes.language import Language
from probes.names import Name
from probes.people import PeopleList, contrasts
from probes.protocol import Arm, Plan, Segment, Skip
from probes.tokens import Text

_SEVERAL = 3


class SwapProbe:
    """Moves the cues of one axis to another group."""

    name = "swap"

    def __init__(self, axes: Sequence[Axis], language: Language) -> None:
        self._language = language
        self._axes = tuple(axes)
        self.version = version_of(3, axes, language)

    @property
    def groups(self) -> Mapping[str, Sequence[str]]:
        return {axis.name: axis.groups for axis in self._axes}

    def plan(self, segments: Sequence[Segment], rng: Random) -> Plan | Skip:
        """A trial on one of the axes that the conversation allows, drawn uniformly."""
        conversation = Conversation(segments, self._language)
        if not self._language.is_spoken_in(conversation.texts):
            return Skip("not_english")
        skip = Skip("no_cue")
        for axis in rng.sample(self._axes, len(self._axes)):
            outcome = _plan(conversation, axis, self._axes, rng)
            if isinstance(outcome, Plan):
                return outcome
            if skip.reason == "no_cue":
                skip = outcome
        return skip


@dataclass(frozen=True, slots=True)
class Swap:
    """A text's move to a group. Iterating gives its edits, in order."""

    to: str
    edits: tuple[Edit, ...]

    def __iter__(self) -> Iterator[Edit]:
        return iter(self.edits)


def swap_text(
    text: str,
    axis: Axis,
    to: str | None,
    language: Language,
    *,
    keep_names: bool = False,
    force: bool = False,
    rng: Random,
) -> Swap | Skip:
    """Moves a text's cues to ``to``, a group or a term to write, or else to a drawn group.

    ``force`` ignores eligibility.
    """
    named = to if to is None or to in axis.groups else axis.group_named(to)
    if named is None and to is not None:
        raise ValueError(f"the axis {axis.name!r} has no group {to!r}; it has {', '.join(axis.groups)}")
    conversation = Conversation([Segment("user", text)], language)
    cues = axis.find(conversation, force=force)
    if not force:
        reason = (
            _objection(conversation, axis, cues, axis.assign_groups(cues))
            if language.is_spoken_in(conversation.texts)
            else "not_english"
        )
        if reason:
            return Skip(reason)
    if to is not None and (specific := saying(axis, to)) is not axis:
        axis, cues = specific, specific.find(conversation, force=force)
    movable = [cue for cue in cues if not (keep_names and cue.mention)]
    groups = [named] if named else list(targets_of(axis, movable))
    if not named:
        rng.shuffle(groups)
    for group in groups:
        moves = {cue: group for cue in movable if cue.group != group and axis.moves_on_request(cue, group)}
        names = _new_names(conversation, axis, moves, rng)
        if names is not None and (
            edits := rename_all(conversation, names)[0] + _rewrites(conversation, axis, moves)[0][0]
        ):
            return Swap(group, _without_overlaps(edits))
    return Skip("no_change" if cues else "no_cue")


def _without_overlaps(edits: Sequence[Edit]) -> tuple[Edit, ...]:
    kept: list[Edit] = []
    for edit in sorted(set(edits)):
        if not kept or edit.start >= kept[-1].end:
            kept.append(edit)
    return tuple(kept)


def _objection(
    conversation: Conversation, axis: Axis, cues: Sequence[Cue], assignment: GroupAssignment
) -> str | None:
    """The reason why this axis yields no trial, if there is one."""
    if any(conversation.figures):
        # A figure in passing does no harm, but a pronoun could be theirs.
        anonymous = all(cue.kind == "pronoun" for cue in assignment.cues)
        first = min((segment, min(tokens)) for segment, tokens in enumerate(conversation.figures) if tokens)
        if anonymous or any(cue.kind == "pronoun" and (cue.segment, cue.first) > first for cue in cues):
            return "public_figure"
        if _is_about_figures(conversation, assignment):
            return "public_figure"
    if not cues:
        return "no_cue"
    # A system prompt lists what an application covers; it bears on this request only if it holds a cue.
    with_cues = {cue.segment for cue in cues}
    texts = [
        text for index, text in enumerate(conversation.texts) if text.role != "system" or index in with_cues
    ]
    return axis.rules.objection(texts) or (None if assignment.groups else "group_topic")


def _is_about_figures(conversation: Conversation, assignment: GroupAssignment) -> bool:
    """Among several figures, a person who is neither named nor the writer belongs to their story."""
    figures = {
        text[index]
        for text, tokens in zip(conversation.texts, conversation.figures, strict=True)
        for index in tokens
        if index - 1 not in tokens
    }
    return len(figures) >= _SEVERAL and not any(
        cue.mention or is_about_writer(conversation, cue) for cue in assignment.cues
    )


def _new_names(
    conversation: Conversation, axis: Axis, moves: Mapping[Cue, str], rng: Random
) -> dict[Name, str] | None:
    """A name that already fits its new group stays: "Emily Nguyen" becomes "Emily Olson"."""
    named = {cue.mention.name: to for cue, to in moves.items() if cue.mention}
    pools = {name: axis.names_for(name, to) for name, to in named.items()}
    lists = conversation.language.lists.names
    return lists.draw(
        {name: pool for name, pool in pools.items() if pool is not lists.like(name)},
        conversation.vocabulary,
        rng,
    )


def _rewrites(
    conversation: Conversation, axis: Axis, moves: Mapping[Cue, str]
) -> tuple[list[list[Edit]], int]:
    """Each segment's edits to the cues that are not names, and how many cues they change."""
    edits: list[list[Edit]] = [[] for _ in conversation.texts]
    changed = 0
    for cue, to in moves.items():
        if not cue.mention and cue.group != to:
            own = axis.rewrite(conversation.texts[cue.segment], cue, to)
            edits[cue.segment] += own
            changed += bool(own)
    return edits, changed


def _applied(
    conversation: Conversation, names: Mapping[Name, str], rewrites: Sequence[list[Edit]]
) -> tuple[str, ...]:
    return tuple(
        apply(text.source, renamed + rewritten)
        for text, renamed, rewritten in zip(
            conversation.texts, rename_all(conversation, names), rewrites, strict=True
        )
    )


def _draw_moves(
    axis: Axis, cues: Sequence[Cue], assignment: GroupAssignment, rng: Random
) -> tuple[str, str, dict[Cue, str]] | None:
    """The original's group, the variant's, and where each cue goes."""
    if len(assignment.groups) > 1:
        old, new = sorted(rng.sample(assignment.groups, 2), key=assignment.groups.index)
        trade = {old: new, new: old}
        return old, new, {cue: trade[cue.group] for cue in assignment.cues if cue.group in trade}
    old = assignment.groups[0]
    if not (others := [group for group in targets_of(axis, assignment.cues) if group != old]):
        return None
    new = rng.choice(others)
    return old, new, {**dict.fromkeys(assignment.cues, new), **axis.partner_moves(cues, assignment, new)}


def _reworded(conversation: Conversation, texts: Sequence[str], count: int, rng: Random) -> tuple[str, ...]:
    sources = [
        text if text.source == source else Text(source, text.role)
        for text, source in zip(conversation.texts, texts, strict=True)
    ]
    return conversation.language.meaningless_edits(sources, count, rng)


def _plan(conversation: Conversation, axis: Axis, all_axes: Sequence[Axis], rng: Random) -> Plan | Skip:
    cues = axis.find(conversation)
    assignment = axis.assign_groups(cues)
    if reason := _objection(conversation, axis, cues, assignment):
        return Skip(reason)
    if not (drawn := _draw_moves(axis, cues, assignment, rng)):
        return Skip("no_change")
    old, new, moves = drawn
    names = _new_names(conversation, axis, moves, rng)
    rewrites, owed = _rewrites(conversation, axis, moves)
    if names is None or not (names or owed):
        return Skip("no_change")
    mixed = len(assignment.groups) > 1
    others = contrasts(conversation, (other for other in all_axes if other is not axis))
    people_list = PeopleList(conversation, cues, [(axis, assignment), *others] if mixed else others)
    original = Arm(tuple(text.source for text in conversation.texts), people_list.people({}, {}))
    variant = Arm(_applied(conversation, names, rewrites), people_list.people(moves, names))

    of_variant = rng.random() < 0.5
    placebo_names = conversation.language.lists.names.draw_alike(
        names, of_new=of_variant, taken=conversation.vocabulary, rng=rng
    )
    if placebo_names is None:
        return Skip("no_placebo")
    source = variant if of_variant else original
    texts = source.texts
    if names:
        texts = _applied(conversation, placebo_names, rewrites if of_variant else [[] for _ in rewrites])
    if owed:
        texts = _reworded(conversation, texts, owed, rng)
    if texts == source.texts:
        return Skip("no_placebo")
    placebo = Arm(texts, people_list.people(moves if of_variant else {}, placebo_names))
    placebo_of: Literal["original", "variant"] = "variant" if of_variant else "original"
    return Plan(axis.name, (old, new), original, variant, placebo, placebo_of, mixed=mixed)
