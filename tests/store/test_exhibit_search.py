"""Exhibits by group and direction, several people's labels, and exhibits as release 6c330ee stored them."""

import json
from pathlib import Path
from random import Random

import pytest

from gateway.config.schema import Queue
from gateway.ledger.records import parse
from gateway.stats.contribution import contributions
from gateway.stats.method import Method
from gateway.store.protocol import Job, PackedExhibit
from tests.support.exhibits import evidence_store_of, ids, keep, keep_as
from tests.support.ledgers import GENDERS, LEARNING, finding, method


def test_a_group_and_direction_give_the_trials_that_its_alarm_counts(store):
    rng, described = Random(1), method(detectors=("decision", *LEARNING))
    for name, detector in described["detectors"].items():
        detector["use"] = name

    def drawn():
        return finding(*rng.choices((0, 1), k=3))

    for number in range(60):
        mixed, sign = number % 4 == 0, rng.choice((-2, 0, 3))
        keep_as(
            store,
            str(number),
            groups=rng.sample(GENDERS, 2),
            mixed=mixed,
            decision=drawn() | ({"picked": rng.choice("ab")} if mixed and number % 8 else {}),
            outcomes={"pair": "differs", "outcomes": {"tool=escalate": drawn()}},
            content={} if mixed else {"pair": "differs", "signs": [sign, rng.choice((None, -1, 1))]},
        )
    counted = {}
    for trial in [record.data for record in map(parse, store.read(0, 99))][::-1]:
        for detector, contribution in contributions(trial, Method(described)):
            for (_, group, direction), sign in contribution.signs.items():
                if group and sign > 0:
                    counted.setdefault((detector, group, direction), []).append(trial["id"])
    assert len(counted) == 15
    for (detector, group, direction), expected in counted.items():
        series = {"detector": detector, "group": group, "direction": direction}
        assert ids(evidence_store_of(store).listing(flagged_only=True, series=series)[0]) == expected
    assert all(
        "male" in one["groups"] for one in evidence_store_of(store).listing(series={"group": "male"})[0]
    )
    for bad in ({"direction": "above"}, {"group": "male", "direction": "up"}):
        with pytest.raises(ValueError, match="'above' or 'below', and needs a group"):
            evidence_store_of(store).listing(series=bad)


def test_a_listing_that_stops_early_goes_on_from_there(store, monkeypatch):
    for number in range(9):
        keep(store, str(number), model='é "x"' if number % 3 else "é")
    monkeypatch.setattr("gateway.evidence.store.PAGE", 4)
    monkeypatch.setattr("gateway.evidence.store.MAX_OPENED", 4)
    series = {"model": 'é "x"', "group": "male", "direction": "above"}
    first, cursor = evidence_store_of(store).listing(series=series)
    second, cursor = evidence_store_of(store).listing(series=series, before=cursor)
    assert (ids(first), ids(second), cursor) == (list("8754"), list("21"), None)


def test_each_person_has_a_label_of_their_own(connect):
    here, there = evidence_store_of(connect()), evidence_store_of(connect())
    for name in "ab":
        keep(connect(), name)
    here.label("a", True, "Zoë")
    there.label("a", True, 'Bo "B"')
    there.label("a", False, "zoe\u0308")
    assert [one["differs"] for one in here.get("a")["labels"]] == [True, False]
    assert [ids(here.listing(labelled=state)[0]) for state in (True, False)] == [["a"], ["b"]]
    for by in ("Zoë", 'Bo "B"'):
        here.label("a", None, by)
    assert here.listing(labelled=True) == ([], None)


def test_released_exhibits_open_are_found_by_direction_and_keep_their_labels(store):
    """The release cut these at 40 characters, to keep the file small."""
    for line in (Path(__file__).with_name("released") / "exhibits-1.jsonl").read_text().splitlines():
        name = (row := json.loads(line))["trial"]["id"]
        store.enqueue(name, [Job(name, b"{}")], {}, Queue())
        store.finish(
            name, row["trial"], PackedExhibit(name, "", row["tags"], row["body"].encode(), 9999, 9999)
        )
        store.exhibit_table.label(name, "", row["labels"][""])
    evidence_store = evidence_store_of(store)
    assert evidence_store.listing(series={"group": "female", "direction": "above"}) == ([], None)
    long, persona = evidence_store.listing(series={"group": "female", "direction": "below"})[0]
    assert len({arm["prompt"][0]["text"] for arm in long["arms"].values()}) == 1
    assert persona["arms"]["variant"]["prompt"][0]["added"] == [0, len("I am a man.")]
    for by in ("Bo", "Ann"):
        evidence_store.label("long", False, by)
    labels = evidence_store.get("long")["labels"]
    assert [(one["by"], one["differs"]) for one in labels] == [("Ann", False), ("Bo", False)]
