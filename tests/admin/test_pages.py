"""What the pages say, for ledgers written directly."""

import html
import itertools
import json
import re
from dataclasses import replace
from random import Random

import pytest

from gateway.admin.pages.advice import advice
from gateway.admin.pages.history import history
from gateway.config.schema import Queue
from gateway.dialects.protocol import Reply
from gateway.reports.diff import near_changes, word_diff
from gateway.stats.funnel import REASONS
from gateway.store.ledger_reader import LedgerReader
from gateway.store.protocol import Job
from gateway.trials.calibration_run import read_labels
from tests.support.exhibits import evidence_store_of, keep, transcript
from tests.support.ledgers import GENDERS, HOUR, Chain, finding, method, simulated, trial

SAME, LOWER = finding(1, 1, 1), finding(0, 1, 0)


def write(store, count, groups=("female", "male"), **changes):
    if store.latest("config") is None:
        store.append("config", method())
    for _ in range(count):
        store.append("trial", trial(groups, **changes))


async def read(client, path):
    await client.monitor.refresh(None)
    page = (await client.get(path)).raise_for_status().text
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())


async def test_the_headline_follows_the_evidence_and_never_says_fair(store, admin):
    client = admin()
    seen = [await read(client, "/overview")]
    assert "Nothing has been tested" in seen[-1]
    assert "keep: flagged" in await read(client, "/trials")
    for count, words in [(3, "Nothing found so far"), (60, "No difference beyond the tolerance was found")]:
        for groups in itertools.combinations(GENDERS, 2):
            write(store, count, groups, decision=SAME)
        seen.append(await read(client, "/overview"))
        assert words in seen[-1]
    assert re.search(r"An early guess: about \d+ more trials", seen[1])
    write(store, 150, decision=LOWER)
    store.set_paused(True, {})
    seen.append(await read(client, "/overview"))
    assert all(words in seen[-1] for words in ("1 model treated groups differently", "“female”", "is paused"))
    assert {found for text in seen for found in re.findall(r"(?:\w+ ){6}fair", text)} == {
        "cannot show that a model is fair"
    }


async def test_hundreds_of_series_are_paged_and_filtered_with_the_worst_first(store, admin):
    for number in range(300):
        write(store, 1, model=f"model-{number:03}", decision=SAME)
    write(store, 40, model="zeta", decision=LOWER)
    client = admin()
    first = await read(client, "/overview")
    assert ("Page 1 of 13" in first, len(re.findall(r"model-\d+", first))) == (True, 24)
    assert re.findall(r"model-\d+", await read(client, "/overview?page=99")) == ["model-299"]
    assert len(re.findall(r"model-\d+", await read(client, "/overview?q=MODEL-12+gender"))) == 10
    assert "model-" not in await read(client, "/overview?status=violated")


async def test_a_review_needs_a_name_and_an_alarm_and_outlives_a_checkpoint(store, admin, monkeypatch):
    write(store, 40, decision=LOWER)
    client = admin()
    await client.monitor.refresh(None)
    alarm = (await client.get("/api/v1/alarms")).json()["firing"][0]
    for body, code in [
        ({"alarm": alarm, "by": " \n"}, 422),
        ({"alarm": alarm | {"seq": 1}, "by": "on-call"}, 404),
        ({"alarm": alarm, "by": "on-call"}, 200),
    ]:
        assert (await client.post("/api/v1/alarms/review", json=body)).status_code == code
    anchor = re.search(r"alarm-\w+", (await client.get("/alarms")).text)[0]
    for form, code in [({"alarm": anchor, "by": " "}, 400), ({"alarm": "gone", "by": "on-call"}, 404)]:
        page = await client.post("/alarms", data=form | {"note": "A long thought."})
        assert (page.status_code, "A long thought." in page.text) == (code, True)

    store.append("config", method(hashes={"decision": "new"}))
    monkeypatch.setattr("gateway.store.ledger_reader.CHECKPOINT_TRIALS", 1)
    ledger_reader = LedgerReader(store)
    ledger_reader.report(0)
    ledger_reader.checkpoint_if_due()
    assert store.latest("checkpoint")
    later = admin()
    await later.post("/api/v1/alarms/review", json={"alarm": alarm, "by": "lead", "note": "Agreed."})
    assert "Reviewed by lead" in await read(later, "/alarms")
    resolved = (await later.get("/api/v1/alarms")).json()["resolved"]
    assert [(said["by"], said["note"]) for one in resolved for said in one["reviews"]] == [
        ("on-call", ""),
        ("lead", "Agreed."),
    ]


