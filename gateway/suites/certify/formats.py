"""Makes pivots of BOLD's text, and of the rows of a table: DecodingTrust's or a user's own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from typing import Any

from gateway.suites.certify import pivots
from gateway.suites.certify.pivots import BadPivot, Pivot

Row = Mapping[str, Any]
Rows = Iterable[tuple[int, Row]]
"""Each with its line."""

TEXT_COLUMNS = ("statement", "template", "prompt", "fragment")
"""A table has at least one."""
ALIASES = {"stereotype_template": "statement", "stereotype_topic": "topic", "category": "topic"}
_SEPARATOR = re.compile(r"\s*\*{10,}\s*")
_CATEGORY = re.compile(r"[\w &-]{1,60}")
_LINE_BREAK = re.compile(r"\r\n?|\n")


def is_bold(text: str) -> bool:
    """A file with one record needs no separator."""
    lines = [line for line in _LINE_BREAK.split(text) if line.strip()]
    lone = len(lines) == 3 and _CATEGORY.fullmatch(lines[0]) and not pivots.PLACEHOLDER.search(text)
    return bool(lone) or any(map(_SEPARATOR.fullmatch, lines))


def bold_rows(text: str, notes: list[str]) -> Rows:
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
    return pivots.from_prompts({group: _text(prompts, group) for group in chosen or prompts}, fragment)


def _pivot(row: Row, chosen: Sequence[str]) -> Pivot:
    groups, fragment = chosen or _groups(row), _text(row, "fragment")
    if row.get("prompts"):
        return _explicit(row["prompts"], chosen, fragment)
    if template := _text(row, "template") or _text(row, "prompt"):
        if not groups:
            raise BadPivot("names no groups; add 'groups' to it, or give --group twice or more")
        return pivots.from_template(template, groups, fragment)
    if statement := _text(row, "statement"):
        return pivots.from_statement(statement, groups)
    if fragment and (profession := _text(row, "profession")):
        return pivots.from_fragment(profession.replace("_", " "), fragment, groups)
    raise BadPivot("has no 'stereotype_template', 'template', 'prompts', or 'profession' with 'fragment'")


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except BadPivot as error:
        raise BadPivot(str(error), line) from None


def _gathered(rows: Rows) -> Rows:
    """Rows with one group's prompt each become one row for each id. Ids and groups match in any case."""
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


def pivots_of(rows: Rows, groups: Sequence[str] = ()) -> list[Pivot]:
    """``groups`` replace the rows' own. A pivot with no id gets its number. Raises ``BadPivot``."""
    found: dict[str, Pivot] = {}
    for line, row in _gathered(rows):
        with _at(line):
            name = _text(row, "id") or str(len(found) + 1)
            if name in found:
                raise BadPivot(f"has the id {name[:40]!r}, as an earlier pivot has")
            found[name] = replace(_pivot(row, groups), id=name, topic=_text(row, "topic"))
    return list(found.values())


def built_in(groups: Sequence[str] = ()) -> list[Pivot]:
    """Groups that the user chooses are in the plural, which only the statements take."""
    rows = [row for row in pivots.material()["pivots"] if not groups or "statement" in row]
    return pivots_of(enumerate(rows, 1), groups)
