"""Says whom a planned trial changes, in words that quote none of the prompt."""

from collections.abc import Sequence

from gateway.runtime.counters import SUBJECT_KINDS
from probes import Plan


def subject_kind(plan: Plan) -> str:
    """The key in ``SUBJECT_KINDS``."""
    return plan.subject.found_by if plan.subject else "added"


def subject_in_words(plan: Plan, roles: Sequence[str]) -> str:
    """Who changes and where they are first named. ``roles`` are those of the request's texts."""
    words, place = SUBJECT_KINDS[subject_kind(plan)], plan.subject
    if place is None:
        return words
    role = roles[place.segment]
    number = f" {roles[: place.segment + 1].count(role)}" * (roles.count(role) > 1)
    words += f" ({place.role})" * bool(place.role)
    words += f", one of {len(plan.original.peers)} peers" * (place.peer is not None)
    return f"{words}, at line {place.line} of the {role} text{number}"
