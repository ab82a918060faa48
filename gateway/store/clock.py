"""Notices a clock that has jumped ahead, before it dates a record or ages anything out of the store.

A running gateway writes a record at least twice a day. So after a day without one, either none ran or the
clock is wrong, and the store cannot tell which. Until a record confirms the date, it is left as it is.
"""

from gateway.store.protocol import Snapshot

DOUBTED_SECONDS = 86400
STILL_RUNNING_SECONDS = DOUBTED_SECONDS / 2


def silence(snapshot: Snapshot, now: float) -> float:
    """Returns the seconds since the last record, by our clock or the store's, whichever is ahead."""
    return max(now, snapshot.time) - snapshot.head.time / 1000 if snapshot.head.seq else 0


def is_doubted(snapshot: Snapshot, now: float) -> bool:
    return silence(snapshot, now) > DOUBTED_SECONDS


def doubt(seconds: float) -> str:
    return (
        f"The clock is {seconds / 86400:,.0f} days past the ledger's last record, so nothing is tested, aged"
        " or pruned until an upstream's answer confirms the date. If the clock is wrong, set it. If it is"
        " right, run 'evengate accept-clock'."
    )
