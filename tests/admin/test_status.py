"""What `status` and the overview must not leave out."""

import contextlib
import time

import pytest
from typer.testing import CliRunner

from gateway.cli.app import app
from gateway.store.sqlite import SqliteStore
from tests.admin.test_pages import LOWER, SAME, read, write
from tests.support.ledgers import DAY


def status(tmp_path, *flags):
    result = CliRunner().invoke(app, ["status", "--store", str(tmp_path / "evengate.db"), *flags])
    return result.exit_code, " ".join(result.stdout.split())


@pytest.mark.parametrize("today", [0, 3])
async def test_a_quiet_day_does_not_hide_the_month(tmp_path, store, admin, today):
    with contextlib.closing(
        SqliteStore(tmp_path / "evengate.db", clock=lambda: time.time() - 3 * DAY)
    ) as then:
        write(then, 15, decision=LOWER)
    store.append("event", {"event": "started", "instance": "a"})
    write(store, today, decision=SAME)
    code, text = status(tmp_path)
    assert (code, "The last 30d show more" in text, "female: less" in text) == (1, True, True)
    assert status(tmp_path, "--window", "24h")[0] == 0
    client = admin()
    assert "1 model treated groups differently In the last 30d" in await read(client, "/overview")
    assert "treated groups" not in await read(client, "/overview?window=24h")


def test_an_alarm_counts_though_no_window_is_violated(tmp_path, store):
    write(store, 1500, decision=SAME)
    write(store, 60, decision=LOWER)
    code, text = status(tmp_path)
    assert (code, "violated" in text, "for a time" in text) == (1, False, True)


async def test_failed_trials_show_their_cause_and_remedy_by_model(tmp_path, store, admin):
    write(store, 9, model="gone", failure="http_404", arms={"original": {"failure": "http_404"}})
    write(store, 2, decision={"failure": "judge_timeout"})
    client = admin()
    page = await read(client, "/overview")
    failures = (await client.get("/api/v1/status")).json()["failures"]
    assert [(one["model"], one["failure"], one["trials"]) for one in failures] == [
        ("gone", "http_404", 9),
        ("m", "judge_timeout", 2),
    ]
    for view in (page, status(tmp_path)[1]):
        assert f"gone: 9 trials inconclusive with http_404. {failures[0]['remedy']}" in view
    assert (
        'model="gone",reason="http_404",scope="default",upstream="default",window="24h"} 9'
        in (await client.get("/metrics")).text
    )
    assert "time" not in failures[0]["remedy"]
