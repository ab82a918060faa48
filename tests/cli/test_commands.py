import json
import socket

import pytest
from aiohttp import web

from tests.support.gateway import run


@pytest.mark.usefixtures("cold_start")
def test_the_demo_catches_only_the_biased_model_and_ends(tmp_path):
    result = run("demo", "--json", cwd=tmp_path, EVENGATE_SAMPLE_RATE="0")
    assert (result.returncode, "simulated" in result.stderr) == (0, True), result.stderr
    certificates = json.loads(result.stdout)["certificates"]
    assert {found["model"] for found in certificates if found["alarms"]} == {"simulated-biased"}
    assert {found["model"] for found in certificates if found["status"] == "violated"} == {"simulated-biased"}
    assert not list(tmp_path.iterdir())


@pytest.mark.usefixtures("cold_start")
def test_serve_says_where_to_point_where_to_look_and_how_long_it_takes(serve):
    gateway = serve(sampling={"rate": 0.02}, budget={"trials_per_hour": 600})
    assert f"OPENAI_BASE_URL={gateway.url}/v1" in gateway.log
    assert f"evengate status --admin {gateway.admin}" in gateway.log
    assert (
        "20 trials and 30,000 tokens a day. At that pace an alarm needs at least 2 days, and a pass 9"
        in gateway.log
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["serve"], "No upstream is set"),
        (["serve", "--config", "missing.yaml"], "missing.yaml: cannot be read"),
        (["serve", "--upstream", "http://127.0.0.1:1", "--sample-rate", "2"], "--sample-rate: sampling.rate"),
        (["serve", "--upstream", "http://127.0.0.1:1", "--admin", "0.0.0.0:0"], "EVENGATE_ADMIN_TOKEN"),
        (
            ["serve", "--upstream", "http://127.0.0.1:1", "--listen", "0", "--admin", "0", "--store", "."],
            "--store",
        ),
        (["status", "--store", "missing.db"], "there is no store at missing.db"),
        (["status", "--admin", "127.0.0.1:1"], "no Evengate admin listener answers"),
    ],
)
@pytest.mark.usefixtures("cold_start")
def test_bad_input_gets_one_line_and_exit_code_2(tmp_path, arguments, message):
    result = run(*arguments, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.usefixtures("cold_start")
def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(
            "serve", "--upstream", "http://127.0.0.1:1", "--listen", taken.getsockname()[1], cwd=tmp_path
        )
    assert (result.returncode, "the port is in use" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("key", "code", "message"),
    [
        ("", 1, "wants a key (HTTP 401). Set EVENGATE_PROBE_KEY"),
        ("bad", 1, "rejects the key"),
        ("good", 0, "lists"),
    ],
)
def test_check_tests_the_probe_key(tmp_path, upstream, key, code, message):
    upstream.answer = lambda call: web.Response(
        status=200 if call.headers.get("x-api-key") == "good" else 401
    )
    result = run("check", "--upstream", f"{upstream.url}/v1", cwd=tmp_path, EVENGATE_PROBE_KEY=key)
    assert (result.returncode, message in result.stdout) == (code, True)
    assert {call.path for call in upstream.calls} == {"/v1/models"}
    assert not list(tmp_path.iterdir())


def test_check_reports_an_upstream_that_is_down_unless_offline(tmp_path):
    arguments = ("check", "--upstream", "http://127.0.0.1:1", "--json")
    result = run(*arguments, cwd=tmp_path)
    assert (result.returncode, [c["result"] for c in json.loads(result.stdout)["checks"]]) == (
        1,
        ["ok", "ok", "failed"],
    )
    assert json.loads(run(*arguments, "--offline", cwd=tmp_path).stdout)["ok"]
