"""Runs what the chart's containers would run, as processes on loopback."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from aiohttp import web

from gateway.audit.keys import pem, read_private
from gateway.store import open_store
from tests.deploy.chart import EVERYTHING, ROLES, Rendered
from tests.support.gateway import environment, run
from tests.support.programs import program
from tests.support.redis import RedisServer
from tests.support.waiting import eventually

LEXICON = "axis: diet\ngroups:\n  vegan: vegan, plant-based\n  omnivore: omnivore, meat-eater\n"


@pytest.mark.parametrize("role", ROLES)
def test_each_role_s_settings_pass_check(role, tmp_path):
    chart = Rendered(
        "--values",
        EVERYTHING,
        config={"lexicons": ["own.yaml"], "axes": ["gender", "diet"]},
        configFiles={"own.yaml": LEXICON},
    )
    # Without --role or other flags, `check` sees all that `serve` does.
    assert chart.container(role)["args"] == ["serve"]
    variables = chart.environment(role) | {
        "EVENGATE_CONFIG": chart.on_loopback(role, tmp_path)["EVENGATE_CONFIG"]
    }
    result = run("check", "--offline", **variables)
    assert result.returncode == 0, result.stderr
    assert ("swap on gender, diet" if role == "worker" else f"role {role}") in result.stdout


def test_the_export_job_writes_last_month_s_bundle_and_only_it_and_admin_hold_the_key(tmp_path):
    chart = Rendered(auditExport={"enabled": True, "existingClaim": "bundles"})
    assert chart.one("CronJob", "evengate-audit")["spec"]["schedule"] == "30 0 1 * *"
    volumes = {
        component: {volume["name"]: volume for volume in chart.template(component)["spec"]["volumes"]}
        for component in (*ROLES, "audit")
    }
    assert [component for component in volumes if "audit-key" in volumes[component]] == ["admin", "audit"]
    mounts = {mount["name"]: mount["mountPath"] for mount in chart.container("audit")["volumeMounts"]}
    secret, variables = volumes["audit"]["audit-key"]["secret"], chart.on_loopback("audit", tmp_path)
    (item,) = secret["items"]
    (tmp_path / item["path"]).write_text(chart.secret(secret["secretName"], item["key"]))
    (tmp_path / "made.pub").write_text(pem(read_private(tmp_path / item["path"]).public_key()))
    variables["EVENGATE_AUDIT_KEY"] = variables["EVENGATE_AUDIT_KEY"].replace(mounts["audit-key"], ".")
    variables["EVENGATE_STORE"] = str(tmp_path / "e.db")
    with contextlib.closing(open_store(variables["EVENGATE_STORE"])) as store:
        store.secret()
    arguments = [tmp_path if word == mounts["bundles"] else word for word in chart.container("audit")["args"]]
    result = run(*arguments, **variables)
    assert result.returncode == 0, result.stderr
    (bundle,) = tmp_path.glob("evengate-audit_*-01_*.zip")
    assert run("audit", "verify", bundle, "--public-key", tmp_path / "made.pub").returncode == 0


def test_the_roles_and_the_bundled_redis_make_a_trial_and_pass_helm_test(tmp_path, upstream, serve):
    password = '-a "b" #c\''
    secrets = {"probeKey": {"value": "sk-probe"}, "redisPassword": {"value": password}}
    chart = Rendered(upstream={"url": upstream.url}, secrets=secrets, tap={"enabled": True})
    moved = {"/data": str(tmp_path), "$(REDISCLI_AUTH)": chart.environment("redis")["REDISCLI_AUTH"]}
    arguments = [moved.get(argument, argument) for argument in chart.container("redis")["args"]]
    settings = dict(zip((flag.removeprefix("--") for flag in arguments[::2]), arguments[1::2], strict=True))
    config = yaml.safe_load(chart.one("ConfigMap")["data"]["evengate.yaml"])

    def variables(component):
        return chart.on_loopback(component, tmp_path) | {"EVENGATE_STORE": redis.url}

    def helm_test(**changes):
        container = chart.container("test")
        command = [*container["command"], container["args"][0], admin.admin]
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        env = environment(**variables("test") | changes, PATH=path)
        return subprocess.run(command, env=env, capture_output=True, text=True)

    with contextlib.closing(RedisServer(tmp_path, **settings)) as redis:
        client, *probe = chart.container("redis")["readinessProbe"]["exec"]["command"]
        ping = [program(client), "-p", str(redis.port), *probe]
        assert subprocess.run(ping, env=environment(**chart.environment("redis"))).returncode == 0
        assert subprocess.run(ping, env=environment()).returncode == 1

        proxy, worker, admin = gateways = [serve(env=variables(role), **config) for role in ROLES]
        assert proxy.chat().status_code == 200
        monitor = {"Authorization": f"Bearer {chart.secret('evengate', 'admin-token')}"}
        for role, gateway in zip(ROLES, gateways, strict=True):
            for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
                gateway.get(chart.container(role)[probe]["httpGet"]["path"])
            assert gateway.http.get(f"{gateway.admin}/metrics").status_code == 401
            gateway.http.headers.update(monitor)
            assert gateway.metric("build_info", role=role) == 1
        eventually(lambda: admin.get("/api/v1/certificates").json()["certificates"])
        assert {call.headers["authorization"] for call in upstream.probes} == {"Bearer sk-probe"}

        upstream.answer = lambda call: web.json_response(
            {"data": []}, status=200 if call.headers.get("authorization") == "Bearer sk-probe" else 401
        )
        passed = helm_test()
        assert passed.returncode == 0, passed.stdout + passed.stderr
        assert "warning" not in passed.stdout
        assert helm_test(EVENGATE_ADMIN_TOKEN="wrong").returncode != 0
        assert [gateway.stop() for gateway in (proxy, worker, admin)] == [0, 0, 0]
