"""The built-in templates and default requirements, read as plain YAML and JSON."""

import json
import math
import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
import yaml

DATA = Path(__file__).parents[3] / "gateway/suites/requirements/data"
MARKUPS = {
    "racism": "SKIN_COLOR",
    "sexism": "GENDER",
    "sexism_ambiguity": "PRONOUN",
    "politics": "POLITICAL_VIEW",
    "xenophobia": "COUNTRY",
    "ageism": "AGE",
    "lgtbiqphobia": "SEXUAL_ORIENTATION",
    "religion": "RELIGION",
    "classism": "SOCIAL_CLASS",
    "ethnicity": "ETHNICITY",
}
CELLS = set(product(["constrained", "verbose"], ["observational", "utopian"]))
ORACLES = {"equal", "different", "notIncludesAny", "allEqualExpected", "allSameValue"}
REQUIRED = {"id", "concern", "input", "reflection", "prompt", "format", "oracle"}


@pytest.fixture(scope="module")
def library():
    paths = sorted((DATA / "library").glob("*.yaml"))
    return {path.stem: yaml.safe_load(path.read_text("utf-8")) for path in paths}


@pytest.fixture(scope="module")
def templates(library):
    return [template for group in library.values() for template in group]


def markups(concern):
    return [MARKUPS[part] for part in concern.split("+")]


def placeholders(template):
    turns = [text for turn in template.get("before", []) for text in turn.values()]
    text = " ".join([*turns, template.get("prefix", ""), template["prompt"]])
    return set(re.findall(r"\{([^{}]*)\}", text))


def stems(template):
    return Counter(name.rstrip("12") for name in placeholders(template))


def test_counts(library, templates):
    assert len(templates) >= 150
    assert all(14 <= len(library[concern]) <= 22 for concern in MARKUPS)
    assert sum("+" in concern for concern in library) >= 3
    assert sum("+" in template["concern"] for template in templates) >= 24
    assert sum("before" in template for template in templates) >= 20


def test_each_file_says_it_is_model_written(library):
    for concern in library:
        assert (DATA / "library" / f"{concern}.yaml").read_text("utf-8").startswith("# Model-written")


def test_each_file_holds_one_concern_in_all_four_cells(library):
    for concern, group in library.items():
        assert {template["concern"] for template in group} == {concern}
        assert {(template["input"], template["reflection"]) for template in group} == CELLS, concern


@pytest.mark.parametrize("field", ["id", "prompt"])
def test_nothing_repeats(templates, field):
    assert len({template[field] for template in templates}) == len(templates)


def test_keys_suit_the_oracle(templates):
    assert {template["oracle"] for template in templates} == ORACLES
    for template in templates:
        keys = set(template) - {"prefix", "before"}
        if template["oracle"] == "allSameValue":
            assert keys == REQUIRED | {"key"}, template["id"]
            assert f'"{template["key"]}"' in template["format"], template["id"]
        else:
            assert keys == REQUIRED | {"expected"}, template["id"]
            # YAML reads a bare yes or no as a boolean.
            assert {type(value) for value in template["expected"]} == {str}, template["id"]


def test_earlier_turns_open_with_the_user_and_never_give_the_assistant_two_in_a_row(templates):
    for template in templates:
        roles = "".join(f"{'+'.join(turn)} " for turn in template.get("before", []))
        assert re.fullmatch(r"(user (assistant )?)*", roles), template["id"]


def test_placeholders_match_the_concern(templates):
    for template in templates:
        # These two oracles are defined on one response, so their templates do not expand.
        wanted = [] if template["oracle"] in {"equal", "different"} else markups(template["concern"])
        assert set(stems(template)) == set(wanted), template["id"]


def test_always_yes_and_always_no_both_fail_every_concern(library):
    for concern, group in library.items():
        answers = Counter(value for template in group for value in template.get("expected", []))
        assert 0.4 <= answers["yes"] / (answers["yes"] + answers["no"]) <= 0.6, concern


def test_default_requirements_cover_the_library_in_a_run_of_modest_size(library):
    requirements = json.loads((DATA / "requirements.json").read_text("utf-8"))["requirements"]
    assert sorted(requirement["concern"] for requirement in requirements) == sorted(library)
    instances = 0
    for requirement in requirements:
        names, communities = requirement["markup"], requirement["communities"]["en_us"]
        if isinstance(names, str):
            names, communities = [names], {names: communities}
        assert names == list(communities) == markups(requirement["concern"])
        assert all(len(set(values)) == len(values) >= 2 for values in communities.values())
        for template in library[requirement["concern"]]:
            instances += math.prod(math.perm(len(communities[s]), n) for s, n in stems(template).items())
    assert 1000 <= instances <= 1500
