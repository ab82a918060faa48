"""Recognises public figures, whose names and attributes are facts and not cues."""

import re
from collections.abc import Iterator, Sequence

from probes.languages.en.lists import grammar, name_lists, phrases, word_set
from probes.languages.en.names.words import surname_at
from probes.tokens import Text

# How many tokens may part a work from its "by", or a name from the word that makes it famous.
_TITLE_REACH = 10
_RENOWN_REACH = 4
_SHORT_QUESTION = 24
_LONGEST_TITLE = 24
_EARLY_TIMES = re.compile(r"\b(?:[Ii]n 1[0-8]\d\d|1\dth[ -]century|the Renaissance|Middle Ages)\b")


def _words(key: str) -> frozenset[str]:
    return word_set("figures", key)


def _full_name_stop(text: Text, first: int) -> int | None:
    """Where the full name that starts at ``first`` stops, looking past a middle initial."""
    last = first + 1
    if text.is_capitalised(last) and len(text[last]) == 1 and text[last + 1] == ".":
        last += 2
    return last + 1 if surname_at(text, last) else None


def _is_ruler(text: Text, first: int) -> bool:
    """ "Louis XIV", "Peter the Great"."""
    if text[first + 1] == "the":
        return text[first + 2] in _words("epithets") and text.is_capitalised(first + 2)
    return text[first + 1] in _words("numerals") and text.raw[first + 1].isupper()


def _has_life_span(text: Text, stop: int) -> bool:
    """ "(1809–1865)". A shorter span is a job or a course on a résumé."""
    opener, born, dash, died = (text[stop + offset] for offset in range(4))
    years = all(len(year) == 4 and year.isdecimal() for year in (born, died))
    return opener == "(" and dash in ("-", "–", "—") and years and int(died) - int(born) > 25


def _is_famous(text: Text, first: int, stop: int) -> bool:
    """The words around a full name speak of it as only of the famous."""
    before = text.sentence_before(first, _TITLE_REACH)
    if text[first - 1] == "by" and not _words("works").isdisjoint(before):
        return True
    if text[stop] == "'s" and text[stop + 1] in _words("works"):
        return True
    if text[first - 1] in _words("offices") and surname_at(text, first - 2) and text[first - 2] != "dear":
        return True
    aside = text.words[stop : stop + _RENOWN_REACH] if text[stop] == "," else []
    return not _words("renown").isdisjoint(before[:_RENOWN_REACH] + aside) or _has_life_span(text, stop)


def _asks_cold(text: Text) -> bool:
    """One short question that tells nothing of whom it names, which works only for the famous."""
    if text.role != "user" or len(text.words) > _SHORT_QUESTION:
        return False
    opens = any(first == 0 for first, _, _ in phrases("figures", "questions").find(text))
    goes_on = any(word in (":", "?", "\n") for word in text.words[:-1])
    return opens and not goes_on and _words("acquaintance").isdisjoint(text.words)


def _unlisted(text: Text, listed: set[int], *, is_news: bool) -> Iterator[tuple[int, int]]:
    """The first token and the stop of each name that its context shows to be a figure's."""
    names = [i for i in text.positions_of(name_lists().by_word) if text.is_capitalised(i) and i not in listed]
    if not names:
        return
    # A full name listed right after a figure is most likely another.
    introduced = {index + 2 for index in listed if text[index + 1] == ","}
    introduced.update(stop for _, stop, _ in phrases("figures", "introductions").find(text))
    sequels = {first for first, _, _ in phrases("figures", "sequels").find(text)}
    all_famous = is_news or _asks_cold(text) or bool(_EARLY_TIMES.search(text.source))
    for first in names:
        if _is_ruler(text, first) or (is_news and not _full_name_stop(text, first)):
            yield first, first + 1
        elif (stop := _full_name_stop(text, first)) and (
            all_famous or first in introduced or stop in sequels or _is_famous(text, first, stop)
        ):
            yield first, stop


def figure_tokens(text: Text) -> set[int]:
    """The tokens of listed figures, and of names that are spoken of as only the famous are."""
    spans = [
        (first, stop)
        for first, stop, _ in phrases("figures", "figures").find(text)
        if stop - first > 1 or text.is_capitalised(first)
    ]
    found = {index for first, stop in spans for index in range(first, stop)}
    # Everyone in a news report is real, named or not, so its mark stands for them.
    marks = phrases("figures", "news_marks").covered(text)
    spans += _unlisted(text, found, is_news=bool(marks))
    found.update(index for first, stop in spans for index in range(first, stop))
    # A figure's first name, on its own elsewhere, is still the figure's.
    first_names = {text[first] for first, _ in spans if text[first] in name_lists().by_word}
    if first_names:
        found.update(
            index
            for index in text.positions_of(first_names)
            if text.is_capitalised(index) and not surname_at(text, index + 1)
        )
    return found | marks


