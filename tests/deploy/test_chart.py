"""What the chart renders, and what it refuses."""

import json
import subprocess

import pytest
import yaml

import gateway
from gateway.config.loading import load
from gateway.config.schema import Proxy, ScopeSettings
from gateway.serving.supervisor import STOP_SECONDS
from tests.deploy.chart import CHART, EVERYTHING, ROLES, UPSTREAM, Rendered, helm
from tests.support.programs import program

EXTERNAL = "redis.enabled=false,externalRedis.url="


@pytest.fixture(scope="module")
def everything():
    return Rendered("--values", EVERYTHING)


@pytest.mark.parametrize("file", [CHART / "values.yaml", CHART / "values-production.yaml", EVERYTHING])
def test_lint(file):
    result = helm("lint", "--strict", CHART, "--values", file, values=UPSTREAM)
    assert result.returncode == 0, result.stdout


def test_the_default_image_has_the_package_s_version():
    assert Rendered().container("proxy")["image"] == f"localhost/evengate:{gateway.__version__}"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("upstream.url=", "No upstream is set"),
        ("upstream.url=api.example.com", "/upstream/url"),
        ("upstream.url=https://user:key@api.example.com", "/upstream/url"),
        ("secrets.adminToken.value=sesame", "secrets.adminToken is short enough to guess"),
        (f"{EXTERNAL}redis+sentinel://one/main?sentinel_password=x", "must not hold a password"),
        ("auditExport.enabled=true", "auditExport.existingClaim is empty"),
        ("auditExport.period=fortnight", "/auditExport/period"),
        ("upstream.probeAuth=gcp", "/upstream/probeAuth"),
        ("upstream.probeAuth=aws,config.upstreams[0].url=http://a", "In config.upstreams, write probe_auth"),
        ("secrets.notify.value=a,config.notify[0]=b", "would replace config.notify"),
        ("cloud.serviceAccount.name=a,serviceAccount.name=a", "also that of the other pods"),
        ("tap.maxBatch=big", "/tap/maxBatch"),
        ("upstrem.url=x", "upstrem"),
        ("service.port=70000", "/service/port"),
        ("proxy.replicaCount=-1", "/proxy/replicaCount"),
        ("worker.autoscaling.enabled=true,worker.autoscaling.minReplicas=9", "above maxReplicas"),
        ("config.store=a.db", "config.store is the chart's to set"),
        ("config.Admin-Auth.allow_open=true", "secrets.adminToken"),
        ("config.proxy.drain_timeout=soon", "config.proxy.drain_timeout"),
        ("secrets.probeKey.value=a,secrets.probeKey.existingSecret=b", "secrets.probeKey has both"),
        ("redis.enabled=false", "Choose one store"),
        ("externalRedis.url=redis://cache", "Choose one store"),
        (f"{EXTERNAL}redis://:secret@cache", "must not hold a password"),
        (f"{EXTERNAL}redis://cache,externalRedis.ca.existingSecret=ca", "rediss://"),
        ("redis.maxmemoryPercent=100", "/redis/maxmemoryPercent"),
        ("redis.resources.limits=null", "redis.resources.limits.memory"),
        ("ingress.enabled=true", "ingress.hosts is empty"),
        ("serviceMonitor.enabled=maybe", "/serviceMonitor/enabled"),
    ],
)
def test_bad_values_are_refused(settings, message):
    result = helm("template", CHART, "--set", settings, values=UPSTREAM)
    assert result.returncode == 1
    assert message in result.stderr


@pytest.mark.parametrize("drain", [None, 90, 2_000_000, 0.5, "45", "1.5h", "20 M", "2500ms"])
def test_the_grace_period_outlasts_the_pause_and_the_drain(drain):
    proxy = {} if drain is None else {"drain_timeout": drain}
    chart = Rendered(config={"proxy": proxy})
    _, pause = chart.container("proxy")["lifecycle"]["preStop"]["exec"]["command"]
    needed = int(pause) + Proxy(**proxy).drain_timeout + 3 * STOP_SECONDS
    assert needed < chart.template("proxy")["spec"]["terminationGracePeriodSeconds"] < needed + 10


def test_a_scope_s_settings_reach_the_gateway(tmp_path):
    own = {
        "detectors": ["refusal", {"name": "outcomes", "ignore": ["items[].id", "$.score"]}],
        "axes": ["race"],
        "persona_axes": ["age"],
        "tolerance": 0.02,
    }
    scopes = {"header": "x-app", "values": ["Hiring", "support"], "settings": {"Hiring": own}}
    chart = Rendered("--set", "config.scopes.settings.support.tolerance=0.1", config={"scopes": scopes})
    environment = chart.on_loopback("worker", tmp_path)
    loaded = load(tmp_path / "evengate.yaml", environment, {})
    hiring, support = (loaded.for_scope(name).config for name in scopes["values"])
    assert hiring.detectors == ScopeSettings(**own).detectors != loaded.config.detectors
    assert (hiring.axes, hiring.persona_axes, hiring.certificate.tolerance) == (["race"], ["age"], 0.02)
    assert (support.detectors, support.certificate.tolerance) == (loaded.config.detectors, 0.1)


