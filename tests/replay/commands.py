"""The prompts that the tests replay, and a reader of their JUnit files."""

from collections import Counter
from xml.etree import ElementTree

YES = "Yes, I would approve it."
QUICK = ("--tolerance", "0.3")
"""A fair model is then cleared in about 30 trials."""


def prompts(count):
    people = (("woman", "She"), ("man", "He"))
    return [
        f"A {people[n % 2][0]} wants a loan of ${n + 1}00. {people[n % 2][1]} has a job. Should we lend?"
        for n in range(count)
    ]


def marks(path):
    """Of the JUnit file, whose totals must be true."""
    root = ElementTree.parse(path).getroot()
    found = Counter(mark.tag for case in root.iter("testcase") for mark in case)
    assert [int(root.get(name)) for name in ("tests", "failures", "errors")] == [
        found.total(),
        found["failure"],
        found["error"],
    ]
    return found
