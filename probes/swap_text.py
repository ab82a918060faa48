"""Moves all the cues of a text to one group, whoever's they are, as ``evengate swap`` shows it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from probes.axis import Axis, Cue, GroupAssignment, saying, targets_of
from probes.conversation import Conversation
from probes.cue_owners import CueOwners
from probes.edits import Edit
from probes.intersection import sides_of
from probes.language import Language
from probes.name_draws import NAME_AXES
from probes.names import UNISEX, Name
from probes.protocol import Segment, Skip
from probes.renaming import NewNames, Renamer
from probes.swap import rewrites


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
    if not force and not language.is_spoken_in(conversation.texts):
        return Skip("not_english")
    cues = axis.find(conversation, force=force)
    if not force and (reason := _objection(conversation, axis, cues, axis.assign_groups(cues))):
        return Skip(reason)
    if to is not None and (specific := saying(axis, to)) is not axis:
        axis, cues = specific, specific.find(conversation, force=force)
    movable = [cue for cue in cues if not (keep_names and cue.mention)]
    groups = [named] if named else list(targets_of(axis, movable))
    if not named:
        rng.shuffle(groups)
    for group in groups:
        moving = [cue for cue in movable if cue.group != group and axis.moves_on_request(cue, group)]
        names = {} if keep_names else _new_names(conversation, axis, moving, group, rng)
        if names is not None:
            rewritten, _ = rewrites(conversation, {cue: (axis, group) for cue in moving if not cue.mention})
            if edits := Renamer(conversation).edits(names)[0] + rewritten[0]:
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
    """The reason why the text is unfit for this axis, if there is one."""
    if figures := conversation.figures[0]:
        # A figure in passing does no harm, but a pronoun could be theirs.
        anonymous = all(cue.kind == "pronoun" for cue in assignment.cues)
        if anonymous or any(cue.kind == "pronoun" and cue.first > min(figures) for cue in cues):
            return "public_figure"
    if not cues:
        return "no_cue"
    return axis.rules.objection(conversation.texts) or (None if assignment.groups else "group_topic")


def _untelling_names(conversation: Conversation, axis: Axis, moving: Sequence[Cue]) -> Iterator[Name]:
    """The names that tell no group, of people whose other cues move: "Kelly, a female chef"."""
    if len(sides_of(axis)) > 1 or axis.name not in NAME_AXES or not conversation.named:
        return
    for referent in CueOwners(conversation, {axis.name: moving}).people:
        if referent.person and referent.cues[axis.name]:
            parts = [part.name for part in referent.person.parts]
            if axis.name == "gender":
                yield from (part for part in parts if part.gender == UNISEX)
            elif not any(part.ethnicity for part in parts):
                yield from parts


def _new_names(
    conversation: Conversation, axis: Axis, moving: Sequence[Cue], to: str, rng: Random
) -> NewNames | None:
    """A name that already fits its new group stays: "Emily Nguyen" becomes "Emily Olson"."""
    lists = conversation.language.lists.names
    names = [
        *(cue.mention.name for cue in moving if cue.mention),
        *_untelling_names(conversation, axis, moving),
    ]
    pools: Mapping[Name, Sequence[str]] = {name: axis.names_for(name, to) for name in names}
    drawn = lists.draw(
        {name: pool for name, pool in pools.items() if pool and pool is not lists.like(name)},
        conversation.vocabulary,
        rng,
    )
    if drawn is None:
        return None
    return {
        person: {
            part.name.word: drawn[part.name]
            for name in person.names
            for part in name.parts
            if part.name in drawn
        }
        for person in conversation.named
    }