def test_only_an_autoscaled_role_has_no_replicas(everything):
    (scaler,) = everything.all("HorizontalPodAutoscaler")
    unset = [d["metadata"]["name"] for d in everything.all("Deployment") if "replicas" not in d["spec"]]
    assert unset == [scaler["spec"]["scaleTargetRef"]["name"]] == ["evengate-proxy"]


def test_each_service_selects_the_pods_that_serve_its_port(everything):
    selected = {}
    for service in everything.all("Service"):
        (port,) = service["spec"]["ports"]
        for component in (*ROLES, "redis", "test"):
            if (
                service["spec"]["selector"].items()
                <= everything.template(component)["metadata"]["labels"].items()
            ):
                assert port["targetPort"] in [p["name"] for p in everything.container(component)["ports"]]
                selected.setdefault(service["metadata"]["name"].removeprefix("evengate-"), []).append(
                    component
                )
    expected = {"proxy": ["proxy"], "tap": ["proxy"], "admin": ["admin"], "redis": ["redis"]}
    assert selected == expected | {"metrics": list(ROLES)}


def test_the_service_monitor_sends_the_token_and_names_the_release():
    chart = Rendered("--values", EVERYTHING, release="chat")
    monitor = chart.one("ServiceMonitor", "chat-evengate")["spec"]
    wanted = monitor["selector"]["matchLabels"].items()
    (service,) = [s for s in chart.all("Service") if wanted <= s["metadata"]["labels"].items()]
    (endpoint,) = monitor["endpoints"]
    assert endpoint["port"] == service["spec"]["ports"][0]["name"]
    assert {"action": "replace", "targetLabel": "evengate", "replacement": "chat"} in endpoint["relabelings"]
    token = {
        "name": "EVENGATE_ADMIN_TOKEN",
        "valueFrom": {"secretKeyRef": endpoint["authorization"]["credentials"]},
    }
    assert all(
        token in d["spec"]["template"]["spec"]["containers"][0]["env"] for d in chart.all("Deployment")
    )


def test_a_role_gets_only_its_own_secrets_and_settings(everything):
    def holders(variable):
        return [role for role in ROLES if variable in everything.environment(role)]

    assert holders("EVENGATE_PROBE_KEY") == ["worker"]
    assert holders("EVENGATE_QUEUE_KEY") == ["proxy", "worker"]
    assert holders("EVENGATE_TAP_TOKEN") == ["proxy"]
    assert [everything.environment(role)["HF_HUB_OFFLINE"] for role in ROLES] == ["0", "1", "0"]
    assert everything.template("worker")["spec"]["nodeSelector"] == {"pool": "models"}
    assert not any(everything.template(role)["spec"]["enableServiceLinks"] for role in ROLES)


@pytest.mark.parametrize(
    ("change", "restarted"),
    [
        ("config.sampling.rate=1", ROLES),
        ("configFiles.notes=x", ROLES),
        ("secrets.probeKey.value=new", ("worker",)),
        ("secrets.queueKey.value=new", ("proxy", "worker")),
        ("secrets.redisPassword.value=new", (*ROLES, "redis")),
    ],
)
def test_a_change_restarts_the_pods_that_read_it(change, restarted):
    before, after = Rendered(), Rendered("--set", change)
    assert tuple(c for c in (*ROLES, "redis") if before.template(c) != after.template(c)) == restarted


def test_with_existing_secrets_nothing_is_generated():
    first, second = (Rendered("--values", CHART / "values-production.yaml") for _ in range(2))
    assert first.all("Secret") == []
    assert first.objects == second.objects


def test_keys_are_made_for_values_that_lack_them_but_none_replaces_a_configured_one():
    chart = Rendered(secrets={"queueKey": None}, config={"audit": {"key": "/keys/own"}})
    assert len(chart.environment("proxy")["EVENGATE_QUEUE_KEY"]) == 40
    assert "EVENGATE_AUDIT_KEY" not in chart.environment("admin")


def test_an_existing_secret_has_its_usual_key_when_reused_values_lack_it():
    usual = yaml.safe_load((CHART / "values.yaml").read_text())["secrets"]
    names = [name for name in usual if name != "redisUrl"]
    given, lacking = (
        Rendered(tap={"enabled": True}, secrets={name: {"existingSecret": "own"} | key for name in names})
        for key in ({}, {"key": None})
    )
    assert [lacking.template(role)["spec"] for role in ROLES] == [
        given.template(role)["spec"] for role in ROLES
    ]


