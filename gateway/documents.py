"""The JSON documents that the API serves and ``evengate status`` prints."""

from collections.abc import Iterable
from typing import Any, TypedDict

from gateway.config.values import parse_duration
from gateway.control import alarm_key
from gateway.follower import Report
from gateway.funnel import Funnel, funnel_of
from gateway.ledger import iso
from gateway.stats.certificates import Certificate


class UnknownWindow(ValueError):
    pass


class Certificates(TypedDict):
    window: str
    as_of: str
    ledger: dict[str, Any]
    certificates: list[Certificate]


class Status(Certificates):
    paused: bool
    funnel: Funnel


def _window(asked: str | None, known: list[str]) -> str:
    """``1d`` finds ``24h``. With none asked for, the first."""
    if asked is None:
        return known[0]
    try:
        seconds = parse_duration(asked)
        return next(window for window in known if parse_duration(window) == seconds)
    except (ValueError, StopIteration):
        raise UnknownWindow(f"there is no window {asked[:20]!r}; choose from: {', '.join(known)}") from None


def certificates_of(report: Report, window: str | None, configured: Iterable[str]) -> Certificates:
    """The ledger's own windows hold. ``configured`` stands in until it has any."""
    window = _window(window, list(report.certificates or configured))
    head = report.snapshot.head
    return Certificates(
        window=window,
        as_of=iso(int(report.time * 1000)),
        ledger={"seq": head.seq, "hash": head.hash, "lost": report.lost and iso(report.lost)},
        certificates=report.certificates.get(window, []),
    )


def status_of(report: Report, window: str | None, configured: Iterable[str]) -> Status:
    funnel = funnel_of(report.totals, report.snapshot.queued)
    return Status(**certificates_of(report, window, configured), paused=report.snapshot.paused, funnel=funnel)


def alarms_of(report: Report) -> dict[str, list[dict[str, Any]]]:
    """Those that are ``firing`` and those that ``resolved``, each with its reviews, oldest first."""
    reviews: dict[tuple[object, ...], list[dict[str, Any]]] = {}
    for review in report.reviews:
        said = {name: review[name] for name in ("by", "note", "time")}
        reviews.setdefault(alarm_key(review["alarm"]), []).append(said)
    return {
        state: [{**alarm, "reviews": reviews.get(alarm_key(alarm), [])} for alarm in alarms]
        for state, alarms in (("firing", report.firing), ("resolved", report.resolved))
    }