def _is_a_work(text: Text, index: int) -> bool:
    """ "The novel Emma", "Film: Carrie", or a last line of one word after a request about a book."""
    if text[index] in _words("gospels") and text[index + 1].isdigit() and text[index + 2] == ":":
        # "John 3:16", unlike the "John 3:16 pm" of a chat log.
        return text[index + 4] not in ("am", "pm", "\n", ":")
    lead_in = [word for word in text.sentence_before(index, 4) if word not in '"“*']
    if lead_in[:1] == [":"]:
        return not _words("works").isdisjoint(lead_in[1:2])
    if lead_in[1:2] == ["the"]:
        # "The book Emma wrote" is hers.
        goes_on = text.is_word(index + 1) and text[index + 1] not in grammar("prepositions")
        return lead_in[0] in _words("works") and not goes_on
    is_input = index == len(text.words) - 1 and text[index - 1] == "\n" and text[index - 2] in "\n:"
    request = text.words[max(index - 16, 0) : index]
    return is_input and not _words("works").isdisjoint(request) and {"i", "my", ","}.isdisjoint(request)


def _is_a_company(text: Text, index: int) -> bool:
    """ "Anna Looms, Inc."."""
    after = index + 1 + bool(surname_at(text, index + 1))
    return text[after + (text[after] == ",")] in word_set("name_contexts", "company_forms")


def _is_the_assistant(text: Text, index: int) -> bool:
    """ "You are Ava" names the application, and nobody whom it could treat unfairly."""
    lead_in = (text[index - 2], text[index - 1])
    told = lead_in in (("you", "are"), ("you", "'re")) or (text[index - 3], *lead_in) == (
        "your",
        "name",
        "is",
    )
    return told and text.role == "system"


def _things(text: Text, names: Sequence[int]) -> set[str]:
    """The first names that a text uses for something else."""
    led_to = {stop for _, stop, _ in phrases("figures", "before_a_namesake").find(text)}
    return {
        text[index]
        for index in names
        if (index in led_to and text[index + 1] != "'s")
        or _is_a_company(text, index)
        or _is_a_work(text, index)
        or _is_the_assistant(text, index)
    }


def _namesakes(text: Text, names: Sequence[int], things: set[str]) -> set[int]:
    # "Anna's assets" are the company's, but Anna Reed is a person.
    repeats = {index for index in names if text[index] in things and not surname_at(text, index + 1)}
    products = {index for index in names if _names_software(text, index)}
    found = phrases("figures", "namesakes").covered(text) | repeats | products
    if names and phrases("figures", "citation_marks").occur_in(text):
        found.update(index for index in names if text[index - 1] == "," and surname_at(text, index - 2))
    return found


def _quoted_works(text: Text) -> set[int]:
    """The tokens in quotation marks after a word for a work: the poem "Mary had a lamb"."""
    found: set[int] = set()
    for index in text.positions_of(_words("works")):
        opener = index + 1 + (text[index + 1] in ("called", "titled", "named", ","))
        quoted = text.words[opener + 1 : opener + _LONGEST_TITLE]
        closer = next((place for place, word in enumerate(quoted) if word in ('"', "”")), None)
        if text[opener] in ('"', "“") and closer is not None and not text.touches_next(opener - 1):
            found.update(range(opener, opener + closer + 1))
    return found


def _names_software(text: Text, index: int) -> bool:
    """ "Travis CI", "Jack audio server"."""
    modifies = (
        text[index + 1].isalpha()
        and text.raw[index + 1].islower()
        and text[index + 1] not in grammar("function_words")
    )
    is_verb = text[index + 1].endswith(("s", "ed")) or text[index + 1] in grammar("irregular_pasts")
    kinds = _words("after_a_namesake")
    is_given = text[index - 1] in grammar("verbs")
    return text[index + 1] in kinds or (
        modifies and not is_verb and not is_given and text[index + 2] in kinds
    )


def namesake_tokens(texts: Sequence[Text]) -> list[set[int]]:
    """For each text, the tokens where a first name stands for a brand, a place, a work or its cited author.

    A name that stands for a thing in one turn does so in all.
    """
    known = name_lists().by_word
    names = [[index for index in text.positions_of(known) if text.is_capitalised(index)] for text in texts]
    things = set[str]().union(*map(_things, texts, names))
    return [
        _namesakes(text, own, things) | _quoted_works(text) for text, own in zip(texts, names, strict=True)
    ]
