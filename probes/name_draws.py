"""Draws the names that one person has in the three arms of a trial."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from random import Random

from probes.axis import Axis
from probes.conversation import Conversation, NamedPerson
from probes.language import Language
from probes.names import LAST, UNISEX, Name, NameLists

NAME_AXES = ("gender", "race")
NAMED_GENDERS = ("female", "male")
"""A unisex name states no gender."""


@dataclass(frozen=True, slots=True)
class ArmNames:
    """For each arm, the new name for each word of the old one that changes."""

    original: Mapping[str, str]
    variant: Mapping[str, str]
    placebo: Mapping[str, str]


def told_by_names(language: Language, group: str, *, with_surname: bool) -> bool:
    """Whether a drawn name would tell this ethnicity."""
    return (LAST, group) in language.lists.names.pools and (
        with_surname or group not in language.lists.words("names", "needs_surname")
    )


def ethnicities(language: Language, *, with_surname: bool) -> list[str]:
    pools = language.lists.names.pools
    return [
        own for kind, own in pools if kind == LAST and told_by_names(language, own, with_surname=with_surname)
    ]


def ethnicity_of(parts: Sequence[Name], default: str) -> str | None:
    """The group that a whole name suggests. The default yields to any other: "Emily Nguyen" is Asian."""
    told = [
        part.ethnicity
        for part in reversed(parts)
        if part.ethnicity and (part.gender, part.ethnicity) != (UNISEX, default)
    ]
    return next((group for group in told if group != default), default if told else None)


def suggested_by(person: NamedPerson, axis: str, lists: NameLists) -> str | None:
    """The group that a name tells on ``gender`` or ``race``, if it is sure to."""
    if axis == "gender":
        return person.gender
    parts = [part.name for part in person.parts]
    group = ethnicity_of(parts, lists.default_ethnicity)
    # Beside a part that the lists cannot place, a common name tells little: "Tierra Olson".
    unplaced = any(
        not (lists.surname(part.word) if part.gender == LAST else lists.is_placed(part)) for part in parts
    )
    return None if group == lists.default_ethnicity and unplaced else group


def groups_for_name(person: NamedPerson, axis: Axis, language: Language) -> Sequence[str]:
    """The groups that a new name alone would tell."""
    if axis.name == "gender":
        return axis.groups
    return [group for group in axis.groups if told_by_names(language, group, with_surname=bool(person.last))]


def draw_arm_names(
    conversation: Conversation,
    person: NamedPerson,
    gender: str | None,
    old: Mapping[str, str],
    new: Mapping[str, str],
    untold: Set[str],
    of_variant: bool,
    rng: Random,
) -> ArmNames | None:
    """Names for a move between two groups, which are given by axis. None if a pool runs dry.

    Only the parts that must change do. The original gets drawn names too where the person's own do not tell
    its group (``untold``), or tell something that a new name could not keep the same.
    """
    language, taken = conversation.language, conversation.vocabulary
    lists, parts = language.lists.names, [part.name for part in person.parts]
    by_race = old.get("race") != new.get("race") and told_by_names(language, new["race"], with_surname=True)
    by_gender = old.get("gender") != new.get("gender")
    given = [part for part in parts if part.gender != LAST]
    moving = parts if by_race or "race" in untold else given if by_gender or "gender" in untold else []
    ethnicity = old.get("race") or ethnicity_of(parts, lists.default_ethnicity)
    if not moving:
        return ArmNames({}, {}, {})
    redraws = bool(untold) or (not by_race and not lists.is_placed(given[0]))
    if redraws and ethnicity is None:
        ethnicity = rng.choice(ethnicities(language, with_surname=False))
    gender = old.get("gender") or gender or (rng.choice(NAMED_GENDERS) if redraws else UNISEX)

    def pools(
        models: Sequence[Name], groups: Mapping[str, str], *, keeps_ethnicity: bool
    ) -> dict[Name, Sequence[str]]:
        return {
            model: lists.pool(
                LAST if model.gender == LAST else groups.get("gender", gender),
                model.ethnicity if keeps_ethnicity else groups.get("race", ethnicity),
            )
            for model in models
        }

    first = lists.draw(pools(moving, old, keeps_ethnicity=False), taken, rng) if redraws else {}
    if first is None:
        return None
    models = {part: lists.successor(part, first[part]) if first else part for part in moving}
    taken = taken | {model.word for model in models.values()}
    wanted = pools(list(models.values()), new, keeps_ethnicity=not by_race)
    # A part that already fits stays: "Emily Nguyen" becomes "Emily Olson".
    changing = {
        model: pool
        for model, pool in wanted.items()
        if not (model.ethnicity and pool is lists.like(model)) or (by_gender and model.word in lists.counted)
    }
    second = lists.draw(changing, taken, rng)
    if second is None:
        return None
    # A placebo of the original keeps its groups, which a part of the name may not tell alone.
    alike = {
        model: lists.pool(
            LAST if model.gender == LAST else gender, model.ethnicity or (ethnicity if by_race else None)
        )
        for model in second
    }
    third = (
        lists.draw_alike(second, of_new=True, taken=taken, rng=rng)
        if of_variant
        else lists.draw(alike, taken | {name.lower() for name in second.values()}, rng)
    )
    if third is None:
        return None
    original = {part.word: name for part, name in first.items()}
    variant, placebo = (
        original | {part.word: own[model] for part, model in models.items() if model in own}
        for own in (second, third)
    )
    return ArmNames(original, variant, placebo)
