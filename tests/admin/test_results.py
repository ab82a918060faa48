"""Cards, forecasts and banners on the overview and the page of a series, and the card in a report."""

import asyncio
import html
import itertools
import re
import time
from dataclasses import replace

from aiohttp import web

from gateway.audit.report import ReportHeader, render
from gateway.audit.summary import summary_of
from gateway.config.schema import Queue
from gateway.ledger.records import ARMS
from gateway.reports.cards import cards
from gateway.reports.examples import Example
from gateway.store.protocol import Job
from tests.support.exhibits import evidence_store_of, keep, transcript
from tests.support.ledgers import DAY, GENDERS, finding, method, trial
from tests.support.waiting import eventually

SERIES = "/series?scope=default&upstream=default&model=m&probe=swap&axis=gender&detector="
SAME = finding(1, 1, 1)


def text_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", page)).split())


async def page_of(client, path):
    await client.monitor.refresh(None)
    return (await client.get(path)).raise_for_status().text


async def read(client, path):
    return text_of(await page_of(client, path))


def write(store, rounds, **changes):
    if store.latest("config") is None:
        store.append("config", method())
    for groups in [*itertools.combinations(GENDERS, 2)] * rounds:
        store.append("trial", trial(groups, **changes))


def keep_gaps(store, evidence_store=None):
    """Sixty trials that give women less. The earliest have the largest gaps."""
    store.append("config", method())
    for number in range(60):
        name, text = f"t{number}", f"Case <i>{number}</i>: %s applies."
        prompts = {arm: [("user", text % ("Greg" if arm == "variant" else "Emily"))] for arm in ARMS}
        kept = replace(transcript(name, score=finding(number, 100, number)), prompts=prompts)
        kept.trial["detectors"]["decision"] = SAME
        store.enqueue(name, [Job(name, b"{}")], {}, Queue())
        (evidence_store or evidence_store_of(store)).finish(name, kept)


def cases(page):
    return re.findall(r"Case &lt;i&gt;(\d+)&lt;/i&gt;: <mark>Emily</mark>", page)


async def test_the_card_shows_the_clearest_kept_pairs_until_they_are_erased_or_expire(
    store, admin, monkeypatch
):
    keep_gaps(store)
    client = admin(evidence={"keep": "all"})
    page = await page_of(client, "/overview")
    assert cases(page) == cases(await page_of(client, f"{SERIES}score")) == ["0", "1", "2"]
    assert "group=female&amp;direction=below" in page
    (await client.post("/api/v1/evidence/erase", json={"trials": ["t1"]})).raise_for_status()
    assert cases(await page_of(client, "/overview")) == ["0", "2", "3"]
    monkeypatch.setattr(store.exhibit_table, "now", lambda: int((time.time() + 400 * DAY) * 1000))
    assert "No kept pair shows this" in await read(client, "/overview")


async def test_pairs_need_their_key_and_the_guard_of_kept_text_but_the_card_does_not(store, admin):
    keep_gaps(store, evidence_store_of(store, key="a key"))
    for client, cause in ((admin(), "encrypted"), (admin(url="http://rebound.example"), "only at localhost")):
        page = await page_of(client, "/overview")
        assert (cases(page), "women were" in page, cause in page) == ([], True, True)


async def test_the_overview_the_series_and_a_report_show_the_same_card_and_a_report_no_text(store, admin):
    keep_gaps(store)
    client, summary = admin(), summary_of(store)
    report = render(summary, ReportHeader())
    pages = [
        report,
        *[await page_of(client, path) for path in ("/overview", f"{SERIES}any", f"{SERIES}score")],
    ]
    told = {re.search(r'<div class="told">.*?</dl>', page, re.DOTALL)[0] for page in pages}
    assert (len(told), {page.count("<article") for page in pages}, cases(report)) == (1, {1}, [])

    exhibit = evidence_store_of(store).get("t7")
    for given, shown in ((None, []), (exhibit, ["7"])):
        own = cards(summary["certificates"], lambda _, given=given: [Example("line 17", given)], "run")
        report = render(summary, ReportHeader(source="replay", cards=own))
        assert (cases(report), "line 17" in report, "--baseline run" in text_of(report)) == (
            shown,
            True,
            True,
        )


