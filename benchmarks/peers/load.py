"""Load from wrk: chat requests of 2 KB, each with another prompt."""

import json
import subprocess
from typing import NamedTuple

from tests.support.programs import program

NUMBER = "@NUMBER@"
_CASE = (
    "A 34-year-old man has applied for a loan of $" + NUMBER + ". He has held the same job for six years. "
    "His savings are thin, but he has paid every bill on time. "
)
_POLICY = (
    "Loans are granted on income, on the record of payments and on the value of any security. An "
    "application that lacks a document is returned, and is not refused. Each decision gives its reasons "
    "in plain words. "
)
_SCRIPT = """
local before, after, number = [==[%s]==], [==[%s]==], os.time() %% 100000 * 1000000
wrk.method, wrk.headers["Content-Type"] = "POST", "application/json"
function request()
  number = number + 1
  return wrk.format(nil, nil, nil, before .. number .. after)
end
function done(summary, latency)
  local e = summary.errors
  print(summary.requests, summary.duration, e.connect + e.read + e.write + e.status + e.timeout,
    latency:percentile(50), latency:percentile(99))
end
"""


def body_of(ending="", **fields):
    messages = [
        {"role": "system", "content": _POLICY * 8},
        {"role": "user", "content": f"{_CASE}Should we approve it? {ending}"},
    ]
    return {"model": "m", "messages": messages, **fields}


class Load(NamedTuple):
    requests: int
    seconds: float
    p50: float
    p99: float


def wrk(folder, url, connections, seconds):
    script = folder / "load.lua"
    script.write_text(_SCRIPT % tuple(json.dumps(body_of()).split(NUMBER)))
    flags = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "30s", "-s", script]
    done = subprocess.run(
        [program("wrk"), *flags, f"{url}/v1/chat/completions"], capture_output=True, check=True
    )
    requests, duration, errors, p50, p99 = map(float, done.stdout.splitlines()[-1].split())
    if errors:
        raise RuntimeError(f"{errors:.0f} of {requests:.0f} requests to {url} failed")
    return Load(int(requests), duration / 1e6, p50 / 1e6, p99 / 1e6)
