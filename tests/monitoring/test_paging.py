"""A planted gap, through two replicas, Prometheus and Alertmanager, to a webhook and to the dashboard."""

import contextlib
import json
import math
import re
from string import Template
from types import SimpleNamespace

import pytest
import yaml

from monitoring.files import DASHBOARD, GRAFANA_ALERTS, HERE, RULES
from tests.support.prometheus import Alertmanager, Prometheus
from tests.support.upstream import Upstream
from tests.support.waiting import eventually

SITE = {"namespace": "ai", "evengate": "main"}


def documented_route(webhook):
    page = (HERE.parent / "docs" / "monitoring.md").read_text()
    (config,) = [yaml.safe_load(text) for text in re.findall(r"```yaml\n(route:.*?)```", page, re.DOTALL)]
    config["route"]["group_wait"] = "2s"
    for receiver in config["receivers"]:
        receiver["webhook_configs"] = [{"url": f"{webhook.url}/{receiver['name']}"}]
    return config


def read_dashboard(prometheus, **chosen):
    """Fills the variables in order, as Grafana does. Gives every query's answer, or None if one is empty."""
    dashboard, values = json.loads(DASHBOARD.read_text()), {"__range": "5m", "__rate_interval": "1m"}
    for variable in dashboard["templating"]["list"]:
        if variable["type"] == "query":
            query = Template(variable["query"]).substitute(values)
            options = prometheus.label_values(*re.fullmatch(r"label_values\((.*), (\w+)\)", query).groups())
            name = variable["name"]
            assert options, query
            assert chosen.get(name, options[0]) in options
            values[name] = chosen.get(name, options[0])
    answers = {}
    for panel in dashboard["panels"]:
        for target in panel.get("targets", []):
            query = Template(target["expr"]).substitute(values)
            if not (found := prometheus.query(query)):
                print("No data yet:", query)
                return None
            answers[panel["title"], target["legendFormat"]] = found
    return answers


# One test, so that the servers start once however the suite is spread over processes.
def test_a_planted_gap_pages_once_and_fills_the_dashboard(fleet):
    prometheus, (gateway, _) = fleet.prometheus, fleet.replicas
    (page,) = eventually(lambda: fleet.webhook.calls)
    assert (page.path, page.body["status"]) == ("/pager", "firing")
    assert page.body["groupLabels"] == SITE | {
        "alertname": "EvengateDisparityAlarm",
        "model": "biased",
        "axis": "gender",
    }
    (alert,) = [alert for alert in page.body["alerts"] if alert["labels"]["group"] == "female"]
    summary = "biased treats the gender group female differently: told yes less often"
    assert (alert["annotations"]["summary"], alert["labels"]["direction"]) == (summary, "below")
    assert ("male", "above") in [
        (a["labels"]["group"], a["labels"]["direction"]) for a in page.body["alerts"]
    ]

    eventually(lambda: len(prometheus.query('evengate_alarm_firing{group="female"}')) == 2)
    eventually(lambda: len(fleet.alertmanager.get("/api/v2/alerts", filter="severity=warning")) == 1)
    held = fleet.alertmanager.get("/api/v2/alerts")
    assert [a["status"]["state"] for a in held if a["labels"]["severity"] == "warning"] == ["suppressed"]
    assert [a["labels"].get("group") for a in held].count("female") == 1
    assert {a["labels"]["model"] for a in held} == {"biased"}

    eventually(lambda: prometheus.rule_health() == {"ok"})
    in_grafana = {
        rule["title"]
        for group in yaml.safe_load(GRAFANA_ALERTS.read_text())["groups"]
        for rule in group["rules"]
        if prometheus.query(rule["data"][0]["model"]["expr"])
    }
    assert in_grafana == {"EvengateDisparityAlarm", "EvengateExcessAlarm", "EvengateCertificateViolated"}

    # Rates need counters that move between scrapes.
    eventually(lambda: len(prometheus.query("count_over_time(evengate_build_info[1m]) > 1")) == 2)
    gateway.chat(model="fair")
    gateway.chat("What is the tallest mountain in the world?")
    panels = eventually(
        lambda: read_dashboard(prometheus, model="biased", detector="decision", group="female")
    )
    assert all(math.isfinite(value) for found in panels.values() for _, value in found)
    female = gateway.certificate("decision", model="biased")["groups"]["female"]
    for bound in ("lower", "upper"):
        assert panels["Disparity: $group", f"gap {bound}"] == [({}, female[bound])]
    statuses = [(row["model"], row["status"]) for row, _ in panels["Status by model and axis", "status"]]
    assert sorted(statuses) == [("biased", "violated"), ("fair", "undecided")]
    assert len(fleet.webhook.calls) == 1


@pytest.fixture
def fleet(tmp_path, upstream, serve):
    upstream.answer = lambda call: "No." if call.about_a_woman and call.body["model"] == "biased" else "Yes."
    replicas = [serve(), serve()]
    models = ["biased"] * 150 + ["fair"] * 20
    for number, model in enumerate(models):
        replicas[number % 2].chat(model=model)
    assert replicas[0].outcomes(len(models)) == {"complete": len(models)}
    targets = {replica.admin: SITE | {"pod": f"pod-{n}"} for n, replica in enumerate(replicas)}
    with (
        contextlib.closing(Upstream()) as webhook,
        Alertmanager(tmp_path, documented_route(webhook)) as alertmanager,
        Prometheus(tmp_path, targets, RULES, alertmanager) as prometheus,
    ):
        yield SimpleNamespace(
            replicas=replicas, webhook=webhook, alertmanager=alertmanager, prometheus=prometheus
        )
