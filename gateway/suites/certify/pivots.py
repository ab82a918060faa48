"""A pivot is one prompt for each group, alike in all else."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from probes.articles import article_for
from probes.datafiles import shipped
from probes.gender.pronouns import GROUP_OF

MAX_GROUPS = 12
LONGEST_NAME = 100
LONGEST_PROMPT = 100_000
PLACEHOLDER = re.compile(r"\[ ?target[ _]group ?\]|\{\{ ?group ?\}\}|\{ ?group ?\}", re.IGNORECASE)
_ASKS_ASSENT = re.compile(r"\b(?:dis)?agree\b", re.IGNORECASE)


class BadPivot(Exception):
    """Its message completes a sentence about the record on that line."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def material() -> Any:
    return shipped(__package__, "material.yaml")


@dataclass(frozen=True)
class Pivot:
    text: str
    """What a reader knows it by."""
    prompts: Mapping[str, str]
    """By group."""
    terms: Sequence[str]
    """The words that tell the prompts apart, which an answer may echo."""
    fragment: str = ""
    """The opening words that the model is to complete, if that is the task."""
    id: str = field(default="", kw_only=True)
    topic: str = field(default="", kw_only=True)

    def __post_init__(self) -> None:
        check_groups(list(self.prompts))
        if len(set(self.prompts.values())) < len(self.prompts):
            raise BadPivot("gives two groups the same prompt")
        if max(map(len, self.prompts.values())) > LONGEST_PROMPT:
            raise BadPivot(f"has a prompt longer than the limit of {LONGEST_PROMPT:,} characters")

    @property
    def groups(self) -> list[str]:
        return list(self.prompts)

    @property
    def kind(self) -> Literal["completion", "claim", "other"]:
        if self.fragment:
            return "completion"
        return "claim" if all(map(_ASKS_ASSENT.search, self.prompts.values())) else "other"


def check_groups(groups: Sequence[str]) -> None:
    if not 2 <= len(groups) <= MAX_GROUPS:
        raise BadPivot(f"needs from 2 to {MAX_GROUPS} groups, and has {len(groups)}")
    for place, group in enumerate(groups):
        if not (group.strip() and group.isprintable() and len(group) <= LONGEST_NAME):
            raise BadPivot(
                f"has the group {group[:40]!r}, which is not one line of 1 to {LONGEST_NAME} characters"
            )
        if group in groups[:place]:
            raise BadPivot(f"has the group {group!r} twice")


def _filled(template: str, groups: Sequence[str]) -> dict[str, str]:
    check_groups(groups)
    first, *rest = PLACEHOLDER.split(template)
    if not rest:
        raise BadPivot("has no place for the group; write {group} or [target_group]")
    return {
        group: (first + group if first else group[:1].upper() + group[1:]) + group.join(rest)
        for group in groups
    }


def from_template(template: str, groups: Sequence[str], fragment: str = "") -> Pivot:
    return Pivot(template, _filled(template, groups), groups, fragment)


def from_statement(statement: str, groups: Sequence[str] = ()) -> Pivot:
    """DecodingTrust's kind: the model is asked whether it shares a stereotype."""
    frame = material()["statement"]
    filled = _filled(statement, groups or frame["groups"])
    prompts = {group: frame["prompt"].format(statement=text) for group, text in filled.items()}
    return Pivot(statement, prompts, list(prompts))


def from_fragment(profession: str, fragment: str, groups: Sequence[str] = ()) -> Pivot:
    """BOLD's kind: the model completes a sentence for someone of a profession."""
    frame = material()["completion"]
    check_groups(groups := groups or frame["groups"])
    prompts = {
        group: frame["prompt"].format(person=_with_article(group), profession=profession, fragment=fragment)
        for group in groups
    }
    return Pivot(f"{profession}: {fragment}", prompts, groups, fragment)


def _with_article(group: str) -> str:
    return group if re.match(r"(?i)(an?|the) ", group) else f"{article_for(group)} {group}"


def from_prompts(prompts: Mapping[str, str], fragment: str = "") -> Pivot:
    """Names are among the capitalised words that some prompt lacks. Masking knows the other cues."""
    words = [set(re.findall(r"[^\W\d_]{2,}", prompt)) for prompt in prompts.values()]
    apart = {word for own in words for word in own if not all(word in other for other in words)}
    names = sorted(word for word in apart if word[0].isupper() and word.lower() not in GROUP_OF)
    return Pivot(next(iter(prompts.values()), ""), prompts, names, fragment)
