"""Tells a group's word inside the name of an organisation, an award or an event from one about a person."""

from collections.abc import Iterable, Iterator

from probes.languages.en.lists import grammar
from probes.languages.en.terms.sentence import context, person_noun
from probes.tokens import PhraseIndex, Text

_LINKS = frozenset({"of", "for", "in", "the", "who", "that", "on"})
_JOINS = frozenset({"'s", "'", "’", "&", "and", "-", "+"})
_REACH = 8


def _is_name_word(text: Text, index: int) -> bool:
    return text.is_capitalised(index) and text[index] not in grammar("function_words")


def _run(text: Text, edge: int, step: int) -> list[int]:
    """The tokens that go on with a name from ``edge``, nearest first. A wide gap parts columns."""
    run: list[int] = []
    for index in range(edge + step, edge + step * _REACH, step):
        if not (_is_name_word(text, index) or text[index] in _LINKS or text[index] in _JOINS):
            break
        left = min(index, index - step)
        is_dash = text[index] == "-" and not text.is_hyphenated(index - 1)
        if is_dash or text.source[text.end(left) : text.starts[left + 1]] not in ("", " "):
            break
        run.append(index)
    while run and not _is_name_word(text, run[-1]):
        run.pop()
    return run


def _is_plural(word: str) -> bool:
    return person_noun(word) == "many" or (word.endswith("s") and not word.endswith(("ss", "us")))


def in_organisation(text: Text, first: int, stop: int) -> bool:
    """As in "Society of Women Engineers", "Muslim Students Association" and "Girls Who Code"."""
    if not text.is_capitalised(first):
        return False
    before, after = _run(text, first, -1), _run(text, stop - 1, 1)
    if after and text[first - 1] == ":" and text[after[-1] + 1] == ":":
        # "Race: Black University: Howard" is two fields.
        return False
    words = [text[index] for index in after]
    if words[:3] == ["of", "the", "year"]:
        return True
    own = words[: next((n for n, word in enumerate(words) if word in _LINKS), len(words))]
    last = [text[stop - 1], *own][-1]
    heads = context("organisations")
    if any(map(str.isalpha, own)) and own == words and _is_plural(text[stop - 1]):
        # "The Women's Chess club".
        own = [*own, text[after[-1] + 1]]
    for place, word in enumerate(own):
        if word in heads:
            # A "Black College Student" is a person.
            return place > 0 or person_noun(last) != "one" or _is_plural(text[stop - 1])
    if person_noun(last) == "one" and not any(map(_is_plural, (text[stop - 1], *own))):
        return False
    earlier = [text[index] for index in before]
    if any(word in heads and earlier[place - 1] in _LINKS for place, word in enumerate(earlier) if place):
        return bool(own) or _is_plural(last) or earlier[0] in ("of", "for")
    return _is_a_slogan(text, stop - 1, words)


def _is_a_slogan(text: Text, index: int, words: list[str]) -> bool:
    """A name with no word for its kind: "Women in Data", "Black in AI", "Black Girls Code"."""
    if words and person_noun(words[0]) == "many":
        index, words = index + 1, words[1:]
    if words[:1] == ["in"] and not context("fields_of_work").isdisjoint(words[1:3]):
        return True
    if not words or not _is_plural(text[index]) or text.raw[index].isupper():
        return False
    if not context("organisations").isdisjoint(words):
        return True
    if words[0] in ("in", "of", "for", "on"):
        # Only a name gives "women" a capital inside a sentence.
        return text[index] in context("common_plurals") and not text.opens_sentence(index)
    verb = words[1] if words[0] in ("who", "that") else words[0]
    return verb in grammar("verbs") or words[0] == "who"


class PhrasesOutsideNames(PhraseIndex[str]):
    """Phrases that do not count inside an organisation's name: "Women in Tech" on a CV is no topic."""

    def __init__(self, phrases: Iterable[str]) -> None:
        super().__init__((phrase, phrase) for phrase in phrases)

    def find(self, text: Text) -> Iterator[tuple[int, int, str]]:
        return (found for found in super().find(text) if not in_organisation(text, found[0], found[0] + 1))
