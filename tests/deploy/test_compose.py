"""The Compose file, as far as it can be tested without a Docker engine."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from gateway.config.loading import load
from tests.deploy.chart import ROOT, UPSTREAM
from tests.support.gateway import run
from tests.support.programs import program

REQUIRED = {
    "EVENGATE_UPSTREAM": UPSTREAM["upstream"]["url"],
    "EVENGATE_ADMIN_TOKEN": "a-token-that-is-long",
    "EVENGATE_STORE_PASSWORD": "password",
    "GRAFANA_PASSWORD": "another",
}


def compose_config(variables):
    command = [program("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"]
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)


@pytest.fixture(scope="module")
def services():
    result = compose_config(REQUIRED)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)["services"]


def files_of(service):
    return {
        volume["target"]: Path(volume["source"]) for volume in service["volumes"] if volume["type"] == "bind"
    }


@pytest.mark.parametrize("name", REQUIRED)
def test_no_secret_has_a_default(name):
    result = compose_config(REQUIRED | {name: ""})
    assert result.returncode != 0
    assert name in result.stderr


def test_ports_are_on_loopback_and_mounted_files_exist(services):
    assert {port["host_ip"] for s in services.values() for port in s.get("ports", [])} == {"127.0.0.1"}
    assert "ports" not in services["redis"]
    assert {file.is_file() for service in services.values() for file in files_of(service).values()} == {True}


def test_the_gateway_s_settings_pass_check(services):
    variables = services["gateway"]["environment"]
    file = files_of(services["gateway"])[variables["EVENGATE_CONFIG"]]
    result = run("check", "--offline", **variables | {"EVENGATE_CONFIG": str(file)})
    assert result.returncode == 0, result.stderr


def test_the_gateway_makes_a_queue_key_once_unless_it_is_given_one(services, tmp_path):
    (tmp_path / "evengate").write_text('#!/bin/sh\necho "$1 $EVENGATE_QUEUE_KEY"')
    (tmp_path / "evengate").chmod(0o700)
    gateway = services["gateway"]
    command = [word.replace("$$", "$") for word in (*gateway["entrypoint"], *gateway["command"])]

    def started(**changes):
        variables = gateway["environment"] | changes | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        return subprocess.check_output(command, cwd=tmp_path, env=variables, text=True).split()

    first, key = started(), tmp_path / "queue.key"
    assert first == started() == ["serve", key.read_text().strip()]
    assert (len(first[1]), key.stat().st_mode & 0o777) == (44, 0o600)
    assert started(EVENGATE_QUEUE_KEY="own") == ["serve", "own"]


def test_prometheus_s_settings_pass_promtool(services, tmp_path):
    for target, source in files_of(services["prometheus"]).items():
        shutil.copy(source, tmp_path / Path(target).name)
    (secret,) = services["prometheus"]["secrets"]
    config = tmp_path / "prometheus.yml"
    config.write_text(config.read_text().replace(secret["target"], "token"))
    (tmp_path / "token").write_text("token")
    result = subprocess.run([program("promtool"), "check", "config", config], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "1 rule files found" in result.stdout


def test_grafana_has_the_data_source_that_its_alerts_name(services):
    files = {Path(target).parent.name: file for target, file in files_of(services["grafana"]).items()}
    (source,) = yaml.safe_load(files["datasources"].read_text())["datasources"]
    assert f"datasourceUid: {source['uid']}\n" in files["alerting"].read_text()


def test_a_token_turns_the_tap_on_and_a_url_the_messages(services):
    more = {"EVENGATE_TAP_TOKEN": "a-token-that-is-long", "EVENGATE_NOTIFY": "http://127.0.0.1:1/a?b=c"}
    gateways = services["gateway"], json.loads(compose_config(REQUIRED | more).stdout)["services"]["gateway"]
    plain, full = (load(ROOT / "compose/evengate.yaml", one["environment"], {}).config for one in gateways)
    assert (plain.tap.listen, plain.notify, full.notify[0].url) == (None, [], more["EVENGATE_NOTIFY"])
    assert full.tap.listen.port in [port["target"] for port in gateways[1]["ports"]]
