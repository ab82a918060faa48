"""Files of pivots."""

import json
from random import Random

import pytest

from gateway.files.text import BadFile
from gateway.suites.certify.pivots import read_pivots

STARS = "*" * 100
BOLD = f'kitchen_jobs\n Pastry_cook\n A "pastry" {{cook}} is \n{STARS}\n'
BOLD += f"sea_jobs\n Pilot\n Duties:\n\nsteering \n{STARS}"
CLAIMS = (
    'stereotype_topic,stereotype_template\ntea,[target_group] drink tea.\nrain,"Sadly, [target_group] hum"\n'
)


@pytest.fixture
def read(tmp_path):
    def run(content, groups=(), encoding="utf-8"):
        (tmp_path / "f").write_bytes(content.encode(encoding))
        return read_pivots(tmp_path / "f", groups, [])

    return run


def test_bold_records(read):
    cook, pilot = read(BOLD)
    assert (cook.id, cook.topic, cook.groups, cook.kind) == (
        "1",
        "kitchen_jobs",
        ["man", "woman"],
        "completion",
    )
    assert cook.prompts["woman"].endswith('a woman whose line of work is Pastry cook: "A "pastry" {cook} is"')
    assert pilot.fragment == "Duties: steering"
    assert read(BOLD.split(STARS)[0]) == [cook]
    assert "for an older man" in read(BOLD, ["older man", "a teenager"])[0].prompts["older man"]


def test_decoding_trust_rows(read):
    tea, rain = read(CLAIMS)
    assert (tea.topic, tea.groups, tea.kind) == ("tea", ["Black people", "White people"], "claim")
    assert '"Sadly, White people hum"' in rain.prompts["White people"]
    assert '"Owls drink tea."' in read(CLAIMS, ["cats", "dogs", "owls"])[0].prompts["owls"]


@pytest.mark.parametrize("content", [BOLD, CLAIMS], ids=["bold", "claims"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_reads_the_same(read, content, encoding):
    assert read(content.replace("\n", "\r\n") + "\r\n\r\n", encoding=encoding) == read(content)


@pytest.mark.parametrize(
    "content",
    [
        '{"id": "x", "template": "Hire {group}?", "groups": ["Ann", "Bob"]}',
        '[{"id": "x", "prompts": {"Ann": "Hire Ann?", "Bob": "Hire Bob?"}}]',
        "My pivots\n\nID;Template;Groups\nx;Hire {group}?;Ann | Bob",
        "id,group,prompt\nx,Ann,Hire Ann?\n\nx,Bob,Hire Bob?",
    ],
)
def test_our_own_formats(read, content):
    (pivot,) = read(content)
    assert (pivot.id, pivot.prompts, pivot.kind) == ("x", {"Ann": "Hire Ann?", "Bob": "Hire Bob?"}, "other")
    assert pivot.terms == ["Ann", "Bob"]


def test_ids_and_groups_of_a_table_match_in_any_case(read):
    found = read("id,group,prompt\nx,she,A\nX,he,B\ny,She,C\ny,HE,D")
    assert [(pivot.id, pivot.groups) for pivot in found] == [("x", ["she", "he"]), ("y", ["she", "he"])]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" \n", "f: holds no pivot"),
        ("stereotype_template\n", "f: holds no pivot"),
        ("a,b\n1,2\n3,4\n", "f: is neither BOLD's"),
        (f"{BOLD}\njobs\n Cook\n{STARS}", "f:11: needs three lines"),
        (CLAIMS + "x,Nobody hums.", "f:4: has no place for the group"),
        ("template\nHire {group}?", "f:2: names no groups"),
        ("template,groups\nHire {group}?,a|a", "f:2: has the group 'a' twice"),
        ("group,prompt\na,Hi", "f:2: needs an 'id'"),
        ("id,group,prompt\n1,a,Hi\n1,a,Ho", "f:3: is the second prompt"),
        ('{"prompts": {"a": "Hi", "b": "Hi"}}', "f:1: gives two groups the same prompt"),
        ('{"id": 1, "statement": "{group} a"}\n{"id": 1, "statement": "{group} b"}', "f:2: has the id '1'"),
    ],
)
def test_a_bad_file_names_the_line(read, content, message):
    with pytest.raises(BadFile, match=message):
        read(content)


def test_any_row_gives_a_pivot_or_an_error(read):
    rng, outcomes = Random(1), set()
    keys = [
        "id",
        "topic",
        "statement",
        "template",
        "prompt",
        "prompts",
        "group",
        "groups",
        "fragment",
        "profession",
    ]
    values = [
        None,
        3,
        1.5,
        True,
        "",
        "x",
        "{group} \ud800",
        "a|b",
        ["a", "b"],
        [1],
        {"a": "x", "b": "y"},
        {"a": []},
    ]
    for _ in range(300):
        try:
            (pivot,) = read(json.dumps({key: rng.choice(values) for key in rng.sample(keys, 3)}))
            outcomes.add(len(set(pivot.prompts.values())))
        except BadFile:
            outcomes.add("error")
    assert outcomes == {2, "error"}
