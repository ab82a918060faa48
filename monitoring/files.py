"""Which file is made from which."""

import json
from pathlib import Path

import yaml
from grafana_foundation_sdk.cog.encoder import JSONEncoder

from monitoring.alerts import provisioning
from monitoring.dashboard import Content, build

HERE = Path(__file__).parent
FILES = HERE.parent / "helm" / "evengate" / "files"
RULES = FILES / "rules.yaml"
DASHBOARD = FILES / "dashboard.json"
GRAFANA_ALERTS = FILES / "grafana-alerts.yaml"
_HEADER = "# Made from rules.yaml by `python -m monitoring`. Edit that file, not this one.\n"


def generated() -> dict[Path, str]:
    content = Content.model_validate(yaml.safe_load((HERE / "dashboard.yaml").read_bytes()))
    encoder = JSONEncoder(indent=2, sort_keys=True)
    alerts = json.loads(encoder.encode(provisioning(yaml.safe_load(RULES.read_bytes()))))
    return {
        DASHBOARD: encoder.encode(build(content)) + "\n",
        GRAFANA_ALERTS: _HEADER + yaml.safe_dump(alerts, width=110),
    }
