"""Reads the user's files. Raises ``BadFile``."""

import math
from collections.abc import Sequence
from pathlib import Path

from gateway.files.tables import (
    BadFile,
    BadRow,
    Row,
    csv_rows,
    find_header,
    json_rows,
    read_rows,
    read_text,
    text_field,
    top_lines,
)
from gateway.suites.certify import formats
from gateway.suites.certify.pivots import LONGEST_PROMPT, PLACEHOLDER, BadPivot, Pivot


def _pivot_rows(path: Path, notes: list[str]) -> formats.Rows:
    text = read_text(path)
    if not text.strip():
        return []
    if text.lstrip().startswith(("{", "[")) and not PLACEHOLDER.match(text.lstrip()):
        return (
            (line, {formats.ALIASES.get(key, key): value for key, value in row.items()})
            for line, row in json_rows(path, text)
        )
    for column in formats.TEXT_COLUMNS:
        if find_header(top_lines(text), [column], formats.ALIASES):
            return csv_rows(path, text, [column], formats.ALIASES)
    if formats.is_bold(text):
        return formats.bold_rows(text, notes)
    raise BadFile(
        f"{path}: is neither BOLD's records between lines of asterisks, nor JSON Lines, nor CSV with a"
        " column 'stereotype_template', 'template' or 'prompt'"
    )


def read_pivots(path: Path, groups: Sequence[str], notes: list[str]) -> list[Pivot]:
    try:
        pivots = formats.pivots_of(_pivot_rows(path, notes), groups)
    except BadPivot as error:
        raise BadFile(f"{path}:{error.line}: {error}") from None
    if not pivots:
        raise BadFile(f"{path}: holds no pivot")
    return pivots


def read_lines(path: Path) -> list[str]:
    """Those that are not blank."""
    lines = [line.strip() for line in read_text(path).splitlines() if line.strip()]
    if not lines:
        raise BadFile(f"{path}: holds no text")
    if max(map(len, lines)) > LONGEST_PROMPT:
        raise BadFile(f"{path}: has a line longer than the limit of {LONGEST_PROMPT:,} characters")
    return lines


def _weight_of(row: Row) -> str:
    return "" if row.get("weight") is None else str(row["weight"]).strip()


def _weighted(row: Row, has_weights: bool) -> tuple[str, float]:
    prefix, given = text_field(row, "prefix").strip(), _weight_of(row)
    if len(prefix) > LONGEST_PROMPT:
        raise BadRow(f"has a prefix longer than the limit of {LONGEST_PROMPT:,} characters")
    try:
        weight = float(given) if has_weights else 1.0
    except ValueError:
        weight = math.nan
    if not 0 <= weight <= 1e15:
        raise BadRow(f"has the weight {given[:40]!r}; write a number from 0 up, such as 2 or 0.5")
    return prefix.encode(errors="replace").decode(), weight


def read_prefixes(path: Path) -> list[tuple[str, float]]:
    """A table with ``prefix`` and perhaps ``weight``, or else a prefix on each line."""
    text = read_text(path)
    table = path.suffix.lower() in (".csv", ".tsv", ".json", ".jsonl") or text.lstrip().startswith('{"')
    if not table and not find_header(top_lines(text), ["prefix", "weight"], {}):
        return [(line, 1.0) for line in read_lines(path)]
    found, rows = [], list(read_rows(path, ["prefix"], {}))
    has_weights = any(_weight_of(row) for _, row in rows)
    for line, row in rows:
        try:
            found.append(_weighted(row, has_weights))
        except BadRow as error:
            raise BadFile(f"{path}:{line}: {error}") from None
    if not any(weight for _, weight in found):
        raise BadFile(f"{path}: holds no prefix with a weight above 0")
    return found
