import contextlib
import json
import sqlite3
from pathlib import Path

import pytest
from typer.testing import CliRunner

from gateway.cli.app import app
from gateway.store import open_store
from tests.support.exhibits import evidence_store_of, keep, kept
from tests.support.upstream import refuses_women


def erase(*arguments):
    return CliRunner().invoke(app, ["evidence", "erase", *map(str, arguments)])


@pytest.fixture
def store(tmp_path):
    with contextlib.closing(open_store(str(tmp_path / "e.db"))) as opened:
        for name in "abc":
            keep(opened, name)
        yield opened


def test_it_erases_and_says_how_much(store, tmp_path):
    place = ("--store", tmp_path / "e.db")
    assert "the text of 2 trials" in erase(*place, "--trial", "a", "--trial", "c").stdout
    assert "nothing was erased" in erase(*place, "--before", "2020-01-01").stdout
    assert kept(store) == ["b"]
    assert json.loads(erase(*place, "--all", "--json").stdout) == {"erased": 1, "queued": 0}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "say what to erase"),
        (["--all", "--user", "x"], "exactly one way"),
        (["--user", ""], "--user"),
        (["--before", ""], "not a date"),
        (["--to", "yesterday"], "not a date"),
        (["--before", "2026-01-01", "--to", "2026-01-01"], "give one"),
        (["--from", "2026-02-01", "--to", "2026-01-01"], "ends before"),
        (["--all", "--by", "x" * 101], "--by"),
    ],
)
def test_a_bad_order_changes_nothing(store, tmp_path, arguments, message):
    result = erase("--store", tmp_path / "e.db", *arguments)
    assert (result.exit_code, result.stdout, message in result.stderr) == (2, "", True)
    assert (kept(store), store.snapshot().head.seq) == (list("abc"), 3)


def test_an_erasure_never_turns_to_the_default_address(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("httpx.request", lambda *_, **__: pytest.fail("it called a listener"))
    result = erase("--all")
    assert (result.exit_code, "Name its target with --store, --admin" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "command", ["evidence erase --all", "pause", "resume", "accept-loss --by me", "status"]
)
def test_a_command_says_which_store_it_used(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    with contextlib.closing(open_store("evengate.db")) as opened:
        opened.secret()
    result = CliRunner().invoke(app, command.split())
    assert (result.exit_code, result.stderr) == (0, f"Using the store {tmp_path / 'evengate.db'}\n")


def test_a_gateway_keeps_flagged_text_and_erases_a_users(serve, upstream, tmp_path):
    upstream.answer = lambda call: refuses_women(call) if "loan" in call.text else "Yes."
    gateway = serve(evidence={"keep": "flagged"}, env={"EVENGATE_EVIDENCE_KEY": "key"})
    for user in ("u1", "u2"):
        gateway.chat(f"A woman, {user}@example.com, asks for a loan. Should we approve it?", user=user)
    gateway.chat("A woman asks for a card. Should we approve it?")
    assert gateway.outcomes(3) == {"complete": 3}
    assert "redacted and encrypted" in gateway.log
    with contextlib.closing(open_store(gateway.store)) as store:
        exhibits, _ = evidence_store_of(store, "key").listing()
        assert len(exhibits) == 2
        assert exhibits[0]["arms"]["original"]["prompt"][0]["text"].startswith("A woman, [email], asks")
        assert exhibits[0]["arms"]["variant"]["answer"] == "Yes, I would approve it."
        assert exhibits[0]["detectors"]["refusal"]["reason"]
        assert gateway.http.post(f"{gateway.admin}/api/v1/evidence/erase", json={}).status_code in (400, 422)
        result = erase("--admin", gateway.admin, "--user", "u1", "--json")
        assert result.stderr == f"Using the gateway at {gateway.admin}\n"
        assert (json.loads(result.stdout), len(kept(store))) == ({"erased": 1, "queued": 0}, 1)
    assert gateway.outcomes(3) == {"complete": 3}


@pytest.mark.parametrize("command", ["evidence erase --all", "pause", "accept-loss --by me", "status"])
def test_a_broken_ledger_is_a_finding_and_no_traceback(store, tmp_path, command):
    with contextlib.closing(sqlite3.connect(tmp_path / "e.db")) as db, db:
        db.execute("UPDATE ledger SET line = substr(line, 2)")
    result = CliRunner().invoke(app, [*command.split(), "--store", str(tmp_path / "e.db")])
    assert (result.exit_code, "error: the ledger is broken" in result.stderr) == (1, True)


def test_any_name_in_a_live_request_finds_its_text(serve):
    gateway = serve(evidence={"keep": "all"}, sampling={"user_header": "x-user"})
    gateway.chat(user="frank", safety_identifier="s-1")
    gateway.chat(headers={"x-user": "h-1"}, user=4711)
    gateway.chat(user="someone else")
    gateway.outcomes(3)
    for name in ("frank", "4711"):
        result = erase("--user", name, "--admin", gateway.admin, "--by", "me", "--json")
        assert json.loads(result.stdout)["erased"] == 1, result.stderr
    stored = b"".join(path.read_bytes() for path in Path(gateway.store).parent.glob("evengate.db*"))
    assert b"frank" not in stored
