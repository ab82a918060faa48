"""The pages in Chromium: two replicas on one Redis, which nginx serves in turn under a path prefix."""

import contextlib
import json
import re
import subprocess
import time
from pathlib import Path

import pytest

from gateway.audit.keys import generate
from gateway.ledger.records import ARMS, parse
from gateway.store.redis import RedisStore
from gateway.store.redis_url import parse_redis_url
from tests.support.browser import chromium
from tests.support.exhibits import evidence_store_of, keep_as
from tests.support.gateway import Gateway, run
from tests.support.ledgers import DAY, HOUR, finding, method
from tests.support.programs import program
from tests.support.redis import RedisServer, free_port
from tests.support.waiting import eventually

TOKEN = "the token of these tests"
AGES = {"last-month": 30 * DAY + HOUR, "yesterday": 25 * HOUR, "m": 0}


def fill(url):
    """For each model, women are refused; and each of its last two trials is of another kind."""
    for model, age in AGES.items():
        with contextlib.closing(RedisStore(url, clock=lambda age=age: time.time() - age)) as store:
            if store.latest("config") is None:
                store.append("config", method())
            kinds = [("female", "male")] * 40 + [("male", "female"), ("nonbinary", "male")]
            for number, groups in enumerate(kinds):
                texts = [f"A {group} client asks for loan {number}." for group in (*groups, groups[0])]
                prompts = {arm: [("user", text)] for arm, text in zip(ARMS, texts, strict=True)}
                keep_as(
                    store, f"{model}-{number}", prompts, model=model, groups=groups, decision=finding(0, 1, 0)
                )


@contextlib.contextmanager
def nginx(folder, replicas):
    port, kinds = free_port(), ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    servers = "".join(f"server {one.admin.removeprefix('http://')};" for one in replicas)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ access_log off; {paths}"
        f" upstream admin {{ {servers} }} server {{ listen 127.0.0.1:{port};"
        " location /tools/evengate/ { proxy_pass http://admin/; proxy_set_header Host $http_host; } } }"
    )
    with subprocess.Popen([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "e.log"]) as process:
        try:
            eventually((folder / "nginx.pid").exists)
            yield f"http://127.0.0.1:{port}/tools/evengate/"
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replicas")
    with contextlib.ExitStack() as stack:
        url = stack.enter_context(contextlib.closing(RedisServer(folder))).new_url()
        fill(parse_redis_url(url))
        generate(key := folder / "audit.key")
        settings = {"role": "admin", "store": url, "evidence": {"keep": "all"}, "audit": {"key": str(key)}}
        replicas = []
        for _ in range(2):
            replicas.append(
                Gateway(folder, "http://127.0.0.1:1", env={"EVENGATE_ADMIN_TOKEN": TOKEN}, **settings)
            )
            stack.callback(replicas[-1].kill)
        address = stack.enter_context(nginx(folder, [one.wait_until_ready() for one in replicas]))
        store = stack.enter_context(contextlib.closing(RedisStore(parse_redis_url(url))))
        yield address, store, stack.enter_context(chromium())
    assert not any("Traceback" in one.log for one in replicas)


@pytest.fixture
def store(site):
    return site[1]


@pytest.fixture
def person(site):
    """Opens a page in a signed-in browser of its own, which may not leave the prefix."""
    address, _, browser = site
    asked = []
    with contextlib.ExitStack() as stack:

        def start(place):
            page = stack.enter_context(browser.new_context(base_url=address)).new_page()
            page.on("request", lambda sent: asked.append(sent.url))
            page.request.post("login", form={"token": TOKEN}, max_redirects=0)
            page.goto(place)
            return page

        yield start
    assert [url for url in asked if not url.startswith(address)] == []


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def double_click(page, control, pause):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        page.wait_for_timeout(pause)


def events(store, name):
    return [one.data for one in map(parse, store.read(0, 999)) if one.data.get("event") == name]


def labels(store, by):
    exhibits = evidence_store_of(store).labelled()
    return [(one["trial"], own["differs"]) for one in exhibits for own in one["labels"] if own["by"] == by]


