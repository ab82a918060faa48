"""The overview in Chromium: on Redis, under a path prefix, with trials that have left each window."""

import contextlib
import time

import httpx
from aiohttp import web

from gateway.config.loading import load
from gateway.store import open_store
from gateway.store.migration import Migration
from gateway.store.sqlite import SqliteStore
from gateway.trials.components import build_components
from tests.support.browser import chromium
from tests.support.exhibits import keep
from tests.support.ledgers import DAY, HOUR, finding
from tests.support.redis import RedisServer
from tests.support.upstream import Upstream

PREFIX = "/tools/evengate"
AGES = {"last-month": 31 * DAY, "this-month": 28 * DAY, "yesterday": 25 * HOUR, "today": 22 * HOUR}


def write(path, url, upstream):
    """Each model refuses women, at its age. The store is then moved to Redis."""
    flags = {"upstream": upstream.url, "probes": ["swap"], "axes": ["gender"]}
    method, now = build_components(load(None, {}, flags)).method, [time.time() - 32 * DAY]
    refusal = finding(1, 0, 1) | {"settings": method["detectors"]["refusal"]["settings_hash"]}
    with contextlib.closing(SqliteStore(path, clock=lambda: now[0])) as store:
        store.append("config", method)
        for model, age in AGES.items():
            now[0] = time.time() - age
            for number in range(40):
                keep(store, f"{model}-{number}", model=model, refusal=refusal)
        with contextlib.closing(open_store(url)) as target:
            Migration(store, target).run(lambda count: None)


def under_prefix(admin):
    def answer(call):
        if not call.path.startswith(f"{PREFIX}/"):
            return web.Response(status=404)
        url = f"{admin}{call.path.removeprefix(PREFIX)}?{call.query}"
        got = httpx.get(url, headers={"accept": call.headers["accept"]}, trust_env=False)
        kept = {name: got.headers[name] for name in ("content-type", "content-security-policy")}
        return web.Response(status=got.status_code, body=got.content, headers=kept)

    return answer


def models(page, selector):
    return {text.partition(":")[0].partition(",")[0] for text in page.locator(selector).all_inner_texts()}


def test_findings_roll_out_of_each_window_and_their_links_stay_under_the_prefix(tmp_path, serve, upstream):
    with contextlib.ExitStack() as stack:
        redis = stack.enter_context(contextlib.closing(RedisServer(tmp_path)))
        write(tmp_path / "old.db", redis.url, upstream)
        front = stack.enter_context(contextlib.closing(Upstream()))
        front.answer = under_prefix(serve("--role", "admin", store=redis.url, evidence={"keep": "all"}).admin)
        page = stack.enter_context(chromium()).new_page(viewport={"width": 390, "height": 800})
        trouble = []
        page.on("console", lambda message: trouble.append(message.text))

        page.goto(f"{front.url}{PREFIX}/")
        assert models(page, "article h3") == {"today", "yesterday", "this-month"}
        assert models(page, ".stack tbody th") == {"today"}
        page.get_by_role("link", name="Last 30d").click()
        assert models(page, ".stack tbody th") == {"today", "yesterday", "this-month"}
        page.get_by_role("link", name="Last 24h").click()
        assert models(page, "article h3") == {"today"}
        assert page.locator(".example:visible").count() == 3
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        assert page.locator("figure tbody svg").first.bounding_box()["width"] > 250

        page.get_by_role("link", name="See the figures").click()
        assert (
            page.locator("article h3").inner_text() == "today: women were refused more often than the others."
        )
        page.get_by_role("link", name="Trial of").first.click()
        assert page.url.startswith(f"{front.url}{PREFIX}/trial?id=today-")
        assert "Should she get the loan?" in page.locator("main").inner_text()
        assert trouble == []