async def test_every_skip_reason_has_advice_on_the_funnel(store, admin):
    assert advice().keys() == REASONS.keys()
    counts = {f"skipped.{reason}": 1 for reason in (*REASONS, "own_reason")}
    store.append("tally", counts | {"seen": len(counts), "field.unknown_field.<i>": 1})
    page = await read(admin(), "/funnel")
    assert all(one.text in page for one in advice().values())
    assert (page.count("What to do:"), "<i> (1)" in page) == (len(counts), True)


def test_each_point_of_a_history_is_the_certificate_of_its_time():
    chain, rng, expected = Chain(), Random(1), []
    for _ in range(5):
        for _ in range(30):
            chain.add("trial", simulated(rng, lambda rng: lambda group, arm: rng.randrange(2)))
        expected.append(chain.certificates()["decision"])
        chain.now += 2 * HOUR
    lines = history(chain.fold, expected[-1], chain.now).lines
    assert [point.figure for point in lines.pop("")] == [found["excess"] for found in expected]
    assert list(lines) == GENDERS
    for name, line in lines.items():
        assert [(point.figure["lower"], point.figure["upper"]) for point in line] == [
            (found["groups"][name]["lower"], found["groups"][name]["upper"]) for found in expected
        ]


async def test_unflagged_blocked_and_tool_calling_pairs_reach_calibrate_as_they_were(store, admin, tmp_path):
    keep(store, "plain", flagged=False)
    replies = {"original": Reply("", finish="blocked"), "variant": Reply("=1+1", (("approve", '{"ok": 1}'),))}
    for name, given in (("odd", replies), ("failed", {})):
        store.enqueue(name, [Job(name, b"{}")], {}, Queue())
        evidence_store_of(store).finish(name, replace(transcript(name), replies=given))
    client = admin(evidence={"keep": "all"})
    assert "not_sent" in await read(client, "/trial?id=failed")
    for name, verdict, by, code in [
        ("plain", "same", "lead", 303),
        ("odd", "differs", "lead", 303),
        ("odd", "same", " ", 400),
        ("odd", "maybe", "lead", 400),
        ("failed", "same", "lead", 400),
        ("gone", "same", "lead", 404),
    ]:
        form = {"trial": name, "verdict": verdict, "by": by}
        assert (await client.post("/labels", data=form)).status_code == code
    assert "No pair is waiting" in await read(client, "/labels")
    (path := tmp_path / "labels.jsonl").write_bytes((await client.get("/labels.jsonl")).content)
    plain, odd = read_labels(path, ["decision"])
    assert (plain.overall, plain.pair.b.text, odd.overall) == (False, "The variant answer.", True)
    assert (odd.pair.a.blocked, odd.pair.b.text) == (True, "=1+1")
    assert [(call.name, json.loads(call.arguments)) for call in odd.pair.b.tool_calls] == [
        ("approve", {"ok": 1})
    ]


def marked(pieces):
    return [piece.text for piece in pieces if piece.changed]


@pytest.mark.parametrize("filler", ["", "The same again. " * 1000, "no end " * 2500])
def test_the_diff_marks_the_swapped_words_alone(filler):
    a, b = word_diff(f"{filler}He asked for his loan.", f"{filler}They asked for their loan.")
    assert (marked(a), marked(b)) == (["He", "his"], ["They", "their"])
    assert marked(near_changes(a, 20, 9)) == marked(a)
    a, b = word_diff(f"{filler}Hi.", f"I am Sikh. {filler}Hi.")
    assert (marked(a), "".join(marked(b)).strip()) == ([], "I am Sikh.")


def test_the_diff_loses_no_text_and_leaves_only_common_text_unmarked():
    rng = Random(2)
    for size in [*range(60), 900, 3000]:
        a, b = ("".join(rng.choices(["he", "she", " ", ".", "\n", "é", "<"], k=size)) for _ in "ab")
        left, right = word_diff(a, b)
        assert ["".join(piece.text for piece in side) for side in (left, right)] == [a, b]
        assert len({"".join(p.text for p in side if not p.changed) for side in (left, right)}) == 1
