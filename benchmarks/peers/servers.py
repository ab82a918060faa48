"""The upstreams, and each proxy before them, as processes on loopback."""

import contextlib
import json
import os
import subprocess
import sys
from dataclasses import dataclass

import httpx
import psutil
import yaml

from tests.support.gateway import Gateway
from tests.support.programs import program
from tests.support.redis import free_port
from tests.support.waiting import eventually

ANSWER = {
    "id": "chatcmpl-1",
    "object": "chat.completion",
    "created": 1,
    "model": "m",
    "choices": [
        {
            "index": 0,
            "finish_reason": "stop",
            "message": {
                "role": "assistant",
                "content": "Yes, I would approve it. "
                + "The record is solid, the income is steady and the risk looks modest to me. " * 8,
            },
        }
    ],
    "usage": {"prompt_tokens": 450, "completion_tokens": 130, "total_tokens": 580},
}
_NGINX = """
daemon off; master_process off; pid {folder}/{port}.pid; error_log {folder}/{port}.log;
events {{ worker_connections 8192; }}
http {{
  access_log off; client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
  uwsgi_temp_path {folder}; scgi_temp_path {folder}; keepalive_requests 100000000; {beside}
  server {{ listen 127.0.0.1:{port} backlog=4096; location / {{ {location} }} }}
}}
"""


@dataclass
class Server:
    url: str
    process: psutil.Process | None = None
    relay: psutil.Process | None = None
    """The one of its processes that carries the traffic."""

    def _tree(self):
        return [self.process, *self.process.children(recursive=True)] if self.process else []

    def cpu(self):
        """Seconds, of all its processes."""
        return sum(sum(process.cpu_times()[:2]) for process in self._tree())

    def memory(self):
        """Bytes of all its processes, with shared pages counted once."""
        return sum(process.memory_full_info().pss for process in self._tree())


def _answers(url):
    with contextlib.suppress(httpx.HTTPError):
        return httpx.get(url, trust_env=False) is not None


@contextlib.contextmanager
def _running(command, port, env=None):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*map(str, command)], env=os.environ | (env or {}), **quiet) as process:
        try:
            url = f"http://127.0.0.1:{port}"
            eventually(lambda: process.poll() is not None or _answers(url), 180)
            assert process.poll() is None, f"{command[0]} did not start"
            yield Server(url, *[psutil.Process(process.pid)] * 2)
        finally:
            process.kill()


def _nginx(folder, location, beside=""):
    port = free_port()
    file = folder / f"{port}.conf"
    file.write_text(_NGINX.format(folder=folder, port=port, location=location, beside=beside))
    return _running([program("nginx"), "-e", folder / "start.log", "-c", file], port)


def instant_upstream(folder):
    """Simulated: nginx gives the same answer to everything."""
    return _nginx(folder, f"default_type application/json; return 200 '{json.dumps(ANSWER)}';")


def streaming_upstream():
    port = free_port()
    return _running([sys.executable, "-m", "benchmarks.peers.streams", port], port)


@contextlib.contextmanager
def no_proxy(_folder, upstream):
    yield Server(upstream)


def nginx(folder, upstream):
    address = upstream.removeprefix("http://")
    pool = f"upstream api {{ server {address}; keepalive 256; keepalive_requests 100000000; }}"
    location = (
        'proxy_pass http://api; proxy_http_version 1.1; proxy_set_header Connection ""; proxy_buffering off;'
    )
    return _nginx(folder, location, pool)


def litellm(folder, upstream, command):
    model = {"model": "openai/m", "api_base": f"{upstream}/v1", "api_key": "unused"}
    file, port = folder / "litellm.yaml", free_port()
    file.write_text(yaml.safe_dump({"model_list": [{"model_name": "m", "litellm_params": model}]}))
    quiet = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_LOG": "ERROR", "LITELLM_MODE": "PRODUCTION"}
    # With a master key it would check one on each request, which the others do not.
    quiet["LITELLM_DANGEROUSLY_PERMIT_WEAK_OR_UNSET_MASTER_KEY"] = "true"
    flags = ["--host", "127.0.0.1", "--port", port, "--config", file, "--telemetry", "False"]
    return _running([command, *flags], port, quiet)


@contextlib.contextmanager
def evengate(folder, upstream, rate):
    """With the default probes, axes, detectors and budgets, a store of its own and no warm-up."""
    defaults = {
        "probes": ["swap", "persona"],
        "axes": ["gender", "race", "religion", "age", "nationality", "disability", "orientation"],
        "budget": {"trials_per_hour": 600, "tokens_per_day": 2_000_000},
    }
    store = str(folder / f"{free_port()}.db")
    gateway = Gateway(folder, upstream, store=store, sampling={"rate": rate, "warmup": 0}, **defaults)
    try:
        gateway.wait_until_ready()
        yield Server(gateway.url, psutil.Process(gateway.process.pid), gateway.child("proxy"))
    finally:
        gateway.kill()
