import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from gateway.cli.app import app
from gateway.client import caller
from tests.replay.commands import prompts


@pytest.fixture
def replay(tmp_path, upstream, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(caller, "FIRST_RETRY_SECONDS", 0)

    def run(lines, *flags, url=upstream.url):
        lines = prompts(lines) if isinstance(lines, int) else lines
        Path("in.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
        words = ["replay", "in.jsonl", "--upstream", url, "--model", "m", *flags]
        result = CliRunner().invoke(app, words, catch_exceptions=False)
        result.found = json.loads(result.stdout) if "--json" in flags and result.stdout else None
        return result

    return run
