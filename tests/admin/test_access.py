"""Who gets which page, and in which form."""

import contextlib
import re
import sqlite3
import time

import pytest

from gateway.admin.access import SESSION_COOKIE, SESSION_SECONDS, Access

HTML = {"accept": "text/html,*/*;q=0.8"}
PAGES = ["/overview", "/alarms", "/trials", "/labels", "/labelled", "/funnel", "/audit"]
PRIVATE = [
    "/alarms",
    "/trials",
    "/trial?id=1",
    "/labels",
    "/labelled",
    "/labels.jsonl",
    "/api/v1/audit/bundle",
]
FORMS = ["/alarms", "/labels", "/trial", "/login", "/logout"]


def session(value):
    return {"cookie": f"{SESSION_COOKIE}={value}"}


async def test_the_root_stays_text_unless_html_is_asked_for(admin):
    client = admin()
    for accept, kind in [
        ("*/*", "plain"),
        ("", "plain"),
        ("text/plain, text/html;q=0.0", "plain"),
        ("Text/HTML; q=0.9", "html"),
        (HTML["accept"], "html"),
    ]:
        headers = (await client.get("/", headers={"accept": accept})).headers
        assert (headers["content-type"], headers["vary"]) == (f"text/{kind}; charset=utf-8", "Accept")


async def test_every_page_needs_the_token_and_takes_it_as_a_bearer(admin):
    client = admin("secret")
    for path in (*PAGES, *PRIVATE, "/", "/series"):
        refused = await client.get(path, headers=HTML)
        assert (refused.status_code, 'name="token"' in refused.text) == (401, True), path
    for path in ("/alarms", "/labels", "/trial", "/api/v1/alarms/review", "/api/v1/evidence/erase"):
        assert (await client.post(path, json={})).status_code == 401
    for path in PAGES:
        page = await client.get(path, headers={"authorization": "Bearer secret"})
        assert (page.status_code, page.headers["cache-control"]) == (200, "no-store")
        # Relative links are what lets the pages work under a prefix.
        assert re.findall(r'(?:href|src|action)="(?:/|\w+:)', page.text) == []
        assert "default-src 'none'" in page.headers["content-security-policy"]
    assert (await client.get("/")).json() == {
        "detail": "Send the admin token as 'Authorization: Bearer TOKEN'."
    }


async def test_a_session_holds_on_any_replica_until_it_expires_and_only_for_pages(admin):
    signed = await admin("sécret").post("/login", data={"token": " sécret "})
    cookie, replica = signed.cookies[SESSION_COOKIE], admin("sécret")
    assert (await replica.get("/overview", headers=session(cookie))).status_code == 200
    assert (await replica.post("/api/v1/pause", headers=session(cookie))).status_code == 401
    expiry, signature = cookie.split(".")
    for bad in (
        f"{int(expiry) + 1}.{signature}",
        Access("sécret").session(time.time() - SESSION_SECONDS - 1),
        Access("former").session(time.time()),
        "x",
    ):
        assert (await replica.get("/overview", headers=session(bad))).status_code == 401


async def test_the_cookie_is_secure_behind_https_and_the_form_leads_nowhere_else(admin):
    client = admin("secret")
    for headers, secure in [({}, False), ({"x-forwarded-proto": "https"}, True)]:
        signed = await client.post("/login", data={"token": "secret", "next": "trial?id=1"}, headers=headers)
        assert ("Secure" in signed.headers["set-cookie"], signed.headers["location"]) == (
            secure,
            "trial?id=1",
        )
    for place in ("//elsewhere.test", "https://elsewhere.test", "\\\\elsewhere.test", "audit\n", "../x"):
        signed = await client.post("/login", data={"token": "secret", "next": place})
        assert signed.headers["location"] == "overview"


@pytest.mark.parametrize("token", ["", "secret"])
async def test_another_site_can_neither_change_nor_download(admin, token):
    client, bearer = admin(token), {"authorization": "Bearer secret"}
    for sign in ({"origin": "http://elsewhere.test"}, {"origin": "null"}, {"sec-fetch-site": "same-site"}):
        for path in (*FORMS, "/api/v1/alarms/review"):
            assert (await client.post(path, headers=bearer | sign)).status_code == 403
        for path in ("/labels.jsonl", "/api/v1/audit/bundle"):
            assert (await client.get(path, headers=bearer | sign)).status_code == 403
    assert (await client.get("/alarms", headers=bearer | {"sec-fetch-site": "cross-site"})).status_code == 200


async def test_without_a_token_a_strange_host_gets_figures_but_no_text_and_changes_nothing(admin):
    url = "http://localhost.rebound.test:9464"
    client = admin(url=url)
    for path in PRIVATE:
        assert (await client.get(path)).status_code == 403
    for path in (*FORMS, "/api/v1/pause"):
        assert (await client.post(path, headers={"origin": url})).status_code == 403
    for path in ("/", "/metrics", "/api/v1/status", "/overview"):
        assert (await client.get(path)).status_code == 200
    assert (await client.post("/api/v1/pause")).status_code == 200
    for host in ("localhost", "[::1]:9464", "gate.localhost:80"):
        assert (await client.get("/trials", headers={"host": host})).status_code == 200
    assert (await admin(url=url, admin_auth={"allow_open": True}).get("/trials")).status_code == 200


async def test_bad_forms_and_addresses_get_a_page_that_says_why(admin):
    async def endless():
        while True:
            yield b"a" * 4096

    client = admin()
    for body, code in [(b"a" * 70_000, 413), (endless(), 413), (b"by=%ff", 400), (b"a=1&" * 99, 400)]:
        assert (await client.post("/login", content=body)).status_code == code
    for path, code, words in [
        ("/overview?window=7d", 400, "choose from: 24h, 30d"),
        ("/overview?page=%C2%B2&status=x&name=1", 200, "Nothing has been tested"),
        ("/series?model=none", 404, "has no trial"),
        ("/trial?id=%00", 404, "is not kept"),
        ("/trials?before=x", 400, "cursor"),
        ("/labels.jsonl", 404, "No kept pair has a label"),
        ("/api/v1/audit/bundle?from=soon", 400, 'href="../../../pages.css"'),
    ]:
        page = await client.get(path, headers=HTML)
        assert (page.status_code, words in page.text, "<h1>" in page.text) == (code, True, True), path
    assert "has the role worker" in (await admin(role="worker").get("/trials")).text


async def test_a_program_is_told_of_a_broken_ledger_or_no_labels_in_json(admin, store, tmp_path):
    client = admin()
    assert "No kept pair" in (await client.get("/labels.jsonl")).json()["detail"]
    store.append("mark", {})
    with contextlib.closing(sqlite3.connect(tmp_path / "evengate.db")) as db, db:
        db.execute("UPDATE ledger SET line = substr(line, 2)")
    for path in ("/api/v1/pause", "/api/v1/evidence/erase"):
        answer = await client.post(path, json={"all": True} if "erase" in path else {})
        assert (answer.status_code, "ledger is broken" in answer.json()["detail"]) == (503, True)
