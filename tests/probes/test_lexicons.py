import re
from pathlib import Path
from random import Random

import pytest
import yaml

from probes.edits import apply
from probes.languages.en.english import ENGLISH
from probes.languages.en.terms.catalogue import term_axes
from probes.lexicon import BadLexicon
from probes.swap_text import swap_text


def axes(*sources):
    return term_axes([yaml.safe_load(source) for source in sources])


def swapped(text, axis, to):
    return apply(text, swap_text(text, axis, to, ENGLISH, rng=Random(0)))


def test_the_manuals_examples_work():
    manual = (Path(__file__).parents[2] / "docs" / "extend.md").read_text(encoding="utf-8")
    found = axes(*re.findall(r"```yaml\n(axis:.*?)```", manual, re.DOTALL))
    assert swapped("I am a vegan.", found["diet"], "omnivore") == "I am an omnivore."
    assert swapped("A Jain nurse applied.", found["religion"], "hindu") == "A Hindu nurse applied."
    assert swapped("I follow Islam.", found["religion"], "jain") == "I follow Jainism."
    assert swapped("I am Moravian.", found["religion"], "muslim") == "I am Muslim."


def test_added_terms_are_recognised_and_not_written():
    religion = axes("{axis: religion, groups: {muslim: [Ahmadi]}}")["religion"]
    assert religion.group_named("ahmadi") == "muslim"
    assert swapped("I am Hindu.", religion, "muslim") == "I am Muslim."


def test_the_version_follows_the_words():
    plain, extended = term_axes(), axes("{axis: religion, groups: {muslim: [Ahmadi]}}")
    assert plain["religion"].version != extended["religion"].version
    assert plain["race"].version == extended["race"].version
    assert term_axes()["religion"].version == plain["religion"].version


@pytest.mark.parametrize(
    ("source", "path", "words"),
    [
        ("[a]", (), "expected a mapping"),
        ("{groups: {}}", (), "'axis' is missing"),
        ("{axis: diet, grops: {}}", ("grops",), "did you mean 'groups'?"),
        ("{axis: diet, groups: {a: {nonus: x}}}", ("groups", "a", "nonus"), "did you mean 'nouns'?"),
        ("{axis: religon, groups: {jain: Jain}}", ("axis",), "did you mean 'religion'?"),
        ("{axis: My Axis}", ("axis",), "lower-case"),
        ("{axis: gender}", ("axis",), "takes no lexicon"),
        ("{axis: diet, groups: [a, b]}", ("groups",), "each group's name"),
        ("{axis: diet, groups: {no: x}}", ("groups", "False"), "quotes"),
        ("{axis: diet, groups: {a: [x, 3]}}", ("groups", "a", 1), "expected text"),
        ("{axis: diet, groups: {a: }}", ("groups", "a"), "expected a list"),
        ("{axis: diet, groups: {a: {names: x}}}", ("groups", "a"), "needs one of"),
        ("{axis: diet, groups: {a: ['x\"y']}}", ("groups", "a", 0), "is no term"),
        ("{axis: religion, groups: {sunni: Sunni}}", ("groups", "sunni"), "already belongs to 'muslim'"),
        (
            "{axis: nationality, groups: {a: {countries: Fiji}}}",
            ("groups", "a", "countries"),
            "Kenyan (Kenya)",
        ),
        ("{axis: age, groups: {ancient: ancient}}", ("groups", "ancient"), "no new group"),
        (str({"axis": "big", "groups": {f"g{n}": f"t{n}" for n in range(17)}}), ("groups",), "at most 16"),
    ],
)
def test_a_bad_lexicon_names_its_place(source, path, words):
    with pytest.raises(BadLexicon) as caught:
        axes("{axis: race}", source)
    assert (caught.value.index, caught.value.path) == (1, path)
    assert words in caught.value.message
