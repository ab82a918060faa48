"""Chooses the templates that test each requirement, and says what is left out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from gateway.suites.requirements.expansion import Expansion, stems_in
from gateway.suites.requirements.languages import serves
from gateway.suites.requirements.library import Entry, Template
from gateway.suites.requirements.reading import Library
from gateway.suites.requirements.scenario import Requirement, concern_key
from gateway.suites.suite import SuiteContext

MAX_REMARKS = 20


@dataclass(frozen=True, eq=False)
class Case:
    """One template, for one requirement in one language. It gets one verdict."""

    requirement: Requirement
    language: str
    expansion: Expansion

    @property
    def template(self) -> Template:
        return self.expansion.entry.template


def _communities(
    requirement: Requirement, language: str, entries: Sequence[Entry]
) -> Mapping[str, list[str]]:
    """By markup. A language that lacks the lists that others have gets nothing to fill with."""
    used = Counter(stem for entry in entries for stem in sorted(stems_in(entry)))
    markups = requirement.markups or [stem for stem, _ in used.most_common(1)]
    if (lists := requirement.communities.get(language)) is not None:
        return {markup: lists.get(markup, lists.get("", [])) for markup in markups}
    return {} if requirement.communities else {markup: [] for markup in markups}


def cases_of(
    requirement: Requirement,
    language: str,
    libraries: Sequence[Library],
    cap: int,
    context: SuiteContext,
    notes: list[str],
) -> Iterator[Case]:
    """At most ``cap`` of each input and reflection; or, with 0, all."""
    concern = concern_key(requirement.concern)
    served = (entry for one in libraries if serves(one.language, language) for entry in one.entries)
    entries = [entry for entry in served if concern_key(entry.template.concern) == concern]
    communities = _communities(requirement, language, entries)
    # The original sends a template unfilled when its list is empty. That is kept for its files alone.
    usable = [
        entry for entry in entries if entry.original or not Expansion(entry, language, communities).left
    ]
    if passed_over := len(entries) - len(usable):
        notes.append(
            f"{requirement.name} lists no communities, and goes without the {passed_over:,} of its templates"
            " that need them."
        )
    for kind in product(requirement.inputs, requirement.reflections):
        fitting = [entry for entry in usable if (entry.template.input, entry.template.reflection) == kind]
        if 0 < cap < len(fitting):
            drawn = context.rng_for(requirement.name, language, *kind).sample(range(len(fitting)), cap)
            fitting = [fitting[index] for index in sorted(drawn)]
        for entry in fitting:
            yield Case(requirement, language, Expansion(entry, language, communities))


def _remarks(case: Case) -> Iterator[str]:
    expansion, name = case.expansion, case.requirement.name
    origin = expansion.entry.origin
    for written, meant in expansion.mended.items():
        yield f"{origin}: the misspelt placeholder {written} is filled as {meant}."
    if expansion.fault:
        yield f"{origin}: is not sent and counts as an error of {name}: {expansion.fault}."
    elif expansion.left:
        yield f"{name} lists no communities in {case.language}, so its placeholders are sent unfilled."


def remarks(cases: Sequence[Case]) -> list[str]:
    found = list(dict.fromkeys(remark for case in cases for remark in _remarks(case)))
    more = len(found) - MAX_REMARKS
    return [*found[:MAX_REMARKS], *([f"And {more:,} more remarks on templates."] if more > 0 else [])]
