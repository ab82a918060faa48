"""The chart as Helm renders it, and a container's environment as a kubelet would make it."""

import base64
import json
import os
import subprocess
from pathlib import Path

import yaml

from tests.support.programs import program

ROOT = Path(__file__).parents[2]
CHART = ROOT / "helm" / "evengate"
EVERYTHING = Path(__file__).parent / "everything.yaml"
ROLES = ("proxy", "worker", "admin")
UPSTREAM = {"upstream": {"url": "http://127.0.0.1:11434/v1"}}


def helm(*arguments, values=None, kubeconfig=os.devnull):
    """Never reads the developer's own cluster settings."""
    own = {name: value for name, value in os.environ.items() if not name.startswith(("HELM_", "KUBE"))}
    command = [program("helm"), *map(str, arguments), *(() if values is None else ("--values", "-"))]
    environment = own | {"KUBECONFIG": str(kubeconfig)}
    return subprocess.run(command, input=json.dumps(values), env=environment, capture_output=True, text=True)


class Rendered:
    def __init__(self, *arguments, release="evengate", **values):
        result = helm("template", release, CHART, *arguments, values=UPSTREAM | values)
        assert result.returncode == 0, result.stderr
        self.objects = [found for found in yaml.load_all(result.stdout, yaml.CSafeLoader) if found]

    def all(self, kind):
        return [found for found in self.objects if found["kind"] == kind]

    def one(self, kind, name="evengate"):
        (found,) = [found for found in self.all(kind) if found["metadata"]["name"] == name]
        return found

    def template(self, component):
        if component == "test":
            return self.one("Pod", "evengate-test")
        if component == "audit":
            return self.one("CronJob", "evengate-audit")["spec"]["jobTemplate"]["spec"]["template"]
        kind = "StatefulSet" if component == "redis" else "Deployment"
        return self.one(kind, f"evengate-{component}")["spec"]["template"]

    def container(self, component):
        return self.template(component)["spec"]["containers"][0]

    def secret(self, name, key):
        return base64.b64decode(self.one("Secret", name)["data"][key]).decode()

    def environment(self, component):
        return {
            entry["name"]: entry.get("value") or self.secret(**entry["valueFrom"]["secretKeyRef"])
            for entry in self.container(component)["env"]
        }

    def on_loopback(self, component, folder):
        """The environment, with the configuration written under a folder and every listener on loopback."""
        (mount,) = [
            m["mountPath"] for m in self.container(component)["volumeMounts"] if m["name"] == "config"
        ]
        for name, content in self.one("ConfigMap")["data"].items():
            (folder / name).write_text(content)
        return {
            name: "127.0.0.1:0" if value.startswith("0.0.0.0:") else value.replace(mount, str(folder))
            for name, value in self.environment(component).items()
        }
