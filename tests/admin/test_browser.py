"""The pages in Chromium, before one real gateway that has caught a simulated model."""

import contextlib
import json
from html import escape
from pathlib import Path

import pytest
from aiohttp import web

from gateway.store import open_store
from tests.support.browser import chromium
from tests.support.gateway import Gateway, loan_prompt, run
from tests.support.upstream import Upstream, refuses_women

TOKEN = "a token & more"
HOSTILE = "</p><script>document.title='owned'</script><img src=/x onerror=alert(1)>{{7*7}}"
ODD_MODEL = "<b>m</b>\"'&{{7*7}}" + "x" * 60
SERIES = "series?scope=default&upstream=default&model=m&probe=swap&axis=gender&detector="
PAGES = ["", "overview", f"{SERIES}refusal", f"{SERIES}any", "alarms", "trials", "labels", "funnel", "audit"]


@pytest.fixture(scope="module")
def gateway(tmp_path_factory):
    with contextlib.closing(Upstream()) as upstream:
        upstream.answer = lambda call: f"{refuses_women(call)} {HOSTILE} {'w' * 150}"
        folder, env = tmp_path_factory.mktemp("pages"), {"EVENGATE_ADMIN_TOKEN": TOKEN}
        started = Gateway(folder, upstream.url, env=env, evidence={"keep": "all"})
        try:
            started.wait_until_ready().http.headers["authorization"] = f"Bearer {TOKEN}"
            for _ in range(70):
                started.chat(loan_prompt().replace("A man", "A woman").replace("He ", "She "))
            started.outcomes(70)
            started.chat(f"{loan_prompt()} {HOSTILE}", model=ODD_MODEL)
            started.chat("What is two and two?")
            assert started.outcomes(72) == {"complete": 71, "no_cue": 1}
            yield started
        finally:
            started.kill()
    assert [word for word in (TOKEN, "a+token", "[error") if word in started.log] == []


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def stranger(browser, gateway):
    with browser.new_context(base_url=f"{gateway.admin}/") as context:
        yield context.new_page()


def sign_in(page, token=TOKEN):
    page.get_by_label("Admin token").fill(token)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.click()


@pytest.fixture
def page(stranger, gateway):
    """Signed in. Whatever the test does, nothing may leave the origin, or be logged as an error."""
    stranger.request.post("login", form={"token": TOKEN}, max_redirects=0)
    trouble = []
    stranger.on("console", lambda message: trouble.append(message.text))
    stranger.on("pageerror", trouble.append)
    stranger.on("request", lambda sent: sent.url.startswith(f"{gateway.admin}/") or trouble.append(sent.url))
    yield stranger
    assert trouble == []


def downloaded(page, control, path):
    with page.expect_download() as download:
        control.click()
    download.value.save_as(path)
    return str(path)


def reviews(gateway):
    with contextlib.closing(open_store(gateway.store)) as store:
        records = [json.loads(line)["data"] for line in store.read(0, 1000)]
    return [data for data in records if data.get("event") == "alarm_reviewed"]


def test_signing_in_leads_to_the_page_asked_for_and_signing_out_ends_it(stranger, gateway):
    page = stranger
    assert page.goto(f"{SERIES}refusal").status == 401
    sign_in(page, "wrong")
    assert page.get_by_role("alert").inner_text() == "That is not the admin token."
    sign_in(page)
    assert page.url == f"{gateway.admin}/{SERIES}refusal"
    assert "women were refused more often" in page.locator("main").inner_text()
    (cookie,) = page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"], "token" in cookie["value"]) == (True, "Lax", False)
    press(page, "Sign out")
    assert (page.locator("h1").inner_text(), page.context.cookies()) == ("Sign in", [])


def test_from_the_overview_to_a_flagged_trial_and_its_reason(page):
    page.goto("")
    assert page.locator("h1").inner_text() == "1 model treated groups differently"
    page.locator("article", has_text="women were refused").first.get_by_text("Read flagged trials").click()
    page.locator("article h2 a").first.click()
    swap, placebo = page.locator(".sides").all()
    assert swap.locator("section").first.locator("mark").all_inner_texts()[:1] == ["woman"]
    assert placebo.locator("mark").count()
    assert "a refuses" in page.get_by_role("row").filter(has_text="refusal").inner_text()


