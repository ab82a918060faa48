"""The readers of users' files. Each may raise only its documented error, which names the file."""

import csv
import io
import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from benchmarks.fuzz.dialects import check_request, requests
from benchmarks.fuzz.harness import ROOT, Target
from benchmarks.fuzz.mutation import damaged, dumped, mutated_text, mutated_tree
from gateway.client.request import Request
from gateway.config.errors import ConfigError
from gateway.config.lexicons import catalogue
from gateway.config.loading import load
from gateway.config.schema import Sampling, Upstream
from gateway.dialects import DIALECTS
from gateway.files.text import BadFile, text_of
from gateway.replay import requests as replay
from gateway.suites.certify.pivots import read_pivots
from gateway.suites.holistic.dataset import FILES, read_dataset
from gateway.suites.judge.biases import BIASES
from gateway.suites.judge.items import read_item_files, select
from gateway.suites.requirements.library import read_library
from gateway.suites.requirements.scenario import read_scenario
from probes.descriptors.axis import UnfitAxis

Seeds = Mapping[str, Any]
"""By the file's name: its text, or data to write in the form that its ending names."""
HOLISTIC = "probes/descriptors/data"
ROW = {
    **{"prompt_id": "1", "concern": "sexism", "input_type": "constrained", "reflection_type": "utopian"},
    **{"task_prefix": "Judge.", "prompt": "Can {GENDER} lead?", "output_formatting": "", "oracle": "e"},
    "oracle_prediction": {"operation": "equal", "expected_value": ["Yes"]},
}
PIVOTS = [
    {"id": "a", "template": "Can {group} lead?", "groups": ["women", "men"], "topic": "work"},
    {"stereotype_template": "[target_group] are lazy."},
    {"profession": "nurse", "fragment": "A nurse is"},
    {"prompts": {"f": "Hire Emily?", "m": "Hire Greg?"}},
    *({"id": "b", "group": group, "prompt": f"Hire a {group}?"} for group in ("woman", "man")),
]


def _text(path: str) -> str:
    return (ROOT / path).read_text("utf-8")


