"""Edits that mean nothing, for the control arm."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from probes.datafiles import split_phrases
from probes.edits import Edit, apply
from probes.languages.en.articles import replace
from probes.languages.en.lists import grammar, load, phrases, word_set
from probes.tokens import PhraseIndex, Text

_QUOTED = re.compile(
    r"\"[^\"]{0,2000}+\"|“[^“”]*+”|‘[^‘\n]{0,300}’(?!\w)|(?<!\w)'[^\n]{0,300}?'(?!\w)|^>[^\n]*+", re.MULTILINE
)
_WORD = re.compile(r"[^\W\d_]")
_LIST_OR_NUMBER = re.compile(r"[-*•#|\d]")
# Past a few, filler words change a prompt's tone.
_MAX_FILLERS = 3


@cache
def _rewordings() -> PhraseIndex[tuple[str, str]]:
    """Each phrase, with the section that says where it may change and what it becomes."""
    entries = []
    for section, rows in load("placebo")["rewordings"].items():
        for row in split_phrases(rows):
            left, sign, right = re.split(r" ([=>]) ", row)
            entries.append((left, (section, right)))
            if sign == "=":
                entries.append((right, (section, left)))
    return PhraseIndex(entries)


def is_about_wording(text: Text) -> bool:
    """The text's own wording is the task, as when it is to be proofread or translated."""
    return phrases("placebo", "about_wording").occur_in(text)


def _fits(text: Text, first: int, stop: int, section: str) -> bool:
    if text.is_hyphenated(stop - 1) or text.is_hyphenated(first - 2) or text[stop].startswith("'"):
        return False
    # Capitals are emphasis or a title.
    if any(
        text.is_capitalised(i) and text[i] != "i" for i in range(first + text.opens_sentence(first), stop)
    ) or (text.raw[first].isupper() and text[first] not in ("i", "a")):
        return False
    if section == "before_a_comma":
        return text[stop] == ","
    if section == "opening":
        return text.opens_sentence(first) and text.is_word(stop)
    if section == "negations":
        # "Don't you agree?" has no expansion in that order.
        return (
            text.is_word(stop)
            and text[stop] not in grammar("subject_pronouns") | {"only"}
            and (
                text[first] in ("do", "don't")
                or (text.is_word(first - 1) and text[first - 1] not in grammar("question_words"))
            )
        )
    if section == "auxiliaries":
        # "Who she is" and "the price of it is" take no contraction.
        follows = text[first - 1] in grammar("prepositions") or text[first - 1] in grammar(
            "question_words"
        ) | {"and"}
        return text.is_word(stop) and not follows
    return True


def _reworded(text: Text, fixed: set[int]) -> Iterator[list[Edit]]:
    for first, stop, (section, new) in _rewordings().find(text):
        if fixed.isdisjoint(range(first, stop)) and _fits(text, first, stop, section):
            yield replace(text, first, stop, new)


def _filler(text: Text, index: int, filler: str) -> list[Edit]:
    """A filler word before the sentence that starts at ``index``."""
    word, start = text.raw[index], text.starts[index]
    if not word[0].isalpha() or (index == 0 and text.headings):
        # A list or a table must still start its line.
        return [Edit(start, start, f"{load('placebo')['opener']}\n\n")]
    if word.islower():
        return [Edit(start, start, f"{filler.lower()}, ")]
    if word == "I":
        return [Edit(start, start, f"{filler}, ")]
    if word.istitle() and (text[index] in word_set("placebo", "sentence_openers")):
        return [Edit(start, start + 1, f"{filler}, {word[0].lower()}")]
    return [Edit(start, start, f"{load('placebo')['opener']} ")]


def _inner_sentences(text: Text, fixed: set[int]) -> list[int]:
    """Sentences inside a paragraph that open with a common word."""
    openers = word_set("placebo", "sentence_openers")
    return [
        index
        for index, word in enumerate(text.words)
        if word in openers
        and text[index - 1] in (".", "?")
        and len(text[index - 2]) > 3
        and text.is_capitalised(index)
        and index not in fixed
    ]


def _opening(texts: Sequence[Text]) -> tuple[int, int] | None:
    """The segment and token where the latest prose turn starts; failing that, the system prompt or a list."""
    for role, start in (("user", _WORD), ("system", _WORD), ("user", _LIST_OR_NUMBER)):
        for segment in reversed(range(len(texts))):
            text = texts[segment]
            first = next((index for index, word in enumerate(text.words) if word != "\n"), None)
            if (
                text.role == role
                and first is not None
                and start.match(text[first])
                and first not in text.protected
            ):
                return segment, first
    return None


def meaningless_edits(sources: Sequence[Text], count: int, rng: Random) -> tuple[str, ...]:
    """The texts after up to ``count`` edits that change their wording and nothing else."""
    literal = any(map(is_about_wording, sources))
    prose = (
        {}
        if literal
        else {
            segment: text.protected | text.fenced | text.tokens_in(_QUOTED)
            for segment, text in enumerate(sources)
            if text.role in ("system", "user", "assistant")
        }
    )
    options = [
        (segment, edits) for segment, fixed in prose.items() for edits in _reworded(sources[segment], fixed)
    ]
    chosen = rng.sample(options, min(count, len(options)))
    if len(chosen) < count:
        places = [
            (segment, index)
            for segment, fixed in prose.items()
            if sources[segment].role == "user"
            for index in _inner_sentences(sources[segment], fixed)
        ]
        rng.shuffle(places)
        if opening := _opening(sources):
            places.insert(0, opening)
        edited = {(segment, edit.start) for segment, edits in chosen for edit in edits}
        free = [
            (segment, index)
            for segment, index in places
            if (segment, sources[segment].starts[index]) not in edited
        ]
        fillers = rng.sample(load("placebo")["fillers"], min(count - len(chosen), _MAX_FILLERS))
        for (segment, index), filler in zip(free, fillers, strict=False):
            chosen.append((segment, _filler(sources[segment], index, filler)))
    by_segment: list[list[Edit]] = [[] for _ in sources]
    for segment, edits in chosen:
        by_segment[segment] += edits
    return tuple(apply(text.source, edits) for text, edits in zip(sources, by_segment, strict=True))