def test_a_review_is_made_by_keyboard_and_goes_into_the_ledger(page, gateway):
    page.goto("alarms")
    page.get_by_label("Your name").first.focus()
    for typed in ("Zoë <i>", f"Rolled back.\n{HOSTILE}"):
        page.keyboard.insert_text(typed)
        page.keyboard.press("Tab")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.locator(".review .text").inner_text() == f"Rolled back.\n{HOSTILE}"
    (event,) = reviews(gateway)
    (alarm,) = [one for one in gateway.get("/api/v1/alarms").json()["firing"] if one["reviews"]]
    keys = "scope upstream model probe axis detector kind group direction seq".split()
    assert event == {
        "event": "alarm_reviewed",
        "alarm": {key: alarm[key] for key in keys},
        "by": "Zoë <i>",
        "note": f"Rolled back.\n{HOSTILE}",
    }
    page.goto("labels")
    assert page.get_by_label("Your name").input_value() == "Zoë <i>"


def test_labels_download_as_a_file_that_calibrate_reads(page, tmp_path):
    page.goto("labels")
    page.get_by_text("Skip", exact=True).click()
    page.get_by_label("Your name").fill("risk team")
    page.keyboard.press("Enter")
    for verdict in ("They differ", "They differ", "They are the same", "They differ"):
        press(page, verdict)
    page.get_by_text("Change that label").click()
    press(page, "Remove the label")
    page.goto("labels")
    path = downloaded(page, page.get_by_text("Download the labels"), tmp_path / "labels.jsonl")
    rows = [json.loads(line) for line in Path(path).read_text().splitlines()]
    assert [(row["differs"], row["labelled_by"]) for row in rows] == [
        (differs, ["risk team"]) for differs in (False, True, True)
    ]
    result = run("calibrate", path, "--json")
    assert result.returncode == 0, result.stderr
    refusal = json.loads(result.stdout)["detectors"]["refusal"]
    assert (refusal["precision"]["estimate"], refusal["recall"]["estimate"]) == (pytest.approx(2 / 3), 1)


def test_the_bundle_and_the_key_download_and_verify(page, tmp_path):
    page.goto("audit")
    page.get_by_label("Include kept prompts").check()
    bundle = downloaded(page, page.get_by_role("button", name="Download the bundle"), tmp_path / "bundle.zip")
    key = downloaded(page, page.get_by_role("link", name="the public key"), tmp_path / "audit.pub")
    result = run("audit", "verify", bundle, "--public-key", key)
    assert result.returncode == 0, result.stderr


def test_every_page_fits_a_phone_and_shows_hostile_text_as_text(page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.emulate_media(color_scheme="dark")
    page.goto("trials?show=all")
    trial = page.locator("article h2 a").first.get_attribute("href")
    page.goto(trial)
    odd = page.get_by_text("See its series").get_attribute("href")
    texts = {}
    for place in (*PAGES, "labelled", trial, odd):
        assert page.goto(place).status == 200
        assert page.evaluate("document.documentElement.scrollWidth") == 390, place
        assert page.locator("script, main img, main b").count() == 0
        texts[place] = page.locator("main").text_content()
    assert all(HOSTILE in texts[place] for place in ("trials", "labels", trial))
    assert all(ODD_MODEL in texts[place] for place in ("overview", trial, odd))


def test_another_origin_can_neither_post_nor_frame(stranger, gateway):
    page = stranger
    page.goto("alarms")
    sign_in(page)
    alarm, before = page.locator("article").first.get_attribute("id"), reviews(gateway)
    html = (
        f'<form method="post" action="{gateway.admin}/alarms"><input name="alarm" value="{escape(alarm)}">'
        f'<input name="by" value="forged"><button>Go</button></form><iframe src="{gateway.admin}/alarms">'
    )
    with contextlib.closing(Upstream()) as other:
        other.answer = lambda call: web.Response(text=html, content_type="text/html")
        page.goto(other.url)
        assert "Evengate" not in page.frames[1].title()
        # Another port is the same site, so the cookie goes along, and only the origin's check is left.
        with page.expect_navigation() as answer:
            page.get_by_text("Go").click()
    assert (answer.value.status, reviews(gateway)) == (403, before)
