"""Encrypts, keeps, finds, labels and expires a store's exhibits. Every call may block on the store."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from unicodedata import normalize

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from gateway.config.schema import EvidenceSettings
from gateway.evidence.exhibit import FORMAT, Exhibit, Label, Transcript, exhibit_of, is_flagged, mark_edits
from gateway.evidence.tags import Tags, check_filter, has_findings, tags_of, texts_of
from gateway.ledger.records import fingerprint, iso, parse
from gateway.reports.wording import plural
from gateway.store.control import OperatorAction
from gateway.store.protocol import (
    MAX_TRIMMED,
    NO_END,
    PAGE,
    ExhibitMetadata,
    ExhibitTable,
    PackedExhibit,
    Store,
    StoreUnusable,
    place_of,
    walk,
)

ENCRYPTED = b"\x01"
NONCE_BYTES = 12


class UnreadableExhibit(StoreUnusable):
    """The key is missing or wrong, or the exhibit is damaged or from a newer version."""


def passphrase(variable: str, environ: Mapping[str, str]) -> bytes:
    return os.fsencode(environ.get(variable, "").strip())


class Cipher:
    """Encrypts exhibits, if a passphrase is set.

    The stored form is an exhibit's JSON, or the byte 1, a nonce and that JSON under AES-256-GCM.
    """

    def __init__(self, variable: str, environ: Mapping[str, str], salt: Callable[[], bytes]) -> None:
        self._variable = variable
        self._passphrase = passphrase(variable, environ)
        self._salt = salt

    @cached_property
    def _aes(self) -> AESGCM:
        """Derives the key slowly, since the variable may hold a mere password."""
        return AESGCM(hashlib.scrypt(self._passphrase, salt=self._salt(), n=2**14, r=8, p=1, dklen=32))

    def encrypt(self, trial: str, plain: bytes) -> bytes:
        if not self._passphrase:
            return plain
        nonce = os.urandom(NONCE_BYTES)
        return ENCRYPTED + nonce + self._aes.encrypt(nonce, plain, trial.encode())

    def decrypt(self, trial: str, body: bytes) -> bytes:
        if not body.startswith(ENCRYPTED):
            return body
        if not self._passphrase:
            raise UnreadableExhibit(f"the evidence is encrypted; set {self._variable} to its key")
        try:
            return self._aes.decrypt(body[1 : 1 + NONCE_BYTES], body[1 + NONCE_BYTES :], trial.encode())
        except (InvalidTag, ValueError):
            raise UnreadableExhibit(
                f"the evidence of trial {trial} cannot be decrypted: {self._variable} is not the key that"
                " it was stored with, or it is damaged"
            ) from None


MAX_LISTED = 200
MAX_SEARCHED = 20_000
MAX_OPENED = 2500
"""One listing has the store search so many exhibits, and itself reads the tags of so many."""
LEDGER_READ_WORK = 10
"""Reading a record of the ledger counts as so many tags."""
MAX_DAYS = 36_500


def lifetime_of(settings: EvidenceSettings) -> int:
    """Returns how long an exhibit is kept, in milliseconds."""
    return min(settings.days, MAX_DAYS) * 86_400_000


def describe_settings(settings: EvidenceSettings, environ: Mapping[str, str]) -> str:
    """Returns a sentence on what a worker keeps, for settings that keep anything."""
    encrypted = passphrase(settings.key_env, environ)
    form = "and encrypted" if encrypted else f"but not encrypted: set {settings.key_env}"
    return f"The text of {settings.keep} trials is kept for {plural(settings.days, 'day')}, redacted {form}"


def _label_name(stored: Mapping[str, str], by: str | None, detector: str | None) -> str:
    """Returns the name under which this person's label is stored, or will be."""

    def owner(by: str | None, detector: str | None) -> list[str | None]:
        return [detector, normalize("NFC", by or "").casefold()]

    labels = ((name, json.loads(text)) for name, text in stored.items())
    own = (name for name, one in labels if owner(one["by"], one["detector"]) == owner(by, detector))
    return next(own, fingerprint(owner(by, detector)))


