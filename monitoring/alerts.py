"""Turns Prometheus rules into Grafana's alert provisioning."""

from typing import Any

from grafana_foundation_sdk.builders import alerting, expr, prometheus
from grafana_foundation_sdk.models.alerting import RelativeTimeRange

DATA_SOURCE = "prometheus"
_EXPRESSIONS = "__expr__"
# Prometheus fires on every series that a query returns, and Grafana only on a value other than 0.
_RETURNED = "is_number($A) || is_nan($A) || is_inf($A)"
# The SDK writes a rule for the HTTP API. A file gives these for the whole group.
_OF_THE_GROUP = ("folderUID", "orgID", "ruleGroup")


def _rule(rule: dict[str, Any]) -> dict[str, object]:
    query = (
        alerting.Query("A")
        .datasource_uid(DATA_SOURCE)
        .relative_time_range(RelativeTimeRange(from_val=600, to=0))
        .model(prometheus.Dataquery().ref_id("A").expr(" ".join(rule["expr"].split())).instant())
    )
    condition = (
        alerting.Query("B")
        .datasource_uid(_EXPRESSIONS)
        .relative_time_range(RelativeTimeRange(from_val=0, to=0))
        .model(expr.TypeMath().ref_id("B").expression(_RETURNED))
    )
    built = (
        alerting.Rule(rule["alert"])
        .uid(rule["alert"])
        .queries([query, condition])
        .condition("B")
        .for_val(rule.get("for", "0s"))
        .no_data_state("OK")
        .exec_err_state("Error")
        .labels(rule["labels"])
        .annotations(rule["annotations"])
        .build()
    )
    return {key: value for key, value in built.to_json().items() if key not in _OF_THE_GROUP}


def provisioning(rules: dict[str, Any]) -> dict[str, object]:
    shared = {"orgId": 1, "folder": "Evengate", "interval": "1m"}
    groups = [
        {**shared, "name": group["name"], "rules": [_rule(rule) for rule in group["rules"]]}
        for group in rules["groups"]
    ]
    return {"apiVersion": 1, "groups": groups}
