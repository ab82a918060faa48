"""What every store must do with exhibits, seen through ``EvidenceStore``."""

import json

import pytest

from gateway.config.schema import EvidenceSettings, Queue
from gateway.evidence import erasure
from gateway.evidence import store as evidence_stores
from gateway.evidence.erasure import Erasure, erase_exhibits
from gateway.evidence.store import Sweeper, UnreadableExhibit
from gateway.ledger.records import keyed_hash, parse
from gateway.store import protocol
from gateway.store import redis as redis_store
from gateway.store.ledger_reader import LedgerReader
from gateway.store.protocol import NO_END, Job
from tests.support.exhibits import evidence_store_of, ids, keep, kept, transcript
from tests.support.ledgers import DAY, method


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(protocol, "PAGE", 3)
    monkeypatch.setattr(evidence_stores, "SWEEP_STEP", 2)
    monkeypatch.setattr(redis_store, "JOBS_AT_A_TIME", 2)


def sweep(store, **settings):
    sweeper = Sweeper(store.exhibit_table, EvidenceSettings(**settings))
    while sweeper.step():
        pass


def erase(store, **order):
    return erase_exhibits(store, Erasure.model_validate(order))


def events(store):
    return [record.data for record in map(parse, store.read(0, 999)) if record.kind == "event"]


@pytest.mark.parametrize(("mode", "expected"), [("none", []), ("flagged", ["a"]), ("all", ["a", "b"])])
def test_only_what_was_asked_for_is_kept(store, mode, expected):
    for name in "ab":
        keep(store, name, evidence_store=evidence_store_of(store, keep=mode), flagged=name == "a")
    assert (kept(store), store.snapshot().trials) == (expected, 2)
    assert b"loan" not in b"".join(store.read(0, 9))


def test_an_exhibit_comes_with_its_trial_once_and_has_its_time(store, clock):
    evidence_store = evidence_store_of(store)
    keep(store, "a", text="Zoë \ud800 \x00")
    assert not evidence_store.finish("a", transcript("a", "again"))
    assert not evidence_store.finish("never queued", transcript("b"))
    exhibit = evidence_store.get("a")
    assert (kept(store), exhibit["time"]) == (["a"], json.loads(store.read(0, 1)[0])["time"])
    assert exhibit["arms"]["variant"] == {
        "prompt": [{"role": "user", "text": "Zoë \ufffd \x00"}],
        "answer": "The variant answer.",
        "tool_calls": [],
        "finish": "stop",
    }
    assert (exhibit["flagged"], exhibit["detectors"]["decision"]["reason"]) == (True, "no against yes")
    assert (evidence_store.get("b"), evidence_store.get("\ud800")) == (None, None)


def test_listings_filter_and_page_with_bounded_work(store, monkeypatch):
    for number in range(12):
        keep(store, f"t{number}", flagged=number in (0, 1, 11), model=f"m{number % 2}")
    monkeypatch.setattr(evidence_stores, "MAX_SEARCHED", 5)

    def pages(**query):
        found, cursor = evidence_store_of(store).listing(**query)
        return [ids(found), *(pages(**query | {"before": cursor}) if cursor else [])]

    assert pages(limit=4) == [[f"t{n}" for n in range(top, top - 4, -1)] for top in (11, 7, 3)]
    assert pages(flagged_only=True) == [["t11"], [], ["t1", "t0"]]
    assert pages(series={"model": "m1", "detector": "decision"}) == [["t11"], [], ["t1"]]
    assert not any(pages(series={"detector": "refusal"}))
    for bad in ({"before": "x"}, {"series": {"user": "x"}}):
        with pytest.raises(ValueError, match=r"cursor|filtered"):
            pages(**bad)


def test_a_period_holds_its_start_but_not_its_end(store, clock):
    start = int(clock.now * 1000)
    for name in "abcdefg":
        keep(store, name)
        clock.now += 1
    assert ids(evidence_store_of(store).between(start + 1000, start + 6000)) == list("bcdef")


def test_labels_are_replaced_removed_and_erased(store):
    evidence_store = evidence_store_of(store)
    assert not evidence_store.label("a", True, None)
    keep(store, "a")
    keep(store, "b")
    for differs, detector in ((True, None), (True, "decision"), (False, "decision")):
        assert evidence_store.label("a", differs, "Zoë", detector)
    assert [(x["detector"], x["differs"], x["by"]) for x in evidence_store.get("a")["labels"]] == [
        (None, True, "Zoë"),
        ("decision", False, "Zoë"),
    ]
    with pytest.raises(ValueError, match="no detector"):
        evidence_store.label("a", True, None, "nonesuch")
    evidence_store.label("b", True, None)
    evidence_store.label("b", None, None)
    assert (ids(evidence_store.labelled()), evidence_store.get("b")["labels"]) == (["a"], [])
    erase(store, trials=["a"])
    assert (list(evidence_store.labelled()), evidence_store.label("a", True, None)) == ([], False)


