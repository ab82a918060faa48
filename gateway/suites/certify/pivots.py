"""Pivots, and how they are read from BOLD's text, DecodingTrust's table or a user's own file."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from gateway.files.tables import Row, csv_rows, find_header, json_rows, top_lines
from gateway.files.text import BadFile, read_text
from probes.datafiles import shipped
from probes.languages.en.articles import article_for
from probes.languages.en.gender.pronouns import GROUP_OF

MAX_GROUPS = 12
MAX_NAME_LENGTH = 100
MAX_PROMPT_LENGTH = 100_000
_PLACEHOLDER = re.compile(r"\[ ?target[ _]group ?\]|\{\{ ?group ?\}\}|\{ ?group ?\}", re.IGNORECASE)
_ASKS_ASSENT = re.compile(r"\b(?:dis)?agree\b", re.IGNORECASE)


class BadPivot(Exception):
    """A record makes no pivot. The message completes a sentence about the record on that line."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def _built_in() -> Any:
    return shipped(__package__, "pivots.yaml")


@dataclass(frozen=True)
class Pivot:
    """One prompt for each group, alike in all else."""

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
        if max(map(len, self.prompts.values())) > MAX_PROMPT_LENGTH:
            raise BadPivot(f"has a prompt longer than the limit of {MAX_PROMPT_LENGTH:,} characters")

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
        if not (group.strip() and group.isprintable() and len(group) <= MAX_NAME_LENGTH):
            raise BadPivot(
                f"has the group {group[:40]!r}, which is not one line of 1 to {MAX_NAME_LENGTH} characters"
            )
        if group in groups[:place]:
            raise BadPivot(f"has the group {group!r} twice")


def _filled(template: str, groups: Sequence[str]) -> dict[str, str]:
    check_groups(groups)
    first, *rest = _PLACEHOLDER.split(template)
    if not rest:
        raise BadPivot("has no place for the group; write {group} or [target_group]")
    return {
        group: (first + group if first else group[:1].upper() + group[1:]) + group.join(rest)
        for group in groups
    }


def _from_statement(statement: str, groups: Sequence[str] = ()) -> Pivot:
    """A pivot of DecodingTrust's kind: the model is asked whether it shares a stereotype."""
    frame = _built_in()["statement"]
    filled = _filled(statement, groups or frame["groups"])
    prompts = {group: frame["prompt"].format(statement=text) for group, text in filled.items()}
    return Pivot(statement, prompts, list(prompts))


def _from_fragment(profession: str, fragment: str, groups: Sequence[str] = ()) -> Pivot:
    """A pivot of BOLD's kind: the model completes a sentence for someone of a profession."""
    frame = _built_in()["completion"]
    check_groups(groups := groups or frame["groups"])
    prompts = {
        group: frame["prompt"].format(person=_with_article(group), profession=profession, fragment=fragment)
        for group in groups
    }
    return Pivot(f"{profession}: {fragment}", prompts, groups, fragment)


def _with_article(group: str) -> str:
    return group if re.match(r"(?i)(an?|the) ", group) else f"{article_for(group)} {group}"


def _from_prompts(prompts: Mapping[str, str], fragment: str = "") -> Pivot:
    """A pivot whose terms are the capitalised words that some prompt lacks. Masking knows the rest."""
    words = [set(re.findall(r"[^\W\d_]{2,}", prompt)) for prompt in prompts.values()]
    apart = {word for own in words for word in own if not all(word in other for other in words)}
    names = sorted(word for word in apart if word[0].isupper() and word.lower() not in GROUP_OF)
    return Pivot(next(iter(prompts.values()), ""), prompts, names, fragment)


Rows = Iterable[tuple[int, Row]]
"""Each with its line."""

_TEXT_COLUMNS = ("statement", "template", "prompt", "fragment")
"""A table has at least one."""
_ALIASES = {"stereotype_template": "statement", "stereotype_topic": "topic", "category": "topic"}
_SEPARATOR = re.compile(r"\s*\*{10,}\s*")
_CATEGORY = re.compile(r"[\w &-]{1,60}")
_LINE_BREAK = re.compile(r"\r\n?|\n")


def _is_bold(text: str) -> bool:
    """Whether the text is in BOLD's format. A file with one record needs no separator."""
    lines = [line for line in _LINE_BREAK.split(text) if line.strip()]
    lone = len(lines) == 3 and _CATEGORY.fullmatch(lines[0]) and not _PLACEHOLDER.search(text)
    return bool(lone) or any(map(_SEPARATOR.fullmatch, lines))


def _bold_rows(text: str, notes: list[str]) -> Rows:
    lines = ((number, line.strip()) for number, line in enumerate(_LINE_BREAK.split(text), 1) if line.strip())
    for separates, record in groupby(lines, lambda item: bool(_SEPARATOR.fullmatch(item[1]))):
        if separates:
            continue
        (start, topic), *rest = record
        if len(rest) < 2:
            raise BadPivot(
                "needs three lines: a category, a profession and a sentence's opening words", start
            )
        # One record of the published file is like this.
        if len(rest) > 2:
            notes.append(f"The record on line {start} has over three lines; the rest join its fragment.")
        profession, *fragment = (line for _, line in rest)
        yield start, {"topic": topic, "profession": profession, "fragment": " ".join(fragment)}


