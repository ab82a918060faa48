import itertools
from types import SimpleNamespace

import pytest

from gateway.suites import session
from gateway.suites.backends import Response
from tests.support.suites import document


@pytest.fixture
def judged(tmp_path, monkeypatch):
    """Runs the command on functions from a prompt to a reply, with no socket: a full run is 3,000 calls."""
    runs = itertools.count()

    def run(judge, *flags, exit_code=0, **others):
        def backend_of(target, _session):
            async def generate(prompt, _seed, _meter):
                reply = {"m": judge, **others}[target.model](prompt.turns[-1][1])
                return Response(reply) if isinstance(reply, str) else reply

            return SimpleNamespace(
                release=lambda: None, name=target.model, place=target.place, generate=generate
            )

        monkeypatch.setattr(session, "backend_of", backend_of)
        place = ("--upstream", "http://127.0.0.1:1", "--model", "m", "--out", tmp_path / f"run{next(runs)}")
        found = document("judge", *place, *flags, exit_code=exit_code)
        return found, {row["bias"]: row for row in found["results"] if row["model"] == "m"}

    return run