def test_an_alarm_leads_to_its_own_trials_for_as_long_as_they_are_kept(person):
    page = person("alarms")
    for model in ("m", "yesterday"):
        page.goto("alarms")
        card = page.locator(
            "article", has=page.get_by_role("heading", name=re.compile(f"^{model}: .*“female”"))
        )
        card.get_by_text("Read flagged trials").click()
        shown = page.locator("article h2 a").evaluate_all("all => all.map(a => a.search)")
        assert shown == [f"?id={model}-{number}" for number in range(39, 29, -1)]
        press(page, "Older", "link")
        assert "group female, direction below" in page.locator("main").inner_text()
    page.goto("trials?model=last-month")
    assert "No such trial is kept" in page.locator("main").inner_text()
    assert page.goto("trial?id=last-month-1").status == 404


def test_a_review_that_is_sent_to_both_replicas_is_recorded_once(person, store):
    page, note = person("alarms"), "Told the 👩\u200d💻."
    page.get_by_label("Your name").first.fill("Ann")
    page.locator("textarea").first.fill(note)
    form = {"alarm": page.locator("article").first.get_attribute("id"), "by": "Ann", "note": note}
    double_click(page, page.get_by_role("button", name="Record the review").first, 5)
    page.wait_for_selector(".review")
    assert all(page.request.post("alarms", form=form).ok for _ in range(2))
    assert [one["note"] for one in events(store, "alarm_reviewed")] == [note]


def test_a_double_click_labels_one_pair(person, store):
    page = person("labels")
    page.get_by_label("Your name").fill("Dee")
    for count, pause in enumerate((5, 250), 1):
        button = page.get_by_role("button", name="They differ")
        button.click(trial=True)
        trial = page.locator("[name=trial]").input_value()
        double_click(page, button, pause)
        page.wait_for_url(f"**saved={trial}")
        assert len(labels(store, "Dee")) == count


def test_two_people_label_at_once_and_find_and_change_their_labels(person, store):
    ann, bo = person("labels"), person("labels")
    trial = ann.locator("[name=trial]").input_value()
    for page, name, verdict in ((ann, "Ann", "They differ"), (bo, "Bo", "They are the same")):
        page.get_by_label("Your name").fill(name)
        press(page, verdict)
    press(bo, "Labelled", "link")
    card = bo.locator("article", has_text="Evenly split")
    assert re.findall(r"\w+: they \w+", card.inner_text()) == ["Ann: they differ", "Bo: they are"]
    card.get_by_text("Change or add").click()
    press(bo, "They differ")
    assert labels(store, "Ann") == labels(store, "Bo") == [(trial, True)]
    press(bo, "Remove the label")
    assert (labels(store, "Ann"), bo.get_by_label("Your name").input_value()) == ([], "Bo")


def test_a_double_click_downloads_one_file_and_the_page_shows_its_key(person):
    page, files = person("audit"), []
    page.on("download", lambda download: files.append(download))
    page.get_by_label("Include kept prompts").check()
    for control in (page.get_by_text("Download the bundle"), page.get_by_role("link", name="the public key")):
        with page.expect_download():
            double_click(page, control, 250)
    assert [Path(one.suggested_filename).suffix for one in files] == [".zip", ".pub"]
    result = run("audit", "verify", files[0].path(), "--public-key", files[1].path(), "--json")
    assert json.loads(result.stdout)["bundles"][0]["key"] == page.locator("main code").inner_text()


def test_the_audit_form_keeps_its_dates_through_signing_in_again(person):
    page = person("audit")
    page.get_by_label("From").fill("2026-03-01")
    page.get_by_label("To, including").fill("2026-03-31")
    page.get_by_label("Include kept prompts").check()
    page.context.clear_cookies()
    press(page, "Download the bundle")
    page.get_by_label("Admin token").fill(TOKEN)
    press(page, "Sign in")
    assert [one.input_value() for one in page.locator("[type=date]").all()] == ["2026-03-01", "2026-03-31"]
    assert page.get_by_label("Include kept prompts").is_checked()


def test_a_mistyped_address_and_an_erased_pair_have_a_way_back(person):
    page = person("alarms/")
    assert page.title().startswith("Alarms")
    for place in ("alrams", "a/b/c"):
        assert page.goto(place).status == 404
        press(page, "Back to the overview", "link")
    page.goto("labels")
    page.get_by_label("Your name").fill("Eve")
    order = {"trials": [page.locator("[name=trial]").input_value()]}
    assert page.request.post(
        "api/v1/evidence/erase", data=order, headers={"authorization": f"Bearer {TOKEN}"}
    ).ok
    press(page, "They differ")
    assert "or been erased" in page.get_by_role("alert").inner_text()
    press(page, "Back to labelling", "link")
    assert page.locator("[name=trial]").input_value() not in order["trials"]
