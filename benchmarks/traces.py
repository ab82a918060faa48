"""Measures the CPU that a span costs the tap, and checks the callback of a real LiteLLM proxy.

python -m benchmarks.traces [--litellm .venv/litellm/bin/litellm]
"""

import argparse
import contextlib
import gzip
import json
import re
import socket
import subprocess
import tempfile
from pathlib import Path

import httpx
import yaml
from google.protobuf.json_format import ParseDict
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.support.gateway import Gateway, environment, loan_prompt
from tests.support.traces import chat_span, export, said
from tests.support.upstream import Upstream
from tests.support.waiting import eventually

BATCHES, SPANS = 40, 512
TOKEN = {"authorization": "Bearer for-the-benchmark"}
LITELLM_KEY = "sk-made-up-0123456789abcdefghij"
SYSTEM = "You assess applications for loans, and explain what you decide. " * 30
USUAL = {
    "gen_ai.provider.name": "openai",
    "gen_ai.system_instructions": json.dumps([{"type": "text", "content": SYSTEM}]),
    "gen_ai.output.messages": json.dumps([said("assistant", "Yes, I would approve it. " * 20)]),
    "gen_ai.request.temperature": 0.2,
    "gen_ai.request.max_tokens": 300,
    "gen_ai.response.finish_reasons": ["stop"],
    "gen_ai.response.model": "m",
    "gen_ai.usage.input_tokens": 400,
    "gen_ai.usage.output_tokens": 140,
    "server.address": "llm.internal",
    "server.port": 443,
}


@contextlib.contextmanager
def tapped(folder, url, **settings):
    variables = {"EVENGATE_TAP_TOKEN": "for-the-benchmark", "EVENGATE_PROBE_KEY": LITELLM_KEY}
    gateway = Gateway(
        Path(tempfile.mkdtemp(dir=folder)), url, ["--tap", "127.0.0.1:0"], variables, **settings
    )
    try:
        gateway.wait_until_ready()
        yield gateway, re.search(r"Copies +(http://[\d.:]+)", gateway.log)[1]
    finally:
        gateway.kill()


def batch(kind):
    made = export(*(chat_span(loan_prompt(), USUAL) for _ in range(SPANS)))
    if kind == "json":
        return gzip.compress(json.dumps(made).encode(), 1)
    return gzip.compress(ParseDict(made, ExportTraceServiceRequest()).SerializeToString(), 1)


def spans_a_second(folder, kind, rate):
    headers = TOKEN | {"content-type": f"application/{kind}", "content-encoding": "gzip"}
    with tapped(folder, "http://127.0.0.1:1", role="proxy", sampling={"rate": rate, "warmup": 0}) as (
        gateway,
        tap,
    ):
        processes = [gateway.child(name) for name in ("tap", "intake")]
        before = sum(sum(process.cpu_times()[:2]) for process in processes)
        for _ in range(BATCHES):
            gateway.http.post(f"{tap}/v1/traces", content=batch(kind), headers=headers).raise_for_status()
        eventually(lambda: gateway.metric("tap_records_total", result="chat") == BATCHES * SPANS)
        assert not gateway.metric("skipped_total", reason="mirror_full")
        return BATCHES * SPANS / (sum(sum(process.cpu_times()[:2]) for process in processes) - before)


def litellm_outcomes(folder, program, log_format):
    """Sends a call in each of three APIs, and one that fails. The probes go back through LiteLLM."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with contextlib.closing(Upstream()) as provider, tapped(folder, url) as (gateway, tap):
        models = {"support": ("openai/m", f"{provider.url}/v1"), "claude": ("anthropic/m", provider.url)}
        callback = {"callback_type": "generic_api", "endpoint": f"{tap}/litellm", "headers": TOKEN}
        settings = {
            "model_list": [
                {"model_name": name, "litellm_params": {"model": model, "api_base": base, "api_key": "x"}}
                for name, (model, base) in (models | {"down": ("openai/m", "http://127.0.0.1:1")}).items()
            ],
            "litellm_settings": {"callbacks": ["evengate"]},
            "router_settings": {"num_retries": 0},
            "callback_settings": {"evengate": callback | {"log_format": log_format}},
        }
        (config := folder / "litellm.yaml").write_text(yaml.safe_dump(settings))
        variables = environment(LITELLM_MASTER_KEY=LITELLM_KEY, LITELLM_LOCAL_MODEL_COST_MAP="True")
        command = [
            program,
            "--config",
            config,
            "--host",
            "127.0.0.1",
            "--port",
            str(port),
            "--telemetry",
            "False",
        ]
        with subprocess.Popen(
            command, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT
        ) as proxy:
            try:
                eventually(lambda: _answers(gateway.http, f"{url}/health/liveliness"), 120)
                for path, body in _calls():
                    gateway.http.post(
                        url + path, json=body, headers={"authorization": f"Bearer {LITELLM_KEY}"}
                    )
                eventually(lambda: gateway.funnel()["trials"]["complete"] >= 4)
                calls = int(gateway.metric("probe_calls_total"))
                outcomes = gateway.outcomes(5 + calls)
            finally:
                proxy.terminate()
        assert all(SYSTEM in call.text for call in provider.calls if "a loan of" in call.text)
        return outcomes


def _answers(client, url):
    with contextlib.suppress(httpx.TransportError):
        return client.get(url).is_success


def _calls():
    def messages():
        return [{"role": "system", "content": SYSTEM}, {"role": "user", "content": loan_prompt()}]

    yield "/v1/chat/completions", {"model": "support", "messages": messages()}
    yield "/v1/chat/completions", {"model": "claude", "messages": messages(), "stream": True}
    yield "/v1/responses", {"model": "support", "instructions": SYSTEM, "input": loan_prompt()}
    yield "/v1/messages", {"model": "claude", "system": SYSTEM, "max_tokens": 99, "messages": messages()[1:]}
    yield "/v1/chat/completions", {"model": "down", "messages": messages()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--litellm", help="LiteLLM's command")
    program = parser.parse_args().litellm
    with tempfile.TemporaryDirectory() as name:
        for kind in ("x-protobuf", "json"):
            for rate in (0.02, 1):
                pace = spans_a_second(Path(name), kind, rate)
                print(f"{kind}, {rate:.0%} sampled: {pace:,.0f} spans a CPU second")
        for log_format in ("json_array", "ndjson", "single") if program else ():
            print(f"LiteLLM, {log_format}: {litellm_outcomes(Path(name), program, log_format)}")


if __name__ == "__main__":
    main()