class EvidenceStore:
    """Keeps and finds a store's exhibits. Reading may raise ``UnreadableExhibit``, and gives none expired."""

    def __init__(self, store: Store, settings: EvidenceSettings, environ: Mapping[str, str]) -> None:
        self._store = store
        self._settings = settings
        self._lifetime = lifetime_of(settings)
        self._cipher = Cipher(settings.key_env, environ, store.secret)

    def finish(self, job: str, transcript: Transcript) -> bool:
        """Calls ``Store.finish``, with the exhibit if the settings ask for it."""
        return self._store.finish(job, transcript.trial, self.pack(transcript))

    def pack(self, transcript: Transcript) -> PackedExhibit | None:
        """Returns the exhibit, ready for ``Store.finish``. None if it is not to be kept."""
        settings, trial = self._settings, transcript.trial
        if settings.keep == "none" or (settings.keep == "flagged" and not is_flagged(trial)):
            return None
        exhibit: dict[str, object] = dict(exhibit_of(transcript))
        del exhibit["time"], exhibit["labels"]
        body = self._cipher.encrypt(trial["id"], json.dumps(exhibit, ensure_ascii=False).encode())
        if len(body) > settings.max_size:
            return None
        users = " ".join(filter(None, [transcript.user, *transcript.other_users]))
        tags = json.dumps(tags_of(trial))
        return PackedExhibit(trial["id"], users, tags, body, self._lifetime, settings.max_size)

    def get(self, trial_id: str) -> Exhibit | None:
        entry = self._find_live(trial_id)
        return None if entry is None else next(self._decrypted([entry]), None)

    def listing(
        self,
        *,
        flagged_only: bool = False,
        series: Mapping[str, str] | None = None,
        before: str | None = None,
        limit: int = 50,
        labelled: bool | None = None,
    ) -> tuple[list[Exhibit], str | None]:
        """Returns a page, newest first, and the cursor to go on with. A short or empty page may have one.

        ``series`` may hold any of ``SERIES``, the ``detector`` or outcome that flagged the pair, a ``group``,
        and that group's ``direction``. Raises ``ValueError`` for another key, and for a cursor that is none.
        """
        series, limit = series or {}, min(max(limit, 1), MAX_LISTED)
        check_filter(series)
        if before is not None and not re.fullmatch(r"[0-9]{15}-[0-9]{12}", before):
            raise ValueError("the cursor is not one that a listing gave")
        now, found, opened = self.now(), list[ExhibitMetadata](), 0
        cursor: str | None = before or place_of(NO_END)
        oldest, texts = place_of(now - self._lifetime), texts_of(series, flagged_only)
        for searched in range(0, MAX_SEARCHED, PAGE):
            if cursor is None:
                break
            entries, cursor = self._store.exhibit_table.search(
                oldest, cursor, min(PAGE, MAX_SEARCHED - searched), texts, labelled=bool(labelled)
            )
            for entry in entries:
                tags, opened = json.loads(entry.tags), opened + 1
                if "group" in series and "groups" not in tags:
                    tags, opened = self._tags_from_ledger(entry) or tags, opened + LEDGER_READ_WORK
                in_question = self._is_live(entry, now) and labelled in (None, entry.labels != "{}")
                if in_question and has_findings(tags, series, flagged_only):
                    if len(found) == limit:
                        return list(self._decrypted(found)), found[-1].place
                    found.append(entry)
                if opened >= MAX_OPENED:
                    return list(self._decrypted(found)), entry.place
        return list(self._decrypted(found)), cursor

    def _tags_from_ledger(self, entry: ExhibitMetadata) -> Tags | None:
        """Returns the tags of an exhibit that was stored without its groups. None if its record is pruned."""
        records = map(parse, self._store.read(entry.seq - 1, 1))
        return next((tags_of(one.data) for one in records if one.data.get("id") == entry.trial), None)

    def now(self) -> int:
        """Returns the store's time, in milliseconds, which all replicas share."""
        return self._store.exhibit_table.now()

    def holds_any(self) -> bool:
        """Tells whether any exhibit can be read, whatever is being kept now."""
        now = self.now()
        newest, more = self._store.exhibit_table.search(
            place_of(now - self._lifetime), place_of(NO_END), 1, []
        )
        return any(self._is_live(entry, now) for entry in newest) or bool(more and any(self._live(0, NO_END)))

    def between(self, start_ms: int, end_ms: int) -> Iterator[Exhibit]:
        """Yields the exhibits, oldest first, from ``start_ms`` up to but not including ``end_ms``."""
        return self._decrypted(self._live(start_ms, end_ms))

    def label(self, trial_id: str, differs: bool | None, by: str | None, detector: str | None = None) -> bool:
        """Replaces that person's label; None removes it. False if there is no such exhibit.

        Raises ``ValueError`` for a detector that had no part in the trial, or a name that is too long.
        """
        if (entry := self._find_live(trial_id)) is None:
            return False
        if detector is not None and detector not in json.loads(entry.tags)["detectors"]:
            raise ValueError(f"the trial has no detector {detector!r}")
        by, value = OperatorAction(by=by).by, None
        if differs is not None:
            value = json.dumps(Label(detector=detector, differs=differs, by=by, time=iso(self.now())))
        name = _label_name(json.loads(entry.labels), by, detector)
        return self._store.exhibit_table.label(trial_id, name, value)

    def labelled(self) -> Iterator[Exhibit]:
        """Yields the exhibits with at least one label, oldest first."""
        return self._decrypted(entry for entry in self._live(0, NO_END) if json.loads(entry.labels))

    def _is_live(self, entry: ExhibitMetadata, now: int) -> bool:
        return min(entry.expires, entry.time + self._lifetime) > now

    def _find_live(self, trial_id: str) -> ExhibitMetadata | None:
        entry = self._store.exhibit_table.find(trial_id) if trial_id.isprintable() else None
        return entry if entry and self._is_live(entry, self._store.exhibit_table.now()) else None

    def _live(self, start: int, end: int) -> Iterator[ExhibitMetadata]:
        now = self._store.exhibit_table.now()
        entries = walk(self._store.exhibit_table, place_of(max(start, now - self._lifetime)), place_of(end))
        return (entry for entry in entries if self._is_live(entry, now))

    def _decrypted(self, entries: Iterable[ExhibitMetadata]) -> Iterator[Exhibit]:
        for entry in entries:
            if (body := self._store.exhibit_table.body(entry.trial)) is None:
                continue
            try:
                exhibit: Exhibit = json.loads(self._cipher.decrypt(entry.trial, body))
                version = exhibit["v"]
            except (ValueError, KeyError, TypeError):
                raise UnreadableExhibit(f"the evidence of trial {entry.trial} is damaged") from None
            if version != FORMAT:
                raise UnreadableExhibit(f"an exhibit has format {version}; upgrade Evengate to read it")
            exhibit["time"] = iso(entry.time)
            labels = map(json.loads, json.loads(entry.labels).values())
            exhibit["labels"] = sorted(labels, key=lambda label: (label["detector"] or "", label["by"] or ""))
            yield mark_edits(exhibit)