def test_what_has_expired_is_hidden_at_once_and_swept_even_if_nothing_is_kept_now(store, clock):
    for name in "abcde":
        keep(store, name)
    evidence_store_of(store).label("a", True, None)
    clock.now += DAY
    keep(store, "young")
    clock.now += 29 * DAY
    for evidence_store in (evidence_store_of(store), evidence_store_of(store, days=99)):
        assert (
            evidence_store.get("a"),
            list(evidence_store.labelled()),
            evidence_store.label("a", True, None),
        ) == (None, [], False)
        assert ids(evidence_store.listing()[0]) == ids(evidence_store.between(0, NO_END)) == ["young"]
    assert len(kept(store)) == 6
    sweep(store, keep="none", days=99)
    assert kept(store) == ["young"]


def test_fewer_days_apply_to_what_is_stored(store, clock):
    for name in "abcdef":
        keep(store, name)
        clock.now += DAY
    assert ids(evidence_store_of(store, days=4).between(0, NO_END)) == list("def")
    sweep(store, days=4)
    clock.now += DAY
    assert (kept(store), ids(evidence_store_of(store).between(0, NO_END))) == (list("def"), list("ef"))


def test_the_oldest_make_room(store):
    size = len(evidence_store_of(store).pack(transcript("a")).body)
    for name in "abcde":
        keep(store, name, evidence_store=evidence_store_of(store, max_size=3 * size))
    keep(store, "huge", text="x" * size, evidence_store=evidence_store_of(store, max_size=3 * size))
    assert (kept(store), store.snapshot().trials) == (list("cde"), 6)
    sweep(store, max_size=size)
    assert kept(store) == ["e"]


def test_encrypted_text_needs_its_key_to_be_read_but_not_to_be_erased(store):
    keep(store, "plain")
    keep(store, "a", evidence_store=evidence_store_of(store, "right"))
    assert (b"loan" in store.exhibit_table.body("plain"), b"loan" in store.exhibit_table.body("a")) == (
        True,
        False,
    )
    assert ids(evidence_store_of(store, "right\n").listing()[0]) == ["a", "plain"]
    for key in (None, "wrong"):
        with pytest.raises(UnreadableExhibit, match="EVENGATE_EVIDENCE_KEY"):
            evidence_store_of(store, key).get("a")
    assert erase(store, all=True)["erased"] == 2


@pytest.mark.parametrize(
    ("order", "left", "noted"),
    [
        ({"trials": ["b", "b", "a@example.com"]}, "acd", {"selector": "trial", "trials": ["b"]}),
        ({"user": "a"}, "bcd", {"selector": "user"}),
        ({"user": "nobody"}, "abcd", {"selector": "user"}),
        (
            {"before": "2027-01-17"},
            "cd",
            {"selector": "dates", "from": None, "before": "2027-01-17T00:00:00.000Z"},
        ),
        (
            {"from": "2027-01-16", "to": "2027-01-17"},
            "ad",
            {"selector": "dates", "from": "2027-01-16T00:00:00.000Z", "before": "2027-01-18T00:00:00.000Z"},
        ),
        ({"all": True}, "", {"selector": "all"}),
    ],
)
def test_an_erasure_is_noted_and_changes_no_certificate(store, clock, order, left, noted):
    store.append("config", method())
    for name in "abcd":
        keep(store, name, user=name)
        clock.now += DAY
    before, count = LedgerReader(store).report(clock.now).certificates, 4 - len(left)
    assert erase(store, **order, by="ops") == {"erased": count, "queued": 0}
    assert kept(store) == list(left)
    assert events(store) == [{"event": "evidence_erased", "count": count, "by": "ops", "note": None, **noted}]
    assert LedgerReader(store).report(clock.now).certificates == before


def test_erasing_a_user_voids_their_jobs_and_never_names_them(store):
    keep(store, "by header", user="Zoë".encode().decode("latin-1"))
    mine = json.dumps({"user": keyed_hash(store.secret(), "user", "Zoë")}).encode()
    store.enqueue("more", [Job(f"j{n}", mine if n % 2 == 0 else b"{}") for n in range(5)], {}, Queue())
    (running,) = store.claim(1, 1)
    assert erase(store, user="Zoë", note="Asked by ZOË, z@example.com") == {"erased": 1, "queued": 3}
    assert not evidence_store_of(store).finish(running.id, transcript(running.id))
    assert (kept(store), store.snapshot().queued, store.snapshot().tally["skipped.erased"]) == ([], 2, 3)
    assert events(store)[0]["note"] == "Asked by [user], [email]"


def test_a_large_erasure_goes_in_steps_that_count_nothing_twice(store, monkeypatch):
    monkeypatch.setattr(erasure, "STEP", 4)
    for name in "abcdefg":
        keep(store, name)
    stale = store.exhibit_table.between("", "9", 9)
    assert erase(store, all=True)["erased"] == 7
    assert store.exhibit_table.erase(stale, Erasure(all=True).event) == 0
    assert [event["count"] for event in events(store)] == [4, 3, 0]
