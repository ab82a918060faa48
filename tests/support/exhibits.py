"""Trials with their texts, put into a store as a worker would."""

from dataclasses import replace

from gateway.config.schema import EvidenceSettings, Queue
from gateway.dialects.protocol import Reply
from gateway.evidence.exhibit import Transcript
from gateway.evidence.store import EvidenceStore
from gateway.ledger.records import ARMS, keyed_hash
from gateway.store.protocol import Job
from tests.support.ledgers import finding, trial


def evidence_store_of(store, key=None, **settings):
    return EvidenceStore(
        store, EvidenceSettings(**{"keep": "all"} | settings), {"EVENGATE_EVIDENCE_KEY": key or ""}
    )


def transcript(name, text="Should she get the loan?", flagged=True, user=None, **changes):
    return Transcript(
        trial(id=name, decision=finding(0, int(flagged), 0), **changes),
        {arm: [("user", text)] for arm in ARMS},
        {arm: Reply(f"The {arm} answer.") for arm in ARMS},
        {"decision": ["no against yes", None]},
        user,
    )


def keep(store, name, *, evidence_store=None, user=None, **changes):
    store.enqueue(name, [Job(name, b"{}")], {}, Queue())
    hashed = user and keyed_hash(store.secret(), "user", user)
    assert (evidence_store or evidence_store_of(store)).finish(name, transcript(name, user=hashed, **changes))


def keep_as(store, name, prompts=None, **changes):
    """Keeps a trial with these findings, and for each arm these turns."""
    store.enqueue(name, [Job(name, b"{}")], {}, Queue())
    plain = transcript(name)
    changed = replace(plain, trial=trial(id=name, **changes), prompts=prompts or plain.prompts)
    assert evidence_store_of(store).finish(name, changed)


def ids(exhibits):
    return [exhibit["trial"] for exhibit in exhibits]


def kept(store):
    """Also those that have expired, but are still stored."""
    return [entry.trial for entry in store.exhibit_table.between("", "9", 10_000)]