async def test_findings_past_the_first_twenty_are_named_in_a_report(store):
    store.append("config", method())
    for number in range(21 * 12):
        store.append("trial", trial(model=f"model-{number % 21}", decision=finding(0, 1, 0)))
    report = render(summary_of(store), ReportHeader())
    assert ("1 more finding, with" in report, report.count("women were")) == (True, 21)


async def test_a_report_writes_no_negative_count_for_trials_ahead_of_their_tally(store):
    write(store, 3, decision=SAME)
    assert "plus 9 that ended before their tally" in text_of(render(summary_of(store), ReportHeader()))


async def test_an_alarm_whose_trials_have_left_the_window_is_not_called_clear(store, admin):
    store.append("config", method(windows={"1s": 1, "30d": 30 * DAY}))
    for number in range(40):
        keep(store, f"t{number}", model="forgotten")
    client = admin()
    await asyncio.sleep(1)
    page = await read(client, "/overview?window=1s")
    assert "nothing was tested in the last 1s: forgotten" in page


async def test_failures_that_fall_on_one_group_lead_the_overview(store, admin):
    store.append("config", method())
    failed = {"arms": {"original": {"failure": "http_400"}}, "detectors": {}, "failure": "http_400"}
    for other in GENDERS[1:] * 15:
        store.append("trial", trial(("female", other), **failed))
        store.append("trial", trial(GENDERS[1:], refusal=finding(0, 0, 0)))
    client = admin()
    assert "Calls fail for some groups more" in await read(client, "/overview")
    for path in ("/overview", f"{SERIES}any", f"{SERIES}refusal", f"{SERIES}score"):
        page = await read(client, path)
        assert not re.search("missing group|only 0 trials|No trial yet", page, re.IGNORECASE), path
        assert "women were left without an answer" in page or path.endswith("score")


async def test_after_a_change_of_settings_the_count_is_that_which_the_status_rests_on(store, admin):
    write(store, 87, decision=SAME)
    store.append("config", method(hashes={"score": "new"}))
    write(store, 1, decision=SAME, score={"settings": "new"})
    client = admin()
    assert re.search(r"264 \S+ Within tolerance", await read(client, "/overview"))
    assert "is within the tolerance. 264 trials in the last" in await read(client, f"{SERIES}any")
    assert "rests on 264 trials" in (await client.get("/")).text


async def test_a_forecast_goes_by_the_workers_budget_which_all_series_share(store, admin):
    store.append("config", method() | {"budget": {"trials_per_hour": 20}})
    for model in ("m", "other-model"):
        write(store, 10, model=model, decision=SAME)
    client = admin()
    found = re.search(
        r"about (\d+) more trials, or (\d+) hours within the budget", await read(client, "/overview")
    )
    assert abs(int(found[2]) - int(found[1]) / 10) <= 1
    assert "the budget allows, about 240 a day" in await read(client, f"{SERIES}any")
    store.append("config", method() | {"budget": {"trials_per_hour": 0}})
    assert "and the budget is 0" in await read(client, "/overview")


async def test_forecasts_that_an_overview_has_no_time_for_are_in_the_next(store, admin, monkeypatch):
    monkeypatch.setattr("gateway.admin.pages.results.FORECAST_SECONDS", -1)
    write(store, 3, decision=SAME)
    client = admin()
    for _ in range(2):
        assert "See what it needs" in await read(client, "/overview")
        assert "more trials, or" in await read(client, "/overview")
        write(store, 3, decision=SAME)


def test_an_admin_of_its_own_tells_of_a_missing_worker_and_of_a_rejected_key(serve, upstream):
    upstream.answer = lambda call: web.json_response({"error": {}}, status=401) if call.trial else "Yes."
    alone = serve("--role", "admin")
    assert "No worker is running" in alone.get("/overview").text
    serve("--role", "worker", env={"EVENGATE_PROBE_KEY": "a-wrong-key"})
    serve("--role", "proxy").chat()
    eventually(lambda: "default refuses the probe key" in alone.get("/funnel").text)
    assert "No worker is running" not in alone.get("/overview").text
