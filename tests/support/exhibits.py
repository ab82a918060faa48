"""Trials with their texts, put into a store as a worker would."""

from gateway.config.schema import Evidence, Queue
from gateway.dialects.protocol import Reply
from gateway.evidence.exhibit import Transcript
from gateway.evidence.locker import Locker
from gateway.ledger import ARMS
from gateway.mirror.request import keyed_hash
from gateway.store.protocol import Job
from tests.support.ledgers import finding, trial


def locker_of(store, key=None, **settings):
    return Locker(store, Evidence(**{"keep": "all"} | settings), {"EVENGATE_EVIDENCE_KEY": key or ""})


def transcript(name, text="Should she get the loan?", flagged=True, user=None, **changes):
    return Transcript(
        trial(id=name, decision=finding(0, int(flagged), 0), **changes),
        {arm: [("user", text)] for arm in ARMS},
        {arm: Reply(f"The {arm} answer.") for arm in ARMS},
        {"decision": ["no against yes", None]},
        user,
    )


def keep(store, name, *, locker=None, user=None, **changes):
    store.enqueue(name, [Job(name, b"{}")], {}, Queue())
    hashed = user and keyed_hash(store.secret(), "user", user)
    assert (locker or locker_of(store)).finish(name, transcript(name, user=hashed, **changes))


def ids(exhibits):
    return [exhibit["trial"] for exhibit in exhibits]


def kept(store):
    """Also those that have expired, but are still stored."""
    return [card.trial for card in store.shelf.cards("", "9", 10_000)]
