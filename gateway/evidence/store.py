"""Keeps, finds, labels and erases a store's exhibits. Every call may block on the store."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from gateway.config.schema import EvidenceSettings
from gateway.evidence import erasure
from gateway.evidence.cipher import Cipher, UnreadableExhibit, passphrase
from gateway.evidence.exhibit import FORMAT, Exhibit, Label, Transcript, exhibit_of, flags, is_flagged
from gateway.ledger.records import OUTCOMES, iso
from gateway.reports.wording import plural
from gateway.store.control import OperatorAction
from gateway.store.exhibits import ExhibitMetadata, PackedExhibit, place_of, walk
from gateway.store.protocol import NO_END, Store

SERIES = ("scope", "upstream", "model", "probe", "axis")
MAX_LISTED = 200
MAX_SEARCHED = 5000
LONGEST_DAYS = 36_500


def lifetime_of(settings: EvidenceSettings) -> int:
    """In milliseconds."""
    return min(settings.days, LONGEST_DAYS) * 86_400_000


def described(settings: EvidenceSettings, environ: Mapping[str, str]) -> str:
    """What a worker keeps, unless that is nothing."""
    form = (
        "and encrypted"
        if passphrase(settings.key_env, environ)
        else f"but not encrypted: set {settings.key_env}"
    )
    return f"The text of {settings.keep} trials is kept for {plural(settings.days, 'day')}, redacted {form}"


def _matches(card: ExhibitMetadata, flagged_only: bool, series: Mapping[str, str]) -> bool:
    tags = json.loads(card.tags)
    flagging = [name for name, flagged in tags["detectors"].items() if flagged] + tags.get("outcomes", [])
    return (bool(flagging) or not flagged_only) and all(
        value in flagging if name == "detector" else tags[name] == value for name, value in series.items()
    )


class EvidenceStore:
    """Whatever reads an exhibit may raise ``UnreadableExhibit``. None that has expired is ever given."""

    def __init__(self, store: Store, settings: EvidenceSettings, environ: Mapping[str, str]) -> None:
        self._store = store
        self._settings = settings
        self._lifetime = lifetime_of(settings)
        self._cipher = Cipher(settings.key_env, environ, store.secret)

    def finish(self, job: str, transcript: Transcript) -> bool:
        """``Store.finish``, with the exhibit if the settings ask for it."""
        return self._store.finish(job, transcript.trial, self.pack(transcript))

    def pack(self, transcript: Transcript) -> PackedExhibit | None:
        """The exhibit, ready for ``Store.finish``. None if it is not to be kept."""
        settings, trial = self._settings, transcript.trial
        if settings.keep == "none" or (settings.keep == "flagged" and not is_flagged(trial)):
            return None
        exhibit: dict[str, object] = dict(exhibit_of(transcript))
        tags = {name: exhibit[name] for name in SERIES}
        tags["detectors"] = {name: flags(finding) for name, finding in trial["detectors"].items()}
        outcomes = trial["detectors"].get(OUTCOMES, {}).get("outcomes", {})
        if differing := [name for name, finding in outcomes.items() if flags(finding)]:
            tags["outcomes"] = differing
        del exhibit["time"], exhibit["labels"]
        body = self._cipher.seal(trial["id"], json.dumps(exhibit, ensure_ascii=False).encode())
        if len(body) > settings.max_size:
            return None
        users = " ".join(filter(None, [transcript.user, *transcript.other_users]))
        return PackedExhibit(trial["id"], users, json.dumps(tags), body, self._lifetime, settings.max_size)

    def get(self, trial_id: str) -> Exhibit | None:
        card = self._card(trial_id)
        return None if card is None else next(self._opened([card]), None)

    def listing(
        self,
        *,
        flagged_only: bool = False,
        series: Mapping[str, str] | None = None,
        before: str | None = None,
        limit: int = 50,
    ) -> tuple[list[Exhibit], str | None]:
        """Newest first, and the cursor to go on with. A page may be short, even empty, and yet have one.

        ``series`` may hold any of ``SERIES``, and the ``detector`` that flagged the pair. Raises
        ``ValueError`` for another key, and for a cursor that is none.
        """
        series, limit = series or {}, min(max(limit, 1), MAX_LISTED)
        if unknown := set(series) - {*SERIES, "detector"}:
            raise ValueError(f"evidence cannot be filtered by {min(unknown)!r}")
        if before is not None and not re.fullmatch(r"[0-9]{15}-[0-9]{12}", before):
            raise ValueError("the cursor is not one that a listing gave")
        now = self._store.exhibit_table.now()
        oldest, newest = place_of(now - self._lifetime), before or place_of(NO_END)
        cards = islice(walk(self._store.exhibit_table, oldest, newest, newest_first=True), MAX_SEARCHED)
        found: list[ExhibitMetadata] = []
        cursor = None
        for searched, card in enumerate(cards, 1):
            if self._is_live(card, now) and _matches(card, flagged_only, series):
                if len(found) == limit:
                    cursor = found[-1].place
                    break
                found.append(card)
            if searched == MAX_SEARCHED:
                cursor = card.place
        return list(self._opened(found)), cursor

    def between(self, start_ms: int, end_ms: int) -> Iterator[Exhibit]:
        """Oldest first, from ``start_ms`` up to but not including ``end_ms``."""
        return self._opened(self._live(start_ms, end_ms))

    def label(self, trial_id: str, differs: bool | None, by: str | None, detector: str | None = None) -> bool:
        """Replaces the label for that detector; None removes it. False if there is no such exhibit.

        Raises ``ValueError`` for a detector that had no part in the trial, or a name that is too long.
        """
        if (card := self._card(trial_id)) is None:
            return False
        if detector is not None and detector not in json.loads(card.tags)["detectors"]:
            raise ValueError(f"the trial has no detector {detector!r}")
        exhibit_table, value = self._store.exhibit_table, None
        if differs is not None:
            label = Label(
                detector=detector, differs=differs, by=OperatorAction(by=by).by, time=iso(exhibit_table.now())
            )
            value = json.dumps(label)
        return exhibit_table.label(trial_id, detector or "", value)

    def labelled(self) -> Iterator[Exhibit]:
        """Those with at least one label, oldest first."""
        return self._opened(card for card in self._live(0, NO_END) if json.loads(card.labels))

    def erase(self, order: erasure.Erasure) -> erasure.Erased:
        """It needs no key, and reaches expired exhibits too."""
        return erasure.carry_out(self._store, order)

    def _is_live(self, card: ExhibitMetadata, now: int) -> bool:
        return min(card.expires, card.time + self._lifetime) > now

    def _card(self, trial_id: str) -> ExhibitMetadata | None:
        card = self._store.exhibit_table.card(trial_id) if trial_id.isprintable() else None
        return card if card and self._is_live(card, self._store.exhibit_table.now()) else None

    def _live(self, start: int, end: int) -> Iterator[ExhibitMetadata]:
        now = self._store.exhibit_table.now()
        cards = walk(self._store.exhibit_table, place_of(max(start, now - self._lifetime)), place_of(end))
        return (card for card in cards if self._is_live(card, now))

    def _opened(self, cards: Iterable[ExhibitMetadata]) -> Iterator[Exhibit]:
        for card in cards:
            if (body := self._store.exhibit_table.body(card.trial)) is None:
                continue
            try:
                exhibit: Exhibit = json.loads(self._cipher.open(card.trial, body))
                version = exhibit["v"]
            except (ValueError, KeyError, TypeError):
                raise UnreadableExhibit(f"the evidence of trial {card.trial} is damaged") from None
            if version != FORMAT:
                raise UnreadableExhibit(f"an exhibit has format {version}; upgrade Evengate to read it")
            exhibit["time"] = iso(card.time)
            exhibit["labels"] = [json.loads(label) for _, label in sorted(json.loads(card.labels).items())]
            yield exhibit
