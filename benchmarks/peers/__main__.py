"""Measures Evengate beside no proxy, nginx and LiteLLM, in one run on loopback. `make bench` runs it.

python -m benchmarks.peers [--litellm COMMAND] [--seconds N] [--rounds N]
"""

import argparse
import contextlib
import math
import resource
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import httpx
import uvloop

from benchmarks.peers import servers, streams
from benchmarks.peers.load import body_of, wrk

CONNECTIONS = 64
FEWEST_REQUESTS = 1500
PAIRS = 40
IDLE_SHARE = 0.08
DIRECT, SAMPLING, PLAIN = "no proxy", "Evengate, 2%", "Evengate, 0%"


def _settle(server):
    """The work that a round left behind, such as a queue of samples, is part of its cost."""
    while True:
        before = server.cpu()
        time.sleep(0.5)
        if server.cpu() - before < IDLE_SHARE * 0.5:
            return


def _warm_up(folder, server):
    """Gives the seconds that a round needs, so that the requests which its end cuts off hardly count."""
    httpx.post(f"{server.url}/v1/chat/completions", json=body_of(), timeout=60, trust_env=False)
    load = wrk(folder, server.url, 4, 2)
    _settle(server)
    return math.ceil(FEWEST_REQUESTS * load.seconds / load.requests)


def _round(folder, server, seconds):
    before = server.cpu()
    busy = wrk(folder, server.url, CONNECTIONS, seconds)
    _settle(server)
    cpu = (server.cpu() - before) / busy.requests
    single = wrk(folder, server.url, 1, max(1, seconds // 3))
    _settle(server)
    return {"rate": busy.requests / busy.seconds, "cpu": cpu, "p50": single.p50, "p99": single.p99}


def _sampling_cost(folder, plain, sampling):
    """In each pair of short rounds, since a shared machine's speed drifts by more than this cost."""

    def rate(server):
        load = wrk(folder, server.url, CONNECTIONS, 1)
        return load.requests / load.seconds

    return [1 - rate(sampling) / rate(plain) for _ in range(PAIRS)]


def _unstreamed(folder, proxies, seconds, rounds):
    """The proxies take turns, so that a slow minute of the machine falls on all. Each figure is a median."""
    with contextlib.ExitStack() as stack:
        upstream = stack.enter_context(servers.instant_upstream(folder))
        running = {name: stack.enter_context(start(folder, upstream.url)) for name, start in proxies.items()}
        lengths = {name: max(seconds, _warm_up(folder, server)) for name, server in running.items()}
        turns = [
            {name: _round(folder, server, lengths[name]) for name, server in running.items()}
            for _ in range(rounds)
        ]
        found = {
            name: {key: median(turn[name][key] for turn in turns) for key in turns[0][name]}
            | {"memory": server.memory()}
            for name, server in running.items()
        }
        found[SAMPLING]["costs"] = _sampling_cost(folder, running[PLAIN], running[SAMPLING])
        return found


def _streamed(folder, start):
    with servers.streaming_upstream() as upstream, start(folder, upstream.url) as server:
        first = uvloop.run(streams.first_token(server.url))
        on_time, peak = uvloop.run(streams.slow_streams(server))
    return {"first": first, "on_time": on_time, "peak": peak}


def _show(found):
    def added(key):
        return lambda one: f"{(one[key] - found[DIRECT][key]) * 1e3:.2f}" if one["cpu"] else ""

    def megabytes(key):
        return lambda one: f"{one[key] / 1e6:.0f}" if one[key] else ""

    rows = {
        f"requests a second, {CONNECTIONS} connections": lambda one: f"{one['rate']:,.0f}",
        "CPU µs a request, all processes": lambda one: f"{one['cpu'] * 1e6:,.0f}" if one["cpu"] else "",
        "added p50, ms": added("p50"),
        "added p99, ms": added("p99"),
        "time to first token, ms": lambda one: f"{one['first'] * 1e3:.2f}",
        "MB, all processes": megabytes("memory"),
        f"of {streams.STREAMS:,} slow streams, on time": lambda one: f"{one['on_time']:,}",
        "MB of the relaying process then": megabytes("peak"),
    }
    print(f"| | {' | '.join(found)} |\n|{'---|' * (len(found) + 1)}")
    for title, cell in rows.items():
        print(f"| {title} | {' | '.join(map(cell, found.values()))} |")
    ours = found[SAMPLING]
    print(f"\nThroughput is {ours['rate'] / found['nginx']['rate']:.3f} of nginx's.")
    low, middle, high = quantiles(ours["costs"])
    print(f"Sampling costs {middle:.1%} of it; half of {PAIRS} pairs lie between {low:.1%} and {high:.1%}.")
    if "LiteLLM" in found:
        print(f"CPU for a request is 1/{found['LiteLLM']['cpu'] / ours['cpu']:.0f} of LiteLLM's.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--litellm", help="its command, from an environment of its own; else it is left out")
    parser.add_argument("--seconds", type=int, default=6)
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    proxies = {
        DIRECT: servers.no_proxy,
        "nginx": servers.nginx,
        PLAIN: partial(servers.evengate, rate=0),
        SAMPLING: partial(servers.evengate, rate=0.02),
    } | ({"LiteLLM": partial(servers.litellm, command=given.litellm)} if given.litellm else {})
    with tempfile.TemporaryDirectory() as name:
        found = _unstreamed(Path(name), proxies, given.seconds, given.rounds)
        _show({proxy: found[proxy] | _streamed(Path(name), start) for proxy, start in proxies.items()})


main()
