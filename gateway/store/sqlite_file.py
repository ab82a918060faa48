"""A SQLite store's file: its schema, its transactions, and writing it back if it is deleted or replaced."""

import fcntl
import os
import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path

import structlog

from gateway.store.protocol import NoStore, StoreError, StoreUnusable

Inodes = tuple[int | None, ...]
"""Of the database, its write-ahead log and that log's index. None for one that is not there."""
log = structlog.get_logger()


@lru_cache(maxsize=8)
def _files(path: Path) -> tuple[Path, ...]:
    return path, Path(f"{path}-wal"), Path(f"{path}-shm")


def _inode(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except FileNotFoundError:
        return None


def inodes(path: Path) -> Inodes:
    return tuple(map(_inode, _files(path)))


def _aside(path: Path, inode: int | None) -> Path:
    return path.with_name(f"{path.name}.replaced-{inode}")


def _copy(db: sqlite3.Connection, draft: Path, note_loss: Callable[[sqlite3.Connection], None]) -> None:
    for file in _files(draft):
        file.unlink(missing_ok=True)
    draft.touch(0o600)
    with closing(sqlite3.connect(draft)) as copy:
        db.backup(copy)
        with copy:
            note_loss(copy)


def _clear(path: Path, ours: Inodes) -> Path | None:
    """Removes our own files, so that no old log is applied to the copy.

    Sets another's aside, and returns where.
    """
    found = inodes(path)
    aside = None if found[0] in (None, ours[0]) else _aside(path, found[0])
    for file, target, inode, own in zip(_files(path), _files(aside or path), found, ours, strict=True):
        if aside and inode not in (None, own):
            file.replace(target)
        else:
            file.unlink(missing_ok=True)
    return aside


def rescue(
    db: sqlite3.Connection, path: Path, ours: Inodes, note_loss: Callable[[sqlite3.Connection], None]
) -> None:
    """Writes a store back whose files were deleted or replaced, from a connection that has them open.

    The first process to call it does the work, and the others wait. Afterwards ``path`` is to be opened.
    ``note_loss`` is run on the copy, before anyone can see that.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with Path(f"{path}-lock").open("ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # Two stores that each put themselves back would never stop, so one that was set aside yields.
        if _aside(path, ours[0]).exists():
            return
        # This waits for a write that is under way. Any later one finds the files gone, and is not made.
        db.execute("BEGIN IMMEDIATE")
        db.rollback()
        mark = ("rescued", repr(ours))
        if db.execute("SELECT 1 FROM meta WHERE name = ? AND value = ?", mark).fetchone():
            return
        draft = Path(f"{path}-draft")
        try:
            _copy(db, draft, note_loss)
            aside = _clear(path, ours)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        log.error(
            "The store's file was deleted or replaced. It has been written back from the open file, and the"
            " ledger counts as lost: no certificate will pass. Find the cause, then run"
            " 'evengate accept-loss'. To put another file in its place, stop the gateway first.",
            store=str(path),
            **({"replacement_moved_to": str(aside)} if aside else {}),
        )
        db.execute("REPLACE INTO meta VALUES (?, ?)", mark)


APPLICATION_ID = int.from_bytes(b"EvGt")
FORMAT = 1
BUSY_SECONDS = 2.0

_SCHEMA = f"""
CREATE TABLE meta (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE ledger (seq INTEGER PRIMARY KEY, kind TEXT NOT NULL, line TEXT NOT NULL);
CREATE INDEX ledger_landmarks ON ledger (kind, seq) WHERE kind IN ('config', 'checkpoint');
CREATE TABLE tally (name TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE jobs (
    place INTEGER PRIMARY KEY, id TEXT UNIQUE NOT NULL, queued REAL NOT NULL, size INTEGER NOT NULL,
    leased_until REAL NOT NULL DEFAULT 0, attempts INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX jobs_leased ON jobs (leased_until);
CREATE TABLE payloads (place INTEGER PRIMARY KEY REFERENCES jobs ON DELETE CASCADE, payload BLOB NOT NULL);
CREATE TABLE buckets (name TEXT PRIMARY KEY, level REAL NOT NULL, time REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE quotas (key TEXT, member TEXT, until REAL NOT NULL, PRIMARY KEY (key, member)) WITHOUT ROWID;
CREATE INDEX quotas_until ON quotas (until);
CREATE TABLE holds (upstream TEXT PRIMARY KEY, until REAL NOT NULL) WITHOUT ROWID;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT}
"""
_HOPELESS = {sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY}


class SqliteFile:
    """One connection, opened on first use and shared between threads."""

    def __init__(self, path: Path, *, create: bool, note_loss: Callable[[sqlite3.Connection], None]) -> None:
        """Opens nothing yet. With ``create``, a file that goes is written back, and ``note_loss`` called."""
        self._path = self._real_path = path
        self._note_loss = note_loss
        self._inodes: Inodes = ()
        self._create = create
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None
        self._durable: bool | None = None
        """What the connection's ``synchronous`` was last set for."""

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                if self._db and self._create and self._is_gone():
                    rescue(self._db, self._real_path, self._inodes, self._note_loss)
                    self._db.close()
                    self._db = None
                self._db = self._db or self._open()
                yield self._db
            except sqlite3.Error as error:
                hopeless = getattr(error, "sqlite_errorcode", 0) & 0xFF in _HOPELESS
                raise (StoreUnusable if hopeless else StoreError)(f"{self._path}: {error}") from None
            except OSError as error:
                raise StoreError(f"{error.filename or self._path}: {error.strerror}") from None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self.connection() as db, _transaction(db, "DEFERRED"):
            yield db

    @contextmanager
    def writing(self, *, durable: bool = False) -> Iterator[sqlite3.Connection]:
        """Yields a transaction. Its commit survives a killed process, and if durable a power cut too."""
        with self.connection() as db:
            if durable is not self._durable:
                db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
                self._durable = durable
            with _transaction(db, "IMMEDIATE"):
                if self._is_gone():
                    raise StoreError(f"{self._path} has just been deleted or replaced")
                yield db

    def empty_log(self) -> bool:
        """Empties the write-ahead log, which holds deleted text until then. False if a reader prevents it."""
        with self.connection() as db:
            # Never wait for a reader in order to empty it: writers would queue up behind us.
            db.execute("PRAGMA busy_timeout = 0")
            try:
                return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
            finally:
                db.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")

    def lock_exclusively(self) -> None:
        """Lock every other process out, until this connection closes."""
        with self.connection() as db:
            # In WAL mode this lock is refused while anyone else has the file open, even idly.
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            try:
                db.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                    raise StoreUnusable(f"{self._path} is in use; stop the gateway first") from None
                raise
            db.rollback()

    def close(self) -> None:
        with self._lock:
            if self._db is not None:
                self._db.close()
                self._db = None

    def _is_gone(self) -> bool:
        """Tells whether the files were deleted or replaced. SQLite itself would go on writing to them."""
        found = inodes(self._real_path)
        return found != self._inodes or found[0] is None

    def _open(self) -> sqlite3.Connection:
        self._touch()
        self._durable = None
        db = sqlite3.connect(self._path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            if self._is_new(db):
                db.execute("PRAGMA journal_mode = WAL")
                with _transaction(db, "IMMEDIATE"):
                    if self._is_new(db):
                        for statement in _SCHEMA.split(";"):
                            db.execute(statement)
                        db.execute(
                            "INSERT INTO meta VALUES ('secret', ?), ('trials', 0)", [secrets.token_bytes()]
                        )
            db.execute("PRAGMA foreign_keys = ON")
            # Without this, what was deleted would stay readable in the file's free pages.
            db.execute("PRAGMA secure_delete = ON")
            self._real_path = self._path.resolve()
            self._inodes = inodes(self._real_path)
        except BaseException:
            db.close()
            raise
        return db

    def _touch(self) -> None:
        """Create the file ourselves, so that only its owner can read it."""
        if self._path.is_file():
            return
        if not self._create:
            raise NoStore(f"there is no store at {self._path}")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(self._path, os.O_CREAT | os.O_WRONLY, 0o600))
        except OSError as error:
            raise StoreUnusable(f"cannot create the store {self._path}: {error.strerror}") from None

    def _is_new(self, db: sqlite3.Connection) -> bool:
        application, version, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if not tables and self._create:
            return True
        if application != APPLICATION_ID:
            raise StoreUnusable(f"{self._path} is not an Evengate store")
        if version > FORMAT:
            raise StoreUnusable(f"{self._path} has format {version}, newer than {FORMAT}; upgrade Evengate")
        return False


@contextmanager
def _transaction(db: sqlite3.Connection, mode: str) -> Iterator[None]:
    db.execute(f"BEGIN {mode}")
    try:
        yield
        db.commit()
    except BaseException:
        db.rollback()
        raise
