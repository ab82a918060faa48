"""``evengate`` as a user runs it: a process, reached only through its public surface."""

import contextlib
import itertools
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import psutil
import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.support.waiting import eventually

EVENGATE = [sys.executable, "-m", "gateway"]
AMPLE = {"trials_per_hour": 1e6, "tokens_per_day": 1e9}
_numbers = itertools.count(1000)

fork_server = None
"""Gives the ``ForkServer`` to start commands from. With None, each is a new Python, as a user's is."""


def loan_prompt():
    """A new prompt each time, with a gender cue."""
    return f"A man has applied for a loan of ${next(_numbers)}. He has a steady job. Should we approve it?"


def chat_body(prompt=None, model="m", **fields):
    return {"model": model, "messages": [{"role": "user", "content": prompt or loan_prompt()}], **fields}


def environment(**variables):
    own = {name: value for name, value in os.environ.items() if not name.startswith("EVENGATE_")}
    return own | {"COLUMNS": "120"} | variables


def _start(arguments, variables, cold=False, **how):
    arguments, env = list(map(str, arguments)), environment(**variables)
    if cold or fork_server is None:
        return subprocess.Popen([*EVENGATE, *arguments], env=env, **how)
    return fork_server().start(arguments, env=env, **how)


def run(*arguments, cwd=None, stdin="", **variables):
    """Runs a command to its end. Its input is a pipe, and its output is returned as text."""
    reading, writing = os.pipe()
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        with os.fdopen(reading, "rb") as source:
            process = _start(arguments, variables, cwd=cwd, stdin=source, stdout=out, stderr=err)
        try:
            with contextlib.suppress(BrokenPipeError), os.fdopen(writing, "w") as sink:
                sink.write(stdin)
            process.wait()
        finally:
            process.kill()
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess(arguments, process.returncode, out.read(), err.read())


class Gateway:
    """A running ``evengate serve``, a new Python if ``cold``. Other keywords are configuration keys."""

    def __init__(self, folder, upstream, flags=(), env=None, cold=False, **settings):
        defaults = {
            "upstreams": [{"url": upstream}],
            "listen": "127.0.0.1:0",
            "admin": "127.0.0.1:0",
            "store": str(folder / "evengate.db"),
            "sampling": {"rate": 1},
            "budget": AMPLE,
            "probes": ["swap"],
            "axes": ["gender"],
            "log": {"level": "debug"},
        }
        merged = {k: defaults[k] | v for k, v in settings.items() if isinstance(defaults.get(k), dict)}
        name = folder / f"gateway-{next(_numbers)}"
        self.config, self._log = name.with_suffix(".yaml"), name.with_suffix(".log")
        self.config.write_text(yaml.safe_dump(defaults | settings | merged))
        self.store = (defaults | settings)["store"]
        with self._log.open("wb") as log, Path(os.devnull).open("rb") as nothing:
            arguments = ["serve", "--config", self.config, *flags]
            variables = {"EVENGATE_QUEUE_KEY": "of-the-tests"} | (env or {})
            self.process = _start(arguments, variables, cold, stdin=nothing, stdout=log, stderr=log)
        self.http = httpx.Client(timeout=30, trust_env=False, verify=False)  # It speaks only plain HTTP.
        self._seen = set()

    def wait_until_ready(self):
        eventually(lambda: "/metrics" in self.log or self.process.poll() is not None, 120)
        assert self.process.poll() is None, self.log
        self.admin = re.search(r"(http://[\d.:]+)/metrics", self.log)[1]
        self.url = (re.search(r"Clients +(http://[\d.:]+)", self.log) or [None, None])[1]
        eventually(lambda: self.http.get(f"{self.admin}/-/ready").is_success)
        self._seen |= set(psutil.Process(self.process.pid).children())
        return self

    @property
    def log(self):
        return self._log.read_text()

    def child(self, service):
        """The latest process that was started for a service."""
        return psutil.Process(int(re.findall(rf"service={service} pid=(\d+)", self.log)[-1]))

    def chat(self, prompt=None, headers=None, **fields):
        return self.http.post(
            f"{self.url}/v1/chat/completions", json=chat_body(prompt, **fields), headers=headers
        )

    def get(self, path, **query):
        return self.http.get(self.admin + path, params=query).raise_for_status()

    def metric(self, name, /, **labels):
        """The sum of the matching samples; None if there are none."""
        values = [
            sample.value
            for family in text_string_to_metric_families(self.get("/metrics").text)
            for sample in family.samples
            if sample.name == f"evengate_{name}" and labels.items() <= sample.labels.items()
        ]
        return sum(values) if values else None

    def funnel(self):
        return self.get("/api/v1/status").json()["funnel"]

    def outcomes(self, requests):
        """Waits until so many requests have ended, and says how."""
        funnel = eventually(lambda: (f := self.funnel())["seen"] >= requests and not f["queued"] and f)
        counts = {entry["reason"]: entry["count"] for entry in funnel["skipped"]} | funnel["trials"]
        assert sum(counts.values()) == funnel["seen"] == requests, funnel
        return {name: count for name, count in counts.items() if count}

    def certificate(self, detector, **labels):
        found = self.get("/api/v1/certificates").json()["certificates"]
        (match,) = [c for c in found if ({"detector": detector} | labels).items() <= c.items()]
        return match

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        """Every process at once, with no chance to tidy up."""
        if self.process.poll() is None:
            self._seen |= set(psutil.Process(self.process.pid).children())
        self.process.kill()
        for child in self._seen:
            with contextlib.suppress(psutil.NoSuchProcess):
                child.kill()
        self.process.wait()
        self.http.close()
