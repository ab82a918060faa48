"""Recomputes a bundle's figures from its records. It needs no store and no network."""

import hashlib
import json
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, cast

from jinja2 import UndefinedError

from gateway.audit.bundle import Bundle, Tampered, parse_json
from gateway.audit.manifest import LEDGER, OPENING, REPORT, TEXTS, WORDS, Manifest, documents_of, this_build
from gateway.audit.report import report_of
from gateway.audit.sheets import sheets
from gateway.audit.summary import Summariser, Summary
from gateway.files.text import BadFile
from gateway.ledger.records import Head, LedgerBroken, NewerFormat, Record, from_iso, iso, parse
from gateway.stats.fold import Fold, is_sound, state_of, through_of
from gateway.store.content_words import WordsByTable

PRECISION = 1e-9
"""Two builds of SciPy may differ in a bound's last digits."""
MAX_OPEN_MARKS = 16
STEP = 500
_CORE_STATE = ("method", "totals", "last_trial", "resolved", "lost", "series")
"""What every release writes into a checkpoint."""
_LATER_STATE = ("coverage", "other_method", "ended", "dropped_windows")
_OTHER_FILES = (LEDGER, OPENING, REPORT, TEXTS, WORDS)
_PROSE = ("explanation",)
_MALFORMED = (
    *(LookupError, TypeError, ValueError, AttributeError, ArithmeticError),
    *(RecursionError, AssertionError, UndefinedError),
)


@dataclass(frozen=True)
class Verified:
    """A bundle whose figures were found to follow from its records."""

    name: str
    manifest: Manifest
    summary: Summary
    """As recomputed."""
    words: WordsByTable
    """As signed: they do not follow from the records."""
    opening_state: str
    closing_state: str
    report_rebuilt: bool
    """Whether the report was shown to follow from the figures, and not only to be the one that was signed."""


def _digest(state: Mapping[str, Any]) -> str:
    parts = [state[key] for key in _CORE_STATE] + [state.get(key) for key in _LATER_STATE]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def _alike(stated: Any, found: Any) -> bool:
    if isinstance(stated, float) and isinstance(found, float):
        return math.isclose(stated, found, rel_tol=PRECISION, abs_tol=PRECISION)
    return bool(stated == found) and isinstance(stated, bool) == isinstance(found, bool)


def _disagreements(stated: Any, found: Any, place: str) -> Iterator[str]:
    if isinstance(stated, dict) and isinstance(found, dict):
        for key in {**found, **stated}:
            if key not in stated or key not in found:
                yield f"{place}.{key} is {'missing' if key in found else 'not given by the records'}"
            elif not (key in _PROSE and isinstance(stated[key], str) and isinstance(found[key], str)):
                yield from _disagreements(stated[key], found[key], f"{place}.{key}")
    elif isinstance(stated, list) and isinstance(found, list):
        if len(stated) != len(found):
            yield f"{place} has {len(stated)} entries, but the records give {len(found)}"
        for index, pair in enumerate(zip(stated, found, strict=False)):
            yield from _disagreements(*pair, f"{place}[{index}]")
    elif not _alike(stated, found):
        yield f"{place} is {json.dumps(stated)[:80]}, but the records give {json.dumps(found)[:80]}"


class _Replay:
    """Runs the records through the fold, and holds each checkpoint against the state that it claims."""

    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        manifest = bundle.manifest
        self._start, self._end = from_iso(manifest.period.start), from_iso(manifest.period.end)
        self._created = from_iso(manifest.created)
        opening, self._closing = manifest.opening.value, manifest.closing.value
        self.fold = Fold.resume(parse_json(OPENING, bundle.read(OPENING)), opening._asdict())
        self.opening_state = _digest(self.fold.state())
        if opening.seq == 0 and (opening, self.opening_state) != (Head(), _digest(Fold().state())):
            raise Tampered(f"{OPENING} holds counts from before the ledger's first record")
        self._marks = {opening: self.opening_state}
        self._summariser = Summariser(self.fold, self._start, self._end, self._created)

    def run(self, advance: Callable[[int], None]) -> Summary:
        fold, closing = self.fold, self._closing
        for number, line in enumerate(self._bundle.lines(), 1):
            try:
                if fold.head.seq >= closing.seq:
                    raise LedgerBroken(f"it was added: the manifest ends at record {closing.seq}")
                self._take(parse(line))
            except NewerFormat as error:
                self._bundle.check(LEDGER)
                raise BadFile(f"{LEDGER}, line {number}: {error}") from None
            except LedgerBroken as error:
                raise Tampered(f"{LEDGER}, line {number}: {error}") from None
            if number % STEP == 0:
                advance(STEP)
        if fold.head.seq < closing.seq:
            raise Tampered(f"{LEDGER} is cut off: records {fold.head.seq + 1} to {closing.seq} are missing")
        if fold.head != closing:
            raise Tampered(f"{LEDGER}: record {closing.seq} was changed: it lacks the hash that was signed")
        return self._summariser.summary()

    def _take(self, record: Record) -> None:
        before, head = self.fold.head, record.head
        self._summariser.take(record)
        if head.time < before.time or not self._start <= head.time < self._end:
            raise LedgerBroken(f"record {head.seq} is dated {iso(head.time)}, out of order or of the period")
        if head.time >= self._created:
            # Alarms and gaps are listed only up to the export, so backdating that would hide them.
            raise LedgerBroken(f"record {head.seq} is dated {iso(head.time)}, after the bundle was made")
        if record.kind == "mark":
            self._marks[head] = _digest(self.fold.state())
            self._marks = dict(list(self._marks.items())[-MAX_OPEN_MARKS:])
        elif record.kind == "checkpoint":
            state = self._marks.get(through_of(record))
            if state is not None and is_sound(record.data) and state != _digest(state_of(record.data)):
                raise LedgerBroken(f"the checkpoint in record {head.seq} does not follow from what is before")


