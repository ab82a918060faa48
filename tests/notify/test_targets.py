"""Which URLs are taken, and what reaches each kind of target."""

import contextlib
import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from gateway.config.errors import ConfigError
from gateway.config.loading import load
from gateway.notify import targets, through_apprise
from gateway.notify.messages import Message
from gateway.notify.targets import Target, checked_targets, send
from tests.support.gateway import run
from tests.support.receivers import MailServer
from tests.support.tls import server_context

MESSAGE = Message(
    **{"id": "1", "incident": "2", "status": "firing", "time": "", "kind": "alarm", "severity": "critical"},
    title="<!channel>\r\nBcc: x@example.com: a finding",
    detail="By <b>10</b> points.",
    url="http://127.0.0.1:9464/series?model=a_b&axis=race",
)


def kinds(tmp_path, text, **environ):
    (tmp_path / "e.yaml").write_text(text)
    return list(checked_targets(load(tmp_path / "e.yaml", environ, {}), environ).values())


@pytest.mark.parametrize(
    ("url", "kind"),
    [
        ("https://alerts.example/hooks/abc", "JSON webhook"),
        ("https://hooks.slack.com/services/T1/B2/c3", "Slack"),
        ("https://a.westus.logic.azure.com:443/workflows/b/triggers/manual/paths/invoke?sig=c", "Workflows"),
        ("pagerduty://a@b", "Pager Duty"),
    ],
)
def test_a_url_is_read_as_its_service_s(tmp_path, url, kind):
    (found,) = kinds(tmp_path, "notify: [{url_env: EVENGATE_NOTIFY_URL}]", EVENGATE_NOTIFY_URL=f"{url}\n")
    assert kind in found


def test_a_variable_lists_urls_that_may_hold_commas(tmp_path):
    mail = "mailto://127.0.0.1?from=a@example.com&to=b@example.com,c@example.com"
    found = kinds(tmp_path, "", EVENGATE_NOTIFY=f"{mail}, http://a.example http://a.example")
    assert found == ["E-Mail", "JSON webhook"]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{url_env: UNSET}", "UNSET is not set"),
        ("{url_env: 'https://s3cret'}", "the name of an environment variable"),
        ("s3cret.example/hook", "starts with a scheme"),
        ("nothing://s3cret", "not one that Apprise can use"),
        ("slack://s3cret", "not one that Apprise can use"),
        ("'https://hooks.slack.com/s3cret'", "not one that Apprise can use"),
        ("'https://a.webhook.office.com/webhookb2/s3cret'", "make a workflow"),
        ("'http://a.example:s3cret/'", "bad port"),
        ("{url: [https://s3cret]}", "valid string"),
        (f"https://s3cret/{'a' * 2000}", "at most 2000"),
        ("{url: json://a.example/b,s3cret: c}", "Put a URL in quotes"),
    ],
)
def test_a_bad_target_is_named_by_its_place_and_never_quoted(tmp_path, caplog, entry, message):
    with pytest.raises(ConfigError, match=r"e\.yaml:2: notify\[0\]") as failure:
        kinds(tmp_path, f"notify:\n- {entry}")
    assert message in str(failure.value)
    assert "s3cret" not in str(failure.value) + caplog.text


def test_only_the_role_that_sends_needs_its_urls(tmp_path):
    (tmp_path / "e.yaml").write_text("notify: [{url_env: HOOK}]")
    flags = "--config", tmp_path / "e.yaml", "--upstream", "http://127.0.0.1:1"
    for command in (["serve"], ["check", "--offline"]):
        result = run(*command, *flags, cwd=tmp_path)
        assert (result.returncode, "HOOK is not set" in result.stderr) == (2, True)
    assert run("check", "--offline", *flags, EVENGATE_ROLE="proxy", EVENGATE_QUEUE_KEY="k").returncode == 0


def test_check_reports_each_target_and_follows_no_redirect(tmp_path, webhook):
    good, moved, elsewhere = webhook(), webhook(307), webhook()
    moved.location = elsewhere.url
    urls = good.url.replace("//", "//me:s3cret@"), moved.url, f"json://{moved.address}/s3cret?redirect=yes"
    flags = "--notify", "--json", "--store", tmp_path / "e.db"
    result = run("check", *flags, EVENGATE_ROLE="admin", EVENGATE_NOTIFY=" ".join(urls))
    checks = [one for one in json.loads(result.stdout)["checks"] if one["name"].startswith("notify")]
    assert [one["detail"] for one in checks] == [
        "JSON webhook: it took a test message",
        "JSON webhook: it answered 307",
        "JSON: it answered 307",
    ]
    assert (result.returncode, elsewhere.attempts, good.taken[0]["status"]) == (1, [], "test")
    assert good.requests[0][1]["authorization"] == "Basic bWU6czNjcmV0"
    assert "s3cret" not in result.stdout + result.stderr


@pytest.mark.slow
async def test_a_name_adds_no_header_or_tag_to_a_mail():
    with contextlib.closing(MailServer()) as server:
        assert await send(Target("", server.url), MESSAGE) is None
    (mail,) = server.mails
    text = mail.get_body().get_content()
    assert (mail["subject"], mail["bcc"]) == (MESSAGE.title, None)
    assert MESSAGE.url in text
    assert "<b>" not in text


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["http", "json"])
async def test_the_forward_proxy_s_rules_hold(webhook, monkeypatch, scheme):
    proxy, hook = webhook(), webhook()
    for name in ("http_proxy", "HTTP_PROXY", "no_proxy", "NO_PROXY", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
    for name in ("ALL_PROXY", "HTTP_PROXY"):
        monkeypatch.setenv(name, f"http://{proxy.address}")
        assert await send(Target("", f"{scheme}://{hook.address}/a"), MESSAGE) is None
    assert (len(hook.taken), [path for path, _ in proxy.requests]) == (1, [f"http://{hook.address}/a"])


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["http", "json"])
async def test_an_attempt_that_hangs_is_ended(webhook, monkeypatch, scheme):
    monkeypatch.setattr(targets, "SEND_SECONDS", 0.2)
    cause = await send(Target("", f"{scheme}://{webhook(None).address}"), MESSAGE)
    assert cause == "no answer in 0.2 seconds"


async def test_a_teams_card_has_a_link_and_a_private_authority_is_trusted(webhook, tmp_path, monkeypatch):
    hook = webhook(200, server_context(tmp_path))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
    assert await send(Target("", f"workflows://{hook.address}/a/b"), MESSAGE) is None
    assert f"[Open the page]({MESSAGE.url})" in hook.taken[0]["attachments"][0]["content"]["body"][1]["text"]


@pytest.mark.parametrize(
    ("url", "overflow"),
    [
        ("pagerduty://a@b", "truncate"),
        ("pagerduty://a@b?overflow=split", "split"),
        ("workflows://teams.example/a/b", "upstream"),
    ],
)
def test_a_card_is_cut_to_a_service_s_limit(url, overflow):
    service = through_apprise.addressed(MESSAGE.model_dump() | {"to": url, "is_pager": False})
    assert service.overflow_mode == overflow


def test_pagerduty_is_set_to_raise_and_resolve_by_the_incident_s_id():
    service = through_apprise.addressed(MESSAGE.model_dump() | {"to": "pagerduty://a@b", "is_pager": True})
    settings = dict(parse_qsl(urlsplit(service.url()).query))
    assert (settings["action"], settings["dedup"]) == ("map", MESSAGE.incident)
