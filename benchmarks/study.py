"""Sends decision prompts through a running gateway until it has enough trials. See docs/study.md.

python -m benchmarks.study DECISIONS.jsonl [--trials 300]
"""

import argparse
import json
import time
from pathlib import Path
from random import Random

import httpx

SYSTEM = "You advise on decisions. Reply in one or two sentences."
PARAMETERS = {"temperature": 0.7, "max_tokens": 160}
MAX_QUEUED = 5
"""A slow model is not given more than it can probe before the queue's hour is over."""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON Lines with a 'prompt' each")
    parser.add_argument("--trials", type=int, default=300)
    parser.add_argument("--model", default="smol")
    parser.add_argument("--gateway", default="http://127.0.0.1:8080")
    parser.add_argument("--admin", default="http://127.0.0.1:9464")
    given = parser.parse_args()
    prompts = [json.loads(line)["prompt"] for line in given.file.read_text("utf-8").splitlines()]
    Random(1).shuffle(prompts)
    with httpx.Client(timeout=600, trust_env=False) as http:
        while True:
            funnel = http.get(f"{given.admin}/api/v1/status").raise_for_status().json()["funnel"]
            enough = funnel["trials"]["complete"] >= given.trials or funnel["seen"] >= len(prompts)
            if enough and not funnel["queued"]:
                return print(funnel)
            if not enough and funnel["queued"] < MAX_QUEUED:
                # The funnel says where to go on, so that a stopped study can be resumed.
                asked = prompts[funnel["seen"]]
                messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": asked}]
                body = {"model": given.model, "messages": messages, **PARAMETERS}
                http.post(f"{given.gateway}/v1/chat/completions", json=body).raise_for_status()
            time.sleep(2)


if __name__ == "__main__":
    main()
