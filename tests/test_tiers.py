"""The tests' own machinery: the tiers, and commands that are forked."""

import importlib

import pytest

from tests.support import gateway
from tests.support.gateway import run


def test_a_quick_test_may_start_no_process():
    hidden = importlib.import_module("subprocess")
    with pytest.raises(pytest.fail.Exception, match="quick test"):
        hidden.check_call(["true"])


def test_a_fixture_that_starts_a_process_makes_a_test_slow(serve, request):
    assert request.node.get_closest_marker("slow")


def test_a_forked_command_does_what_a_new_python_does(tmp_path, monkeypatch):
    def swap():
        stdin = '{"text": "Hé left. He ran.", "axis": "gender", "to": "female"}\n{\n'
        result = run("swap", "--jsonl", stdin=stdin, cwd=tmp_path)
        return result.returncode, result.stdout, result.stderr

    forked = swap()
    monkeypatch.setattr(gateway, "fork_server", None)
    assert forked == swap()
    assert (forked[0], "She ran." in forked[1]) == (2, True)