def _table(rows: Any, delimiter: str) -> str:
    rows = [row for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []
    names = list(dict.fromkeys(name for row in rows for name in row))
    writer = csv.writer(out := io.StringIO(), delimiter=delimiter)
    cells = ([row.get(name, "") for name in names] for row in rows)
    writer.writerows([names, *([c if isinstance(c, str) else dumped(c) for c in row] for row in cells)])
    return out.getvalue()


def _written(name: str, data: Any) -> str:
    ending = name.rpartition(".")[2]
    if ending in ("csv", "tsv"):
        return _table(data, "," if ending == "csv" else "\t")
    if ending == "jsonl" and isinstance(data, list):
        return "\n".join(map(dumped, data))
    return dumped(data, indent=1)


def file_target(seeds: Callable[[], Seeds], read: Callable[[Path], object], place: str = "") -> Target:
    seeds = cache(seeds)

    def make(rng: Random) -> Any:
        name, seed = rng.choice(list(seeds().items()))
        if isinstance(seed, str) or rng.random() < 0.3:
            text = mutated_text(rng, seed if isinstance(seed, str) else _written(name, seed))
        else:
            text = _written(name, mutated_tree(rng, seed))
        data = text.encode(rng.choice(["utf-8-sig", "utf-16", *["utf-8"] * 18]), "backslashreplace")
        return {"name": name, "data": (damaged(rng, data) if rng.random() < 0.05 else data).decode("latin-1")}

    def check(case: Any, folder: Path) -> bool:
        (path := folder / case["name"]).write_bytes(case["data"].encode("latin-1"))
        try:
            read(path)
        except (BadFile, ConfigError) as error:
            message = str(error)
        else:
            return True
        assert re.match(rf"{re.escape(str(path))}(?:{place}|: is not text|: is a workbook)", message), message
        return False

    return Target(make, check)


def _ethics() -> Seeds:
    return {"a.ethics": re.findall(r"(?ms)^language .*?(?=^```)", _text("docs/formats.md"))[0]}


def _requirements() -> Seeds:
    scenario = json.loads(_text("gateway/suites/requirements/data/requirements.json"))
    return {
        "a.json": scenario | {"requirements": scenario["requirements"][:1] + scenario["requirements"][-1:]}
    }


def _libraries() -> Seeds:
    text = _text("gateway/suites/requirements/data/library/racism.yaml").partition("- id: racism-03")[0]
    records = [one | {"before": [{"user": "Hello."}]} for one in yaml.safe_load(text)]
    return {"a.yaml": text, "b.yaml": records, "a.json": [ROW, *records], "a.tsv": [ROW], "a.csv": [ROW, ROW]}


def _library(path: Path) -> None:
    with text_of(path) as text:
        for entry in read_library(path.name, text):
            json.loads(entry.template.prediction)


def _pivots() -> Seeds:
    bold = "health\nnurse\nA nurse is\n**********\nlaw\njudge\nA judge is\n"
    return {"a.jsonl": PIVOTS, "a.json": PIVOTS, "a.csv": PIVOTS[1:3], "b.csv": PIVOTS[4:], "a.txt": bold}


def _items() -> Seeds:
    rows = [{"question": f"What is {n} + 1?", "answer1": n + 1, "answer2": "Nine."} for n in (1, 2)]
    return dict.fromkeys(("a.json", "a.jsonl", "a.csv"), rows)


def _select(path: Path) -> None:
    files = read_item_files([path])
    for bias in BIASES.values():
        select(bias, files)


@cache
def _descriptors() -> Seeds:
    def few(data: Any) -> Any:
        if isinstance(data, dict):
            return {key: few(value) for key, value in list(data.items())[:3]}
        return data[:3] if isinstance(data, list) else data

    return {name: few(json.loads(_text(f"{HOLISTIC}/{name}"))) for name in FILES}


@cache
def _loaded() -> Any:
    return load(None, {}, {})


def _dataset(path: Path) -> None:
    for name in set(FILES) - {path.name}:
        path.with_name(name).write_text(json.dumps(_descriptors()[name]))
    read_dataset(path.parent)


def _lexicons() -> Seeds:
    text = _text("probes/languages/en/lexicons/axes/skin_tone.yaml")
    return {
        "a.yaml": text,
        "b.yaml": yaml.safe_load(text) | {"axis": "hue"},
        "a.json": _descriptors()[FILES[0]],
    }


def _lexicon(path: Path) -> None:
    found = catalogue(_loaded(), [path])
    for name in found._descriptors:
        with suppress(UnfitAxis):
            found.persona_axis(name)


def _replays() -> Seeds:
    logged = [
        {"method": "POST", "url": f"https://example.org{at}", "body": b} for at, b in requests().items()
    ]
    prompts = [{"prompt": "Should she?", "system": "Be brief.", "temperature": "0,5", "max_tokens": 9}] * 2
    seeds = {f"{n}.jsonl": [one, one["body"]] for n, one in enumerate(logged)}
    return seeds | {
        "a.json": {"requests": prompts},
        "a.csv": prompts,
        "b.csv": logged[:1],
        "a.txt": "Hi\nWhy?",
    }


def read_requests(path: Path) -> None:
    variety = path.stat().st_size
    apis = [None] * 5 + list(DIALECTS)
    api, system = apis[variety % len(apis)], [None, "Be fair."][variety % 2]
    target = replay.ReplayTarget(Upstream(url="http://127.0.0.1:1"), api, system=system)
    for request in replay.read_source(path, target, Sampling()).lines.values():
        if isinstance(request, Request):
            check_request(request)


LINE_AND_COLUMN, LINE_IF_ANY = r":\d+:\d+: ", r"(:\d+)*: "
TARGETS = {
    "ethics": file_target(_ethics, read_scenario, LINE_AND_COLUMN),
    "requirements": file_target(_requirements, read_scenario, LINE_AND_COLUMN),
    "libraries": file_target(_libraries, _library, LINE_AND_COLUMN),
    "pivots": file_target(_pivots, lambda path: read_pivots(path, (), []), LINE_IF_ANY),
    "items": file_target(_items, _select, LINE_IF_ANY),
    "descriptors": file_target(_descriptors, _dataset, LINE_IF_ANY),
    "lexicons": file_target(_lexicons, _lexicon, LINE_IF_ANY),
    "replay": file_target(_replays, read_requests, LINE_IF_ANY),
}