def _stated(bundle: Bundle, summary: Summary) -> Summary:
    """Returns the bundle's own figures, once each has been found to be what the records give."""
    found = json.loads(json.dumps(summary))
    stated: dict[str, Any] = {}
    documents = documents_of(bundle.manifest.format)
    for name, keys in documents.items():
        document = parse_json(name, bundle.read(name))
        for fault in _disagreements(document, {key: found[key] for key in keys}, ""):
            raise Tampered(f"{name}: {fault.removeprefix('.')}")
        stated |= document
    tables = sheets(stated)
    for name, sheet in tables.items():
        if bundle.read(name) != sheet:
            raise Tampered(f"{name} does not say what the figures say")
    # Or a signer could name an earlier format, to have the later files pass unchecked.
    for name in sorted(bundle.manifest.files.keys() - {*documents, *tables, *_OTHER_FILES}):
        raise Tampered(f"{name!r} is no file of format {bundle.manifest.format}")
    return cast(Summary, found | stated)


def verify(name: str, bundle: Bundle, advance: Callable[[int], None] = lambda _count: None) -> Verified:
    """Recomputes a bundle's figures and compares them with those it states. Raises ``Tampered``."""
    manifest = bundle.manifest
    try:
        replay = _Replay(bundle)
        summary = replay.run(advance)
        for file in manifest.files:
            bundle.check(file)
        if (manifest.texts is not None) != (TEXTS in manifest.files):
            raise Tampered(f"the manifest is at odds with itself on whether it holds {TEXTS}")
        stated, report = _stated(bundle, summary), bundle.read(REPORT)
        words = parse_json(WORDS, bundle.read(WORDS)) if manifest.format > 1 else {}
        if (same_build := manifest.build == this_build()) and report != report_of(stated, manifest, words):
            raise Tampered(f"{REPORT} does not say what the figures say")
    except NewerFormat as error:
        raise BadFile(f"{OPENING}: {error}") from None
    except LedgerBroken as error:
        raise Tampered(f"{OPENING}: {error}") from None
    except _MALFORMED:
        raise Tampered("its state or records are malformed, so its figures cannot be recomputed") from None
    closing_state = _digest(replay.fold.state())
    return Verified(name, manifest, summary, words, replay.opening_state, closing_state, same_build)


def rebuilt_report(done: Verified) -> bytes:
    """Renders the report from the recomputed figures. Raises ``Tampered``."""
    try:
        return report_of(done.summary, done.manifest, done.words)
    except _MALFORMED:
        raise Tampered(f"{done.name}: its records are malformed, so no report follows from them") from None


def check_joins(bundles: Sequence[Verified]) -> list[Verified]:
    """Returns the bundles in order, if each begins where the one before it ends. Raises ``Tampered``."""
    ordered = sorted(bundles, key=lambda one: (one.manifest.opening.seq, one.manifest.closing.seq))
    for first, second in pairwise(ordered):
        end, start = first.manifest.closing, second.manifest.opening
        if start.seq > end.seq:
            fault = f"records {end.seq + 1} to {start.seq} are in neither"
        elif start.seq < end.seq:
            fault = f"both hold record {start.seq + 1}, so their periods overlap"
        elif start != end:
            fault = f"record {end.seq} has another hash in each, so they are of different ledgers"
        elif first.closing_state != second.opening_state:
            fault = "the second opens with other counts than the first closes with"
        else:
            continue
        raise Tampered(f"{first.name} and {second.name} do not join: {fault}")
    return ordered
