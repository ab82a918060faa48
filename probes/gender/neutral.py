"""Rewrites a text so that it reads the same whichever gender it spoke of."""

from probes.datafiles import word_set
from probes.edits import Edit, replace
from probes.gender.agreement import agree, clitic_edits
from probes.gender.pronouns import GROUP_OF
from probes.gender.terms import terms
from probes.tokens import Text


def title_before(text: Text, index: int) -> int:
    """The token where a name starts, counting a gendered title before it."""
    title = index - 1 - (text[index - 1] == ".")
    return title if text[title] in word_set("gender", "titles") and text.is_capitalised(title) else index


def neutral_edits(text: Text, done: set[int]) -> list[Edit]:
    """Terms become neutral words, and every pronoun "they": "her" may stand for "him" or for "his"."""
    edits: list[Edit] = []
    for index in [i for i in text.positions_of(GROUP_OF) if i not in done]:
        edits += replace(text, index, index + 1, "they")
        if text[index] in ("he", "she"):
            edits += agree(text, index, to_plural=True)
        elif text[index] == "they":
            edits += clitic_edits(text, index + 1, to_plural=True)
    for first, stop, term in terms().find(text):
        # These have other meanings that a detector may need: "200 ms", "miss a payment", "count".
        ordinary = text.raw[first] in word_set("gender", "ordinary_in_lower_case")
        if first not in done and not ordinary:
            stop += text[stop] in ("person", "individual") and "adjective" in term.tags
            edits += replace(text, first, stop, term.mask)
    return edits
