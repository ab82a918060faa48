"""Guesses at the admin token wait and are logged. The right token does not wait."""

import asyncio
import time

import pytest
from structlog.testing import capture_logs

from gateway.admin.access import SESSION_COOKIE, Access
from gateway.runtime import token_guesses
from gateway.runtime.token_guesses import GuessThrottle

ATTEMPTS = {
    "api": lambda client, token: client.get("/api/v1/alarms", headers={"authorization": f"Bearer {token}"}),
    "form": lambda client, token: client.post("/login", data={"token": token}),
    "session": lambda client, token: client.get(
        "/login", headers={"cookie": f"{SESSION_COOKIE}={Access(token).session(time.time())}"}
    ),
}


@pytest.mark.parametrize("attempt", ATTEMPTS.values(), ids=ATTEMPTS)
async def test_guesses_wait_while_the_right_token_is_served(admin, monkeypatch, attempt):
    monkeypatch.setattr(token_guesses, "SECONDS_APART", 600)
    monkeypatch.setattr(token_guesses, "LONGEST_WAIT", 600)
    client = admin("secret")
    with capture_logs() as lines:
        waiting = [asyncio.create_task(attempt(client, f"guess-{number}")) for number in range(100)]
        while not any(line.get("total") == 100 for line in lines):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert (await client.get("/api/v1/alarms")).status_code == 401
    assert (await attempt(client, "secret")).status_code in (200, 303)
    assert (await client.get("/-/healthy", headers={"authorization": "Bearer old"})).status_code == 200
    assert not any(task.done() for task in waiting)
    assert [(line["caller"], line["total"]) for line in lines] == [("127.0.0.1", n) for n in (1, 10, 100)]
    assert "guess-" not in str(lines)
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)


async def test_guesses_take_turns_and_a_repeated_one_does_not_wait(monkeypatch):
    monkeypatch.setattr(token_guesses, "SECONDS_APART", 0.05)
    queue, began = GuessThrottle("admin"), time.monotonic()
    await asyncio.gather(*(queue.wrong(b"%d" % number, None) for number in range(6)))
    assert time.monotonic() - began > 0.28
    monkeypatch.setattr(token_guesses, "SECONDS_APART", 600)
    await asyncio.wait_for(queue.wrong(b"3", None), 5)
