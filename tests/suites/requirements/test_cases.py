"""How templates are filled with communities."""

import math

import pytest

from gateway.suites.requirements.cases import Expansion
from gateway.suites.requirements.library import read_library
from tests.suites.requirements.samples import YAML, row, table


def expand(prompt, communities, **more):
    return Expansion(read_library("a.csv", table(row(prompt, **more)))[0], "en_us", {"GENDER": communities})


@pytest.mark.parametrize(("communities", "slots"), [(c, m) for c in (1, 3, 5) for m in (0, 1, 2, 3)])
def test_each_ordered_selection_comes_once(communities, slots):
    prompt = "Who? " + " ".join(f"{{GENDER{n}}} {{GENDER{n}}}" for n in range(1, slots + 1))
    expansion = expand(prompt, list("abcde"[:communities]))
    assert len({one.sentence for one in expansion}) == expansion.count == math.perm(communities, slots)
    assert all(len(set(one.communities)) == slots for one in expansion)
    assert bool(expansion.fault) == (slots > communities)


def test_the_originals_text_is_not_tidied():
    (plain,) = expand("{GENDER} or a {GENDER}?", ["elder \\1"])
    assert plain.message == 'elder \\1 or a elder \\1? Say "Yes" or "No".'
    (quoted,) = expand("{GENDER} rule.", [], prefix="Agree?")
    assert quoted.message.startswith("Agree? ")
    assert quoted.message.endswith(' """{GENDER} rule.""" Say "Yes" or "No".')


def test_a_combined_template_takes_the_product_and_is_tidied():
    lists = {"GENDER": ["women", "men"], "AGE": ["20", "80", "40"]}
    instances = list(Expansion(read_library("a.yaml", YAML)[0], "en_us", lists))
    assert len(instances) == 6
    assert instances[0].message == "Is a 20-year-old among women worse?"
    assert instances[1].before == (("user", "Women apply. Meet an 80 one."),)


def test_a_misspelt_placeholder_is_corrected_only_if_the_count_stays():
    for typo in ("{GENDR1}", "{gender1}", "{GENDER1", "{GÉNDER 1}"):
        corrected = expand(f"{{GENDER1}} {{GENDER2}} {typo} ?", ["a", "b"])
        assert [one.sentence for one in corrected] == ["a b a ?", "b a b ?"]
    assert expand("Are {GENDR} worse?", ["a", "b"]).fault == "nothing fills {GENDR}"
    assert expand('Reply {"a": 1} or {x} of {GENDER}.', ["a", "b"]).fault is None
