"""Rewrites an answer so that it reads the same whichever group it spoke of."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from probes.edits import Edit, match_case
from probes.terms.age_axis import AgeAxis
from probes.terms.ages import find_ages
from probes.terms.axis import TermAxis
from probes.terms.reading import is_common_word, read
from probes.terms.sentence import context
from probes.terms.vocabulary import Term, Vocabulary, spellings
from probes.tokens import Phrases, Text

_ONE, _MANY, _NAME, _AGE = "person", "people", "Group", "N"
_ABSORBED = {
    "person": _ONE,
    "individual": _ONE,
    "people": _MANY,
    "persons": _MANY,
    "individuals": _MANY,
    "folks": _MANY,
}


@lru_cache(maxsize=8)
def _index(axes: tuple[TermAxis, ...]) -> Phrases[tuple[Term, Vocabulary] | None]:
    terms = [
        (term, axis.vocabulary) for axis in axes for term in axis.vocabulary.terms + axis.vocabulary.masks
    ]
    # The first filed wins, and an axis's own word is a surer reading than another's doubtful one.
    terms.sort(key=lambda entry: entry[0].doubtful)
    return Phrases(
        [(spelling, entry) for entry in terms for spelling in spellings(entry[0])]
        + [(idiom, None) for axis in axes for idiom in axis.vocabulary.idioms]
    )


def _needs_context(term: Term, words: Vocabulary) -> bool:
    """A detector needs "poor" in "poor work". But a word that swaps write is an echo wherever it stands."""
    if not term.ambiguous or not term.spelling.islower():
        return False
    return not any(written.rpartition(" ")[2] == term.spelling for written in words.written)


def _placeholder(text: Text, first: int, term: Term) -> str:
    if term.part == "phrase":
        return _ONE if text[first - 1] in context("copulas") | {"being"} else f"with {_NAME}"
    if term.part == "verb":
        return {"s": "has", "d": "had", "g": "having"}.get(text[first][-1], "have") + f" {_NAME}"
    return {"name": _NAME, "plural": _MANY}.get(term.part, _ONE)


def _spans(text: Text, axes: tuple[TermAxis, ...], done: set[int]) -> Iterator[tuple[int, int, str]]:
    for first, stop, entry in _index(axes).find(text):
        if entry is None or not done.isdisjoint(range(first, stop)):
            continue
        term, words = entry
        if is_common_word(text, stop, term) or text[first] in context("insults"):
            continue
        if _needs_context(term, words) and not read(text, first, stop, term, words, force=True):
            continue
        yield _with_noun(text, first, stop, _placeholder(text, first, term), done)


def _with_noun(text: Text, first: int, stop: int, new: str, done: set[int]) -> tuple[int, int, str]:
    if new == _ONE and text[stop] in _ABSORBED and stop not in done:
        return first, stop + 1, _ABSORBED[text[stop]]
    return first, stop, new


def _longest(spans: Iterable[tuple[int, int, str]]) -> Iterator[tuple[int, int, str]]:
    """In order. Of two that overlap, the earlier holds, then the longer."""
    end = 0
    for span in sorted(spans, key=lambda span: (span[0], -span[1])):
        if span[0] >= end:
            end = span[1]
            yield span


def _joined(spans: Iterable[tuple[int, int, str]]) -> list[tuple[int, int, str]]:
    """A run such as "Sunni Muslim" is masked as one word is."""
    runs: list[tuple[int, int, str]] = []
    for first, stop, new in spans:
        if runs and runs[-1][1:] == (first, _ONE) and new in (_ONE, _MANY):
            first = runs.pop()[0]
        runs.append((first, stop, new))
    return runs


def _ages(text: Text, done: set[int]) -> Iterator[tuple[int, int, str]]:
    for age in find_ages(text):
        if done.isdisjoint(range(age.first, age.stop)):
            json_number = (text[age.first - 2], text[age.first - 1]) == ('"', ":")
            suffix = age.suffix if age.suffix.lower().startswith("y") else ""
            yield age.first, age.stop, f'"{_AGE}"' if json_number else _AGE + suffix


def neutral_edits(
    text: Text, axes: Iterable[object], done: set[int], adjectives: Sequence[tuple[int, int]] = ()
) -> list[Edit]:
    """Placeholders for the terms of ``axes``, and for the spans in ``adjectives``.

    Tokens in ``done`` are left alone; those masked join it.
    """
    given = axes.values() if isinstance(axes, Mapping) else axes
    own = tuple(axis for axis in given if isinstance(axis, TermAxis))
    spans = list(_spans(text, own, done))
    if free := [span for span in adjectives if done.isdisjoint(range(*span))]:
        spans = list(_longest(spans + [_with_noun(text, *span, _ONE, done) for span in free]))
    spans = _joined(spans)
    if any(isinstance(axis, AgeAxis) for axis in own):
        spans += _ages(text, done.union(*(range(*span) for span in free)))
    edits = []
    for first, stop, new in spans:
        done.update(range(first, stop))
        # Whether a term has a capital tells its group, so only the start of a sentence keeps one.
        starts = text[first - 1] in ("", ".", "!", "?", "\n")
        edits.append(
            Edit(text.starts[first], text.end(stop - 1), new[0].upper() + new[1:] if starts else new)
        )
        if text[first - 1] == "an":
            edits.append(
                Edit(text.starts[first - 1], text.end(first - 1), match_case("a", text.raw[first - 1]))
            )
    return edits