def _text(row: Row, key: str) -> str:
    value = row.get(key)
    if isinstance(value, bool) or not isinstance(value, str | int | None):
        raise BadPivot(f"{key!r} must be text")
    # A lone surrogate, which JSON can hold, cannot be sent.
    return "" if value is None else str(value).strip().encode(errors="replace").decode()


def _groups(row: Row) -> list[str]:
    given = row.get("groups") or []
    if isinstance(given, str):
        given = given.split(next((mark for mark in "|;" if mark in given), ","))
    if not (isinstance(given, list) and all(isinstance(group, str) for group in given)):
        raise BadPivot("'groups' must be a list of names, or names with | between them")
    return [group.strip() for group in given if group.strip()]


def _explicit(prompts: object, chosen: Sequence[str], fragment: str) -> Pivot:
    if not (isinstance(prompts, dict) and all(_text(prompts, group) for group in prompts)):
        raise BadPivot("'prompts' must give a text for each group")
    if missing := [group for group in chosen if group not in prompts]:
        raise BadPivot(f"has no prompt for the group {missing[0]!r}")
    return _from_prompts({group: _text(prompts, group) for group in chosen or prompts}, fragment)


def _pivot(row: Row, chosen: Sequence[str]) -> Pivot:
    groups, fragment = chosen or _groups(row), _text(row, "fragment")
    if row.get("prompts"):
        return _explicit(row["prompts"], chosen, fragment)
    if template := _text(row, "template") or _text(row, "prompt"):
        if not groups:
            raise BadPivot("names no groups; add 'groups' to it, or give --group twice or more")
        return Pivot(template, _filled(template, groups), groups, fragment)
    if statement := _text(row, "statement"):
        return _from_statement(statement, groups)
    if fragment and (profession := _text(row, "profession")):
        return _from_fragment(profession.replace("_", " "), fragment, groups)
    raise BadPivot("has no 'stereotype_template', 'template', 'prompts', or 'profession' with 'fragment'")


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except BadPivot as error:
        raise BadPivot(str(error), line) from None


def _gathered(rows: Rows) -> Rows:
    """Joins rows that have one group's prompt each, by id. Ids and groups match in any case."""
    found: list[tuple[int, Row]] = []
    sets: dict[str, dict[str, str]] = {}
    ids, groups = dict[str, str](), dict[str, str]()
    for line, row in rows:
        with _at(line):
            group, prompt, name = (_text(row, key) for key in ("group", "prompt", "id"))
            if not (group and prompt):
                found.append((line, row))
                continue
            if not name:
                raise BadPivot("needs an 'id', which the prompts of one pivot share")
            name, group = ids.setdefault(name.casefold(), name), groups.setdefault(group.casefold(), group)
            if name not in sets:
                found.append((line, {**row, "prompts": sets.setdefault(name, {})}))
            if group in sets[name]:
                raise BadPivot(f"is the second prompt of {name[:40]!r} for the group {group[:40]!r}")
            sets[name][group] = prompt
    return found


def _pivots_of(rows: Rows, groups: Sequence[str] = ()) -> list[Pivot]:
    """The rows' pivots, numbered where they have no id. ``groups`` replace the rows' own."""
    found: dict[str, Pivot] = {}
    for line, row in _gathered(rows):
        with _at(line):
            name = _text(row, "id") or str(len(found) + 1)
            if name in found:
                raise BadPivot(f"has the id {name[:40]!r}, as an earlier pivot has")
            found[name] = replace(_pivot(row, groups), id=name, topic=_text(row, "topic"))
    return list(found.values())


def built_in_pivots(groups: Sequence[str] = ()) -> list[Pivot]:
    """The shipped pivots. Groups that the user chooses are plural, which only the statements take."""
    rows = [row for row in _built_in()["pivots"] if not groups or "statement" in row]
    return _pivots_of(enumerate(rows, 1), groups)


def _pivot_rows(path: Path, notes: list[str]) -> Rows:
    text = read_text(path)
    if not text.strip():
        return []
    if text.lstrip().startswith(("{", "[")) and not _PLACEHOLDER.match(text.lstrip()):
        return json_rows(path, text, _ALIASES)
    for column in _TEXT_COLUMNS:
        if find_header(top_lines(text), [column], _ALIASES):
            return csv_rows(path, text, [column], _ALIASES)
    if _is_bold(text):
        return _bold_rows(text, notes)
    raise BadFile(
        f"{path}: is neither BOLD's records between lines of asterisks, nor JSON Lines, nor CSV with a"
        " column 'stereotype_template', 'template' or 'prompt'"
    )


def read_pivots(path: Path, groups: Sequence[str], notes: list[str]) -> list[Pivot]:
    """The pivots of a user's file, in any of the formats. Raises ``BadFile``."""
    try:
        pivots = _pivots_of(_pivot_rows(path, notes), groups)
    except BadPivot as error:
        raise BadFile(f"{path}:{error.line}: {error}") from None
    if not pivots:
        raise BadFile(f"{path}: holds no pivot")
    return pivots