SWEEP_STEP = 200


class Sweeper:
    """Removes the exhibits that are too old or too many, a few at a time."""

    def __init__(self, exhibit_table: ExhibitTable, settings: EvidenceSettings) -> None:
        self._exhibit_table = exhibit_table
        self._lifetime = lifetime_of(settings)
        self._max_size = settings.max_size
        self._reached = ""
        self._checked_all = False

    def step(self) -> bool:
        """Does a little of the work. True if more is waiting."""
        exhibit_table, now = self._exhibit_table, self._exhibit_table.now()
        if old := exhibit_table.between("", place_of(now - self._lifetime + 1), SWEEP_STEP):
            exhibit_table.drop(old)
        trimmed = exhibit_table.trim(self._max_size)
        self._check_expiries(now)
        return len(old) == SWEEP_STEP or trimmed == MAX_TRIMMED or not self._checked_all

    def _check_expiries(self, now: int) -> None:
        """Checks the next few exhibits, which may have been stored under another ``days``.

        The shorter time holds.
        """
        entries = self._exhibit_table.between(self._reached, place_of(NO_END), SWEEP_STEP)
        if expired := [entry for entry in entries if entry.expires <= now]:
            self._exhibit_table.drop(expired)
        if lasting := [entry for entry in entries if entry.expires > entry.time + self._lifetime]:
            self._exhibit_table.shorten(lasting, self._lifetime)
        self._reached = entries[-1].place if len(entries) == SWEEP_STEP else ""
        self._checked_all |= not self._reached
