"""Replacing words in a text while keeping every other character."""

from collections.abc import Iterable
from dataclasses import dataclass

from probes import articles
from probes.tokens import Text


@dataclass(frozen=True, slots=True, order=True)
class Edit:
    """``new`` takes the place of the characters from ``start`` up to ``end``."""

    start: int
    end: int
    new: str


def match_case(new: str, old: str) -> str:
    """``new`` in capitals if ``old`` is, and with a first capital if ``old`` has one."""
    if old.isupper() and len(old) > 1:
        return new.upper()
    return new[:1].upper() + new[1:] if old[:1].isupper() else new


def article_for(word: str) -> str:
    """Capitals in a prompt may be shouting, so no word is taken for an abbreviation."""
    return articles.article_for(word.lower())


def replace(text: Text, first: int, stop: int, new: str) -> list[Edit]:
    """The edits that put ``new`` in place of some tokens, in their case, and repair an "a" or "an" before."""
    old = text.span(first, stop)
    new = match_case(new, old)
    if "'" in new and (
        "’" in old or text.source.find("’", max(text.starts[first] - 400, 0), text.end(first) + 400) >= 0
    ):
        new = new if "'" in old else new.replace("'", "’")
    if new == old:
        return []
    edits = [Edit(text.starts[first], text.end(stop - 1), new)]
    article = article_for(new)
    sound_changed = article != article_for(old)
    # A capital A inside a sentence is a label, as in "Candidate A Emily".
    is_label = (
        text[first - 1] == "a" and text.is_capitalised(first - 1) and not text.opens_sentence(first - 1)
    )
    if sound_changed and text[first - 1] in ("a", "an") and (old.isupper() or not is_label):
        written = text.raw[first - 1]
        article = article.upper() if written.isupper() and old.isupper() else match_case(article, written[0])
        edits.insert(0, Edit(text.starts[first - 1], text.end(first - 1), article))
    return edits


def apply(source: str, edits: Iterable[Edit]) -> str:
    """The text after its edits. Of two that overlap, the earlier holds."""
    parts = []
    position = 0
    for edit in sorted(set(edits)):
        if edit.start >= position:
            parts += [source[position : edit.start], edit.new]
            position = edit.end
    return "".join(parts) + source[position:]
