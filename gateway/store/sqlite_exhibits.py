"""Exhibits in a SQLite store. Their tables come with the first one, so a store without any is unchanged."""

import json
import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gateway.ledger.records import Head
from gateway.store.protocol import MAX_TRIMMED, ErasureEvent, ExhibitMetadata, PackedExhibit, place_of
from gateway.store.sqlite_file import SqliteFile

SCRUB_TRIES = 60
SCRUB_PAUSE_SECONDS = 0.05
MARGIN = 512
_SCHEMA = (
    "CREATE TABLE exhibits (id INTEGER PRIMARY KEY, place TEXT UNIQUE NOT NULL, trial TEXT UNIQUE NOT NULL,"
    " size INTEGER NOT NULL, expires INTEGER NOT NULL, user TEXT NOT NULL, tags TEXT NOT NULL,"
    " labels TEXT NOT NULL)",
    "CREATE TABLE exhibit_bodies"
    " (id INTEGER PRIMARY KEY REFERENCES exhibits ON DELETE CASCADE, body BLOB NOT NULL)",
    "INSERT INTO meta VALUES ('exhibit_bytes', 0)",
)
_SELECT_METADATA = f"SELECT {', '.join(ExhibitMetadata._fields)} FROM exhibits"


def _is_made(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM meta WHERE name = 'exhibit_bytes'").fetchone() is not None


def _grow(db: sqlite3.Connection, size: int) -> None:
    db.execute("UPDATE meta SET value = value + ? WHERE name = 'exhibit_bytes'", [size])


def _drop(db: sqlite3.Connection, trial: str) -> bool:
    if row := db.execute("SELECT id, size FROM exhibits WHERE trial = ?", [trial]).fetchone():
        db.execute("DELETE FROM exhibits WHERE id = ?", [row[0]])
        _grow(db, -row[1])
    return row is not None


def _excess(db: sqlite3.Connection, max_size: int) -> bool:
    query = "SELECT 1 FROM meta WHERE name = 'exhibit_bytes' AND value > ?"
    return db.execute(query, [max_size]).fetchone() is not None


def _trim(db: sqlite3.Connection, max_size: int) -> int:
    count = 0
    while count < MAX_TRIMMED and _excess(db, max_size):
        if not (oldest := db.execute("SELECT trial FROM exhibits ORDER BY place LIMIT 1").fetchone()):
            break
        count += _drop(db, oldest[0])
    return count


def _padded(db: sqlite3.Connection, body: bytes) -> bytes:
    """Pads a body with a margin and to whole overflow pages, so just the margin lies in the table's page.

    SQLite moves rows between those pages and leaves copies behind, which ``secure_delete`` misses.
    """
    overflow = db.execute("PRAGMA page_size").fetchone()[0] - 4
    return bytes(MARGIN) + body + bytes(-len(body) % overflow)


def put(db: sqlite3.Connection, packed: PackedExhibit, head: Head) -> None:
    """Adds an exhibit, within the transaction that appends its trial's record, which ends at ``head``."""
    if not _is_made(db):
        for statement in _SCHEMA:
            db.execute(statement)
    _drop(db, packed.trial)
    place, size, expires = place_of(head.time, head.seq), len(packed.body), head.time + packed.lifetime
    entry = ExhibitMetadata(place, packed.trial, size, expires, packed.user, packed.tags, "{}")
    row = db.execute("INSERT INTO exhibits VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", entry).lastrowid
    db.execute("INSERT INTO exhibit_bodies VALUES (?, ?)", [row, _padded(db, packed.body)])
    _grow(db, size)
    _trim(db, packed.max_size)


class SqliteExhibits:
    """The ``ExhibitTable`` of a SQLite store."""

    def __init__(
        self,
        file: SqliteFile,
        clock: Callable[[], float],
        append: Callable[[sqlite3.Connection, str, Mapping[str, Any]], object],
    ) -> None:
        self._file = file
        self._clock = clock
        self._append = append

    def _rows(self, query: str, *parameters: object) -> list[Any]:
        with self._file.reading() as db:
            return db.execute(query, parameters).fetchall() if _is_made(db) else []

    def now(self) -> int:
        return int(self._clock() * 1000)

    def find(self, trial: str) -> ExhibitMetadata | None:
        return next(
            map(ExhibitMetadata._make, self._rows(f"{_SELECT_METADATA} WHERE trial = ?", trial)), None
        )

    def between(self, after: str, before: str, limit: int) -> list[ExhibitMetadata]:
        query = f"{_SELECT_METADATA} WHERE place > ? AND place < ? ORDER BY place LIMIT ?"
        return [ExhibitMetadata(*row) for row in self._rows(query, after, before, limit)]

    def search(
        self, after: str, before: str, limit: int, texts: Sequence[str], *, labelled: bool = False
    ) -> tuple[list[ExhibitMetadata], str | None]:
        query = (
            "SELECT place FROM exhibits WHERE place > ? AND place < ? ORDER BY place DESC LIMIT 1 OFFSET ?"
        )
        last = next((place for (place,) in self._rows(query, after, before, limit - 1)), None)
        wanted = " AND instr(tags, ?)" * len(texts) + " AND labels != '{}'" * labelled
        query = f"{_SELECT_METADATA} WHERE place {'>=' if last else '>'} ? AND place < ?{wanted}"
        rows = self._rows(f"{query} ORDER BY place DESC", last or after, before, *texts)
        return [ExhibitMetadata(*row) for row in rows], last

    def body(self, trial: str) -> bytes | None:
        query = "SELECT body, size FROM exhibits JOIN exhibit_bodies USING (id) WHERE trial = ?"
        return next((body[MARGIN : MARGIN + size] for body, size in self._rows(query, trial)), None)

    def label(self, trial: str, name: str, value: str | None) -> bool:
        with self._file.writing(durable=True) as db:
            query = "UPDATE exhibits SET labels = json_patch(labels, ?) WHERE trial = ?"
            return _is_made(db) and db.execute(query, [json.dumps({name: value}), trial]).rowcount > 0

    def shorten(self, entries: Sequence[ExhibitMetadata], lifetime: int) -> None:
        with self._file.writing() as db:
            query = "UPDATE exhibits SET expires = min(expires, ?) WHERE place = ?"
            db.executemany(query, [(entry.time + lifetime, entry.place) for entry in entries])

    def drop(self, entries: Sequence[ExhibitMetadata]) -> None:
        with self._file.writing() as db:
            for entry in entries:
                _drop(db, entry.trial)

    def trim(self, max_size: int) -> int:
        with self._file.reading() as db:
            if not _excess(db, max_size):
                return 0
        with self._file.writing() as db:
            return _trim(db, max_size)

    def erase(self, entries: Sequence[ExhibitMetadata], event: ErasureEvent) -> int:
        with self._file.writing(durable=True) as db:
            trials = [entry.trial for entry in entries if _drop(db, entry.trial)]
            self._append(db, "event", event(trials))
            return len(trials)

    def scrub(self) -> bool:
        for _ in range(SCRUB_TRIES):
            if self._file.empty_log():
                return True
            time.sleep(SCRUB_PAUSE_SECONDS)
        return False

    def jobs_with(self, text: str) -> list[str]:
        with self._file.reading() as db:
            query = "SELECT id FROM jobs JOIN payloads USING (place) WHERE instr(payload, ?)"
            return [job for (job,) in db.execute(query, [text.encode()])]
