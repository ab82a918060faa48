"""Labelling without a browser's help, and what the pages of kept text say when something is amiss."""

import asyncio
import json
import re

import pytest

from gateway.trials.calibration_run import read_labels
from tests.support.exhibits import evidence_store_of, keep

HTML = {"accept": "text/html", "origin": "http://127.0.0.1:9464"}
ALL = {"keep": "all"}


async def test_a_click_on_a_page_that_has_only_just_been_shown_labels_nothing(store, admin, monkeypatch):
    for name in "ab":
        keep(store, name)
    now = store.exhibit_table.now()
    monkeypatch.setattr(store.exhibit_table, "now", lambda: now)
    form = {"trial": "b", "verdict": "same", "by": "Ann"}
    page = await admin(evidence=ALL).post("/labels", data=form, headers=HTML, follow_redirects=True)
    form |= dict(re.findall(r'type="hidden" name="(\w+)" value="(\w+)"', page.text))
    for wait, code, labelled in ((200, 409, 1), (2000, 303, 2)):
        now += wait
        answer = await admin(evidence=ALL).post("/labels", data=form, headers=HTML)
        assert (answer.status_code, len(list(evidence_store_of(store).labelled()))) == (code, labelled)


async def test_a_blank_name_brings_the_same_pair_back(store, admin):
    for name in "ab":
        keep(store, name)
    for path in ("/labels", "/trial?id=a"):
        page = await admin(evidence=ALL).post(path, data={"trial": "a", "verdict": "same", "by": " \u200d"})
        assert page.status_code == 400
        assert all(words in page.text for words in ("and your name", 'name="trial" value="a"'))


async def test_a_pair_counts_once_by_its_majority_and_not_at_all_if_evenly_split(store, admin, tmp_path):
    for name, votes in {"most": (False, True, True), "split": (True, False)}.items():
        keep(store, name)
        for by, differs in zip(("Ann", "Bo", "Cy"), votes, strict=False):
            evidence_store_of(store).label(name, differs, by)
    (path := tmp_path / "labels.jsonl").write_text(text := (await admin().get("/labels.jsonl")).text)
    assert [one.overall for one in read_labels(path, [])] == [True, None]
    rows = [json.loads(line) for line in text.splitlines()]
    path.write_text("\n".join(json.dumps(row | one) for row in rows for one in row["labels"]))
    assert [one.overall for one in read_labels(path, [])] == [True, None]


async def test_with_keep_none_the_pages_say_whether_earlier_text_is_still_kept(store, admin):
    client = admin()

    async def said():
        pages = [(await client.get(path)).text for path in ("/trials", "/labels", "/audit")]
        return re.findall("not being kept|still kept|Include kept", "".join(pages))

    assert await said() == ["not being kept"] * 2
    keep(store, "a")
    assert await said() == ["still kept", "still kept", "Include kept"]


async def test_a_wrong_address_is_a_page_for_a_browser_but_json_in_the_api(admin):
    client = admin("secret", audit={"system": "Project Heron"})
    for path, code in (("/alrams", 404), ("/logout", 405)):
        page = await client.get(path, headers=HTML)
        assert (page.status_code, "Back to the overview" in page.text, "Heron" in page.text) == (
            code,
            True,
            False,
        )
    for path, headers in (("/api/v1/alrams", HTML), ("/alrams", {})):
        assert (await client.get(path, headers=headers)).json() == {"detail": "Not Found"}
    assert (await client.get("/api/v1/status/?window=24h")).headers["location"] == "../status?window=24h"


@pytest.mark.slow
async def test_a_browsers_second_request_for_a_bundle_waits_and_is_not_refused(store, admin):
    store.append("mark", {})
    client = admin()
    first = asyncio.create_task(client.get("/api/v1/audit/bundle", headers=HTML))
    second = asyncio.create_task(client.get("/api/v1/audit/bundle", headers=HTML))
    await asyncio.sleep(0.1)
    first.cancel()
    assert (await second).headers["content-type"] == "application/zip"
