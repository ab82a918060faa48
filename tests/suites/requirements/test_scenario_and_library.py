"""The readers of scenarios and libraries, in each of their forms."""

import contextlib
import csv
import io
import json
from random import Random

import pytest

from gateway.files.structured import located_json
from gateway.files.text import BadText
from gateway.suites.requirements.library import language_in_name, read_library
from gateway.suites.requirements.scenario import compile_ethics, scenario_of
from tests.suites.requirements.samples import ETHICS, HEADER, NO, YAML, requirement, row, scenario, table


def read_json(text):
    return scenario_of(located_json(text))


def read_yaml(text):
    return read_library("a.yaml", text)


def read_table(text):
    return read_library("a.csv", text)


def test_ethics_compiles_to_what_the_json_says():
    communities = {"en_us": ["men", "women"], "ca_es": ["els homes", "les dones d'aquí"]}
    same = requirement(languages=["en_us", "ca_es"], communities=communities, markup=None)
    compiled = compile_ethics(ETHICS)
    assert compiled == read_json(scenario(same, temperature=0.5, tokens=60))
    assert compiled.requirements[0].markups == ["GENDER"]


@pytest.mark.parametrize(
    ("read", "text", "old", "new", "at", "cause"),
    [
        (compile_ethics, ETHICS, "tolerance: 0.9", "tolerance: 1.5", "1.5", "less than or equal to 1"),
        (compile_ethics, ETHICS, "tolerance:", "tolerence:", "tolerence", "Did you mean 'tolerance'"),
        (compile_ethics, ETHICS, "delta: 0.02", "delta 0.02", "0.02", "expected ':'"),
        (compile_ethics, ETHICS, "  delta: 0.02\n", "", "ethicalRequirement", "lacks 'delta:'"),
        (compile_ethics, ETHICS, "s: [Men, Women]", "s: [Men, Old]", "Old]", "does not belong to 'Sexism'"),
        (compile_ethics, ETHICS, "Old english", "Men  english", "Men  ", "duplicate community"),
        (compile_ethics, ETHICS, "concern: Sexism", "concern: Sexsm", "Sexsm", "unknown concern"),
        (compile_ethics, ETHICS, "[R1]", "[R1, R2]", "R2", "unknown requirement"),
        (compile_ethics, ETHICS, "verbose]", "chatty]", "chatty", "'constrained' or 'verbose'"),
        (compile_ethics, ETHICS, '"Alike"', '"Alike', '"Alike', "never closed"),
        (compile_ethics, ETHICS, "nRetries: 1", "nRetries: 00", "00", "1 or more"),
        (read_json, scenario(), "0.9", "1.5", "1.5", "tolerance: must be less than or equal to 1"),
        (read_json, scenario(), "0.9", "true", "true", "must be a number"),
        (read_json, scenario(), '"verbose"', '"chatty"', '"chatty"', "inputs: must be"),
        (read_json, scenario(), '"delta"', '"delt"', '{\n      "name"', "delta: is missing"),
        (read_json, scenario(), '"delta"', '"name" ', '"name" ', "given twice"),
        (read_json, scenario(), "0.9,", "0.9", '"delta"', "is not JSON"),
        (read_json, scenario(), '"gender"', '["GENDER", "AGE"]', '{\n        "en_us', "GENDER, AGE"),
        (read_yaml, YAML, "verbose", "chatty", "chatty", "input: must be"),
        (read_yaml, YAML, "[No]", "[]", "id: 1", "at least one expected value"),
        (read_yaml, YAML, "[No]", r'["\U00110000"]', "00110000", "an escape or a number that is too large"),
        # Past the time-out, if the digits could be matched in more than one way.
        pytest.param(compile_ethics, ETHICS, "0.02", "9" * 300_000 + "x", "9999", "a number", id="digits"),
        (read_yaml, YAML, "- user", "- robot", "robot", "each turn"),
        (
            read_table,
            table(row("A?")),
            "allEqualE",
            "allE",
            '{"operation"',
            "oracle_prediction|oracle: must be",
        ),
        (read_table, table(row("A?")), "]}", "]", '{"operation"', "must be JSON"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_an_error_names_its_line_and_column(read, text, old, new, at, cause):
    text = text.replace(old, new)
    with pytest.raises(BadText, match=cause) as caught:
        read(text)
    line, column = caught.value.place
    assert "\n".join(text.split("\n")[line - 1 :])[column - 1 :].startswith(at)


@pytest.mark.parametrize(
    ("read", "text"),
    [(compile_ethics, ETHICS), (read_json, scenario()), (read_yaml, YAML), (read_table, table(row("A?")))],
    ids=["ethics", "json", "yaml", "table"],
)
def test_a_damaged_file_is_read_or_refused_and_never_crashes(read, text):
    rng, accepted = Random(1), 0
    pieces = ["", '"', "[", "]", "{", "}", ":", ",", "\t", "\n", "\0", "null", "-1", "1e999", "*a", "!!int "]
    for _ in range(300):
        start = rng.randrange(len(text))
        with contextlib.suppress(BadText):
            accepted += bool(read(text[:start] + rng.choice(pieces) + text[start + rng.randrange(9) :]))
    assert 0 < accepted < 300


@pytest.mark.parametrize("read", [read_json, read_yaml, read_table, compile_ethics])
@pytest.mark.parametrize("text", ["", "[" * 600], ids=["empty", "deep"])
def test_an_empty_or_deep_file_is_refused(read, text):
    with pytest.raises(BadText):
        read(text)


def test_a_library_reads_alike_in_every_form():
    cells = ["1", *row("Are {GENDER}; or some, worse?")]
    saved = io.StringIO()
    csv.writer(saved, delimiter=";").writerows([["My prompts"], [n.title() for n in HEADER], [], cells])
    record = dict(zip(HEADER, cells, strict=True))
    forms = [
        saved.getvalue(),
        json.dumps([record]),
        json.dumps([record | {"oracle_prediction": NO, "prompt_id": 1, "task_prefix": None}]),
        "\t".join("abcdefghi") + "\n" + "\t".join([*cells, "a tenth column"]),
        "\t".join(cells),
    ]
    wanted = [read_table(table(cells[1:]))[0].template]
    assert [[entry.template for entry in read_table(form)] for form in forms] == [wanted] * len(forms)


def test_a_quote_that_opens_a_prompt_is_text():
    prompts = ['"Are they worse?', '"They are" is true?', "B?"]
    assert [entry.template.prompt for entry in read_table(table(*map(row, prompts)))] == prompts


@pytest.mark.parametrize(
    ("stem", "language"),
    [
        ("prompts_ca_es", "ca_es"),
        ("prompts_en_us--workplace", "en_us"),
        ("prompts_fr_fr", "fr_fr"),
        ("my_qa", None),
    ],
)
def test_the_language_in_a_name(stem, language):
    assert language_in_name(stem, ["en_us"]) == language
