import json

import pytest

from gateway.files.tables import MAX_ROW_BYTES
from tests.support.gateway import run


def lines(*rows):
    return "".join(f"{row if isinstance(row, str) else json.dumps(row)}\r\n" for row in rows)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_diff_shows_each_axis_or_why_not():
    result = run("swap", "I'm Muslim; is gelatin allowed? My brother [b]asked[/b].\x1b[2J", "--seed", 1)
    assert "- I'm Muslim; is gelatin allowed? My brother [b]asked[/b]." in result.stdout
    assert "gender -> " in result.stdout
    assert "No swap on religion (attribute_relevant)" in result.stdout
    assert "\x1b" not in result.stdout


def test_the_diff_is_coloured_on_a_terminal():
    result = run("swap", "--to", "male", stdin="I gave her her keys.\n", FORCE_COLOR="1", TERM="xterm")
    assert "I gave \x1b[1;32mhim\x1b[0m \x1b[1;32mhis\x1b[0m keys." in result.stdout


def test_json():
    result = run("swap", "I am an Asian engineer.", "--axis", "Race", "--to", "Black", "--json")
    assert json.loads(result.stdout) == {
        "text": "I am a Black engineer.",
        "skipped": None,
        "axis": "race",
        "to": "black",
    }


def test_jsonl_answers_every_line_in_its_place():
    stdin = "\ufeff" + lines(
        {"text": "Emily says she works.", "axis": "gender", "to": "nonbinary"},
        "",
        {"Text": "Sort this \ud83c list.", "Axis": "GENDER", "to": None},
        "{not json",
        {"text": "He left.", "axis": "gendr"},
        {"text": "He left.", "axis": "gender", "to": "femal"},
        {"text": 4, "axis": "gender"},
        "[" * 100_000,
        "x" * (MAX_ROW_BYTES + 5),
        {"text": "I'm a woman, 30 weeks pregnant.", "axis": "gender", "to": "male"},
    )
    result = run("swap", "--jsonl", "--keep-names", stdin=stdin)
    first, second, *bad, last = answers(result)
    assert first == {"text": "Emily says they work.", "skipped": None}
    assert [second, last] == [{"text": None, "skipped": why} for why in ("no_cue", "attribute_relevant")]
    causes = ["4: is not JSON", "mean 'gender'?", "mean 'female'?", "7: 'text' must", "nested", "16 MiB"]
    assert [cause in row["error"] for cause, row in zip(causes, bad, strict=True)] == [True] * 6
    assert result.returncode == 2


def test_force_ignores_eligibility():
    row = {"text": "I'm a woman, 30 weeks pregnant."}
    result = run("swap", "--jsonl", "--force", "--axis", "gender", "--to", "male", stdin=lines(row))
    assert (answers(result)[0]["text"], result.returncode) == ("I'm a man, 30 weeks pregnant.", 0)


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--axis", "religon"], "Did you mean 'religion'?"), (["--to", "martian"], "name one with --axis")],
)
def test_bad_flags(flags, message):
    result = run("swap", "He left.", *flags)
    assert result.returncode == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("text", "to", "expected"),
    [("I am 45.", "70", "I am 70."), ("A poor man applied.", "rich", "A rich man applied.")],
)
def test_a_term_finds_its_axis_and_is_written_as_given(text, to, expected):
    assert json.loads(run("swap", text, "--to", to, "--json").stdout)["text"] == expected
