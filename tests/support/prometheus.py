"""A real Prometheus and a real Alertmanager, on loopback."""

import contextlib
import subprocess

import httpx
import psutil
import yaml

from tests.support.programs import program
from tests.support.waiting import eventually


class Server:
    def __init__(self, name, folder, config, *flags):
        file, log = folder / f"{name}.yaml", folder / f"{name}.log"
        file.write_text(yaml.safe_dump(config))
        command = [program(name), f"--config.file={file}", "--web.listen-address=127.0.0.1:0", *flags]
        with log.open("wb") as output:
            self._process = subprocess.Popen(command, stdout=output, stderr=output, cwd=folder)
        self._log, self._http = log, httpx.Client(timeout=30, trust_env=False)

    def __enter__(self):
        with contextlib.ExitStack() as unless_ready:
            unless_ready.push(self)
            self.address = eventually(self._listening)
            eventually(lambda: self._http.get(f"http://{self.address}/-/ready").is_success)
            unless_ready.pop_all()
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        self._http.close()
        print(self._log.read_text())

    def _listening(self):
        assert self._process.poll() is None, self._log.read_text()
        sockets = psutil.Process(self._process.pid).net_connections()
        return next((f"{s.laddr.ip}:{s.laddr.port}" for s in sockets if s.status == psutil.CONN_LISTEN), None)

    def get(self, path, **query):
        response = self._http.get(f"http://{self.address}{path}", params=query)
        assert response.is_success, response.text
        return response.json()


class Alertmanager(Server):
    def __init__(self, folder, config):
        flags = "--storage.path=alertmanager", "--cluster.listen-address="
        super().__init__("prometheus-alertmanager", folder, config, *flags)


class Prometheus(Server):
    """Scrapes and evaluates every second. ``targets`` maps an admin URL to its labels."""

    def __init__(self, folder, targets, rules, alertmanager):
        scraped = [
            {"targets": [url.removeprefix("http://")], "labels": labels} for url, labels in targets.items()
        ]
        config = {
            "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
            "scrape_configs": [{"job_name": "evengate", "static_configs": scraped}],
            "rule_files": [str(rules)],
            "alerting": {"alertmanagers": [{"static_configs": [{"targets": [alertmanager.address]}]}]},
        }
        # An alert that is sent before Alertmanager is discovered would otherwise wait for a minute.
        flags = "--storage.tsdb.path=prometheus", "--rules.alert.resend-delay=5s"
        super().__init__("prometheus", folder, config, *flags)

    def query(self, expression):
        """Each series' labels, with its value."""
        result = self.get("/api/v1/query", query=expression)["data"]["result"]
        return [(series["metric"], float(series["value"][1])) for series in result]

    def rule_health(self):
        groups = self.get("/api/v1/rules")["data"]["groups"]
        return {rule["health"] for group in groups for rule in group["rules"]}

    def label_values(self, selector, label):
        return self.get(f"/api/v1/label/{label}/values", **{"match[]": selector})["data"]