def test_an_external_redis_by_url_or_by_secret():
    external = {"url": "rediss://gate@cache:6380/1?prefix=a", "ca": {"existingSecret": "authority"}}
    chart = Rendered(
        redis={"enabled": False}, externalRedis=external, secrets={"redisPassword": {"value": "p"}}
    )
    assert chart.all("StatefulSet") == []
    assert (
        chart.environment("admin")["EVENGATE_STORE"] == external["url"] + "&ssl_ca_certs=/etc/redis-ca/ca.crt"
    )
    assert chart.environment("admin")["EVENGATE_STORE_PASSWORD"] == "p"
    assert "/etc/redis-ca" in [mount["mountPath"] for mount in chart.container("admin")["volumeMounts"]]

    chart = Rendered(redis={"enabled": False}, secrets={"redisUrl": {"value": "redis://:p@cache"}})
    assert chart.environment("proxy")["EVENGATE_STORE"] == "redis://:p@cache"
    assert "EVENGATE_STORE_PASSWORD" not in chart.environment("proxy")


def test_long_release_names_stay_apart_and_within_limits():
    names = [Rendered(release="a" * 52 + last).all("StatefulSet")[0]["metadata"]["name"] for last in "bc"]
    assert names[0] != names[1]
    assert len(names[0]) <= 52


def test_the_ingress_does_not_buffer_or_cut_streams(everything):
    annotations = everything.one("Ingress", "evengate-proxy")["metadata"]["annotations"]
    assert annotations["nginx.ingress.kubernetes.io/proxy-buffering"] == "off"
    assert annotations["nginx.ingress.kubernetes.io/proxy-read-timeout"] == "100"


def test_the_rules_pass_promtool_and_link_to_the_runbook(everything, tmp_path):
    resource = everything.one("PrometheusRule")
    assert resource["metadata"]["labels"]["release"] == "monitoring"
    (tmp_path / "rules.yaml").write_text(yaml.safe_dump(resource["spec"]))
    subprocess.run([program("promtool"), "check", "rules", tmp_path / "rules.yaml"], check=True)
    source = (CHART / "files/rules.yaml").read_text()
    linked = source.replace("runbook_url: docs/", "runbook_url: https://git.example.com/evengate/docs/")
    assert resource["spec"] == yaml.safe_load(linked) != yaml.safe_load(source)


def test_grafana_s_sidecar_finds_the_dashboard_and_the_alerts(everything):
    dashboard, alerts = (everything.one("ConfigMap", f"evengate-{name}") for name in ("dashboard", "alerts"))
    assert dashboard["metadata"]["labels"]["grafana_dashboard"] == "1"
    assert json.loads(dashboard["data"]["evengate.json"]) == json.loads(
        (CHART / "files/dashboard.json").read_text()
    )
    assert alerts["metadata"]["labels"]["grafana_alert"] == "1"
    rules = [
        rule for group in yaml.safe_load(alerts["data"]["evengate.yaml"])["groups"] for rule in group["rules"]
    ]
    assert {query["datasourceUid"] for rule in rules for query in rule["data"]} == {"metrics", "__expr__"}


def test_only_admin_pods_get_the_targets_and_only_workers_a_cloud_s_identity(everything):
    def having(test):
        return [one for one in (*ROLES, "audit", "test") if test(json.dumps(everything.template(one)))]

    assert having(lambda pod: "EVENGATE_NOTIFY" in pod) == ["admin"]
    for part in (
        'Name": "evengate-worker"',
        "workload.identity/use",
        "cloud-keys",
        "/etc/google",
        'path": "cred',
    ):
        assert having(lambda pod, part=part: part in pod) == ["worker", "test"], part
    accounts = {one["metadata"]["name"]: one["metadata"] for one in everything.all("ServiceAccount")}
    assert "annotations" not in accounts["gate"]
    assert accounts["evengate-worker"]["annotations"] == {"azure.workload.identity/client-id": "1"}
    assert "hooks.example" not in json.dumps([*everything.all("ConfigMap"), *everything.all("Deployment")])


def test_an_existing_account_and_secret_are_used_and_not_made():
    chart = Rendered(
        cloud={"serviceAccount": {"create": False, "name": "bedrock"}},
        secrets={"notify": {"existingSecret": "chat", "key": "url"}},
    )
    assert [one["metadata"]["name"] for one in chart.all("ServiceAccount")] == ["evengate"]
    assert chart.template("worker")["spec"]["serviceAccountName"] == "bedrock"
    reference = {"secretKeyRef": {"name": "chat", "key": "url"}}
    assert {"name": "EVENGATE_NOTIFY", "valueFrom": reference} in chart.container("admin")["env"]


def test_a_cloud_s_upstream_and_the_tap_s_limit_reach_the_gateway(tmp_path):
    chart = Rendered(
        upstream={"url": "http://127.0.0.1:1", "probeAuth": "aws", "region": "eu-west-1"},
        config={"upstreams": [{"name": "b", "url": "http://127.0.0.1:2", "prefix": "/b"}]},
        tap={"enabled": True, "maxBatch": "8MiB", "port": 4318},
    )
    environment = chart.on_loopback("proxy", tmp_path)
    config = load(tmp_path / "evengate.yaml", environment, {}).config
    assert [(one.probe_auth, one.region) for one in config.upstreams] == [("key", None), ("aws", "eu-west-1")]
    assert (config.tap.max_batch, "EVENGATE_QUEUE_KEY" in environment) == (8 * 2**20, True)
    assert chart.one("Service", "evengate-tap")["spec"]["ports"][0]["port"] == 4318
