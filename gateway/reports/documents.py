"""The JSON documents that the API serves and ``evengate status`` prints."""

from collections.abc import Iterable
from typing import Any, TypedDict

from gateway.config.values import parse_duration
from gateway.ledger.reasons import certificate_remedy
from gateway.ledger.records import iso
from gateway.reports.verdicts import by_series, worst
from gateway.reports.wording import series_name
from gateway.stats.certificates import Certificate, failures_by_model
from gateway.stats.funnel import Funnel, funnel_of
from gateway.store.control import alarm_key
from gateway.store.ledger_reader import Report


class UnknownWindow(ValueError):
    """The window that was asked for is not among the ledger's."""


class CertificatesDocument(TypedDict):
    """The document of ``/api/v1/certificates``."""

    window: str
    as_of: str
    ledger: dict[str, Any]
    certificates: list[Certificate]


class StatusDocument(CertificatesDocument):
    """The document of ``/api/v1/status`` and ``evengate status``."""

    paused: bool
    funnel: Funnel
    workers_agree: bool
    clock_gap_seconds: float | None
    failures: list[dict[str, Any]]
    """The window's inconclusive trials by model and cause."""
    elsewhere: list[Certificate]
    """Unless a window was asked for: the certificates of each series that shows more in another window."""
    firing: list[dict[str, Any]]
    """Unless a window was asked for: the alarms."""
    following: list[dict[str, str]]
    """The groups that are being followed up."""


def _window(asked: str | None, known: list[str]) -> str:
    """Returns the known window of that length, so ``1d`` finds ``24h``. With none asked for, the first."""
    if asked is None:
        return known[0]
    try:
        seconds = parse_duration(asked)
        return next(window for window in known if parse_duration(window) == seconds)
    except (ValueError, StopIteration):
        raise UnknownWindow(f"there is no window {asked[:20]!r}; choose from: {', '.join(known)}") from None


def certificates_of(report: Report, window: str | None, configured: Iterable[str]) -> CertificatesDocument:
    """Returns one window's certificates. ``configured`` stands in until the ledger has windows of its own."""
    window = _window(window, list(report.certificates or configured))
    head = report.snapshot.head
    return CertificatesDocument(
        window=window,
        as_of=iso(head.time if report.clock_gap else int(report.time * 1000)),
        ledger={"seq": head.seq, "hash": head.hash, "lost": report.lost and iso(report.lost)},
        certificates=report.certificates.get(window, []),
    )


def _failures(certificates: Iterable[Certificate]) -> list[dict[str, Any]]:
    return [
        {"scope": scope, "upstream": upstream, "model": model, "failure": code, "trials": trials}
        | {"remedy": certificate_remedy(code)}
        for (scope, upstream, model, _, code), trials in failures_by_model(certificates).most_common()
    ]


def _severity(parts: list[Certificate]) -> int:
    """Returns 2 for a violation, 1 for a warning, else 0."""
    return {"violated": 2, "sensitive": 1}.get(worst(parts), int(any(part["alarms"] for part in parts)))


def _elsewhere(report: Report, shown: str) -> list[Certificate]:
    """Returns the series that show more in another window: a quiet day must not hide what a month showed."""
    best = {series_name(parts[0]): parts for parts in by_series(report.certificates.get(shown, []))}
    for certificates in report.certificates.values():
        for parts in by_series(certificates):
            if _severity(parts) > _severity(best.get(name := series_name(parts[0]), [])):
                best[name] = parts
    return [part for parts in best.values() for part in parts if part["window"] != shown]


def status_of(report: Report, window: str | None, configured: Iterable[str]) -> StatusDocument:
    shown = certificates_of(report, window, configured)
    return StatusDocument(
        **shown,
        paused=report.snapshot.paused,
        funnel=funnel_of(report.totals, report.snapshot.queued),
        workers_agree=report.workers_agree,
        clock_gap_seconds=report.clock_gap,
        failures=_failures(shown["certificates"]),
        elsewhere=[] if window else _elsewhere(report, shown["window"]),
        firing=[] if window else report.firing,
        following=[one._asdict() for one in report.following],
    )


def alarms_of(report: Report) -> dict[str, list[dict[str, Any]]]:
    """Returns the alarms that are ``firing`` and that ``resolved``, each with its reviews, oldest first."""
    reviews: dict[tuple[object, ...], list[dict[str, Any]]] = {}
    for review in report.reviews:
        said = {name: review[name] for name in ("by", "note", "time")}
        reviews.setdefault(alarm_key(review["alarm"]), []).append(said)
    return {
        state: [{**alarm, "reviews": reviews.get(alarm_key(alarm), [])} for alarm in alarms]
        for state, alarms in (("firing", report.firing), ("resolved", report.resolved))
    }
