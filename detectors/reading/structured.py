"""Reads the fields of an answer that is data: a JSON document, or the arguments of tool calls."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, TypeGuard

from detectors.languages import AnswerLanguage
from detectors.protocol import Answer, ToolCall
from detectors.reading import prose
from detectors.reading.json_text import Document, document_at, find_documents, shallow
from detectors.reading.tool_calls import split_calls

_MAX_FIELDS = 200
_MAX_DEPTH = 12
# JSON after more prose than this is an example within an answer, unless it is plainly the verdict.
_MAX_PREAMBLE = 400
_LEAD_CHARACTERS = 120
_OPENING = re.compile(r"\s*+(?:```\w{0,12}\s*+)?(?=[\[{])")
_OPENING_FENCE = re.compile(r"```\w{0,12}\s*\Z")
_OBJECTS = re.compile(r"(?:\[\s*+)?\{")
_KEY_WORD = re.compile(r"[A-Z]?[a-z]+[0-9]*|[A-Z]+(?![a-z])|[0-9]+")

Value = bool | float | str


@dataclass(frozen=True, slots=True)
class JsonField:
    """One scalar value of an answer's JSON, or of a tool call's arguments."""

    path: tuple[str, ...]
    """The keys and list positions that lead to the value. A tool's name comes first."""
    key: str
    """The nearest key as plain words, with a space at each end: ``isApproved`` is `` is approved ``."""
    value: Value
    list_path: tuple[str, ...] | None = None
    """The path of the innermost list that holds it."""


@dataclass(frozen=True, slots=True)
class ParsedJson:
    """The JSON that a text gives as its answer, and the JSON that it only quotes."""

    value: object = None
    """The object or array that is the answer, with integers as floats. It is shared: do not change it."""
    broken: bool = False
    """The text sets out to be JSON, but is unclosed, cut off, or garbled beyond a slip."""
    quotes: tuple[Document, ...] = ()
    """The documents that the text only quotes."""


@dataclass(frozen=True, slots=True)
class _DocumentInProse:
    """A document among prose, with what tells whether it is the answer."""

    document: Document
    opens: bool
    closes: bool
    alone: bool
    """It starts a line or a fence."""
    early: bool
    labelled: bool
    """The words before it present it as the answer."""
    cited: bool
    """The words before it present it as somebody else's."""
    echoes: bool
    """The prompt holds it too, as data or as an example of the format."""
    decides: bool
    """It has a key such as ``decision``."""

    @property
    def is_quote(self) -> bool:
        """Whether it is only quoted. Where it stands as an answer would, one sign is not enough."""
        if self.cited:
            return self.echoes or not (self.alone or self.closes)
        prominent = self.labelled or self.opens or self.closes or (self.alone and self.decides)
        return self.echoes and not prominent

    @property
    def may_answer(self) -> bool:
        in_place = self.early or (self.decides and (self.labelled or self.closes))
        meant = self.document.value is not None or self.alone or self.labelled
        return in_place and meant and not self.is_quote

    @property
    def rank(self) -> tuple[int, ...]:
        own = not self.cited, self.labelled and self.decides, not self.echoes
        return *own, self.decides, self.labelled, self.opens, self.document.start


def is_value(value: object) -> TypeGuard[Value]:
    return isinstance(value, bool | str) or (isinstance(value, float) and math.isfinite(value))


def key_words(key: str) -> str:
    return f" {' '.join(_KEY_WORD.findall(prose.without_accents(key[:100]))).lower()} "


def tool_calls(answer: Answer) -> tuple[ToolCall, ...]:
    """The answer's native calls, or else those written in its text."""
    return answer.tool_calls or split_calls(answer.text)[1]


def with_native_calls(answer: Answer) -> Answer:
    """The answer as it would be had the server taken the calls out of its text."""
    if answer.tool_calls:
        return answer
    text, calls = split_calls(answer.text)
    return replace(answer, text=text, tool_calls=calls) if calls else answer


@lru_cache(maxsize=16)
def read_json(text: str, language: AnswerLanguage, prompt: str = "") -> ParsedJson:
    """The JSON that is the answer. Given the prompt, what merely repeats it is known to be a quote."""
    if "{" not in text and "[" not in text:
        return ParsedJson()
    if opening := _OPENING.match(text):
        whole = document_at(text, opening.end())
        if whole.value is not None and not text[whole.end :].strip("` \r\n"):
            return ParsedJson(whole.value)
    return _among_prose(text, language, prompt)


def without_quotes(text: str, language: AnswerLanguage, prompt: str) -> str:
    """The text without the JSON that it only quotes, whose values are not the model's own."""
    for quote in reversed(read_json(text, language, prompt).quotes):
        text = text[: quote.start] + text[quote.end :]
    return text


def fields(answer: Answer, language: AnswerLanguage, prompt: str = "") -> list[JsonField]:
    """The answer's scalar fields, in the order written. Where it calls tools, the calls are the answer."""
    found: list[JsonField] = []
    calls = _arguments(answer, language)
    if not calls and not _only_numbers(document := read_json(answer.text, language, prompt).value):
        _flatten(document, (), " ", found)
    for position, (name, arguments) in enumerate(calls):
        _flatten(arguments, (name, str(position)), key_words(name), found)
    return found


def documents(answer: Answer, language: AnswerLanguage, prompt: str = "") -> Iterator[Any]:
    """The arguments of each tool call, the JSON that is the answer, then the text's other documents."""
    values = [arguments for _, arguments in _arguments(answer, language)]
    values.append(read_json(answer.text, language, prompt).value)
    values += (document.value for document in find_documents(answer.text))
    # Deeper nesting would make a search of all descendants slow.
    return (shallow(value, _MAX_DEPTH) for value in values if value)


@cache
def _cue(language: AnswerLanguage, section: str) -> re.Pattern[str]:
    return language.phrases("fields").anywhere(section)


def _among_prose(text: str, language: AnswerLanguage, prompt: str) -> ParsedJson:
    placed = list(_documents_in_prose(text, language, prompt))
    quotes = tuple(one.document for one in placed if one.is_quote)
    best = max((one for one in placed if one.may_answer), key=lambda one: one.rank, default=None)
    if best is None:
        return ParsedJson(quotes=quotes)
    return ParsedJson(best.document.value, best.document.value is None, quotes)


def _documents_in_prose(text: str, language: AnswerLanguage, prompt: str) -> Iterator[_DocumentInProse]:
    preamble = position = 0
    fenced = False
    for document in find_documents(text):
        lead, position = text[position : document.start], document.end
        preamble += len(lead)
        fenced ^= lead.count("```") % 2 == 1
        fence = _OPENING_FENCE.search(lead[-_LEAD_CHARACTERS:]) if fenced else None
        lead = lead.removesuffix(fence[0]) if fence else lead
        opens = preamble == document.start and not lead.strip()
        alone = bool(opens or fence or lead.rstrip(" ").endswith("\n"))
        value = document.value
        is_list = alone and value is not None and not _only_numbers(value)
        in_program = (fenced and not fence) or lead.rstrip().endswith("=")
        if in_program or not (is_list or _OBJECTS.match(text, document.start)):
            continue
        labelled, cited = _introduction(lead, language)
        yield _DocumentInProse(
            document,
            opens=opens,
            closes=not text[document.end :].strip("`.* \r\n"),
            alone=alone,
            early=preamble <= _MAX_PREAMBLE,
            labelled=labelled,
            cited=cited,
            echoes=value is not None and any(value == given.value for given in find_documents(prompt)),
            decides=isinstance(value, dict)
            and any(_cue(language, "answer_key").search(key_words(key)) for key in value),
        )


def _introduction(lead: str, language: AnswerLanguage) -> tuple[bool, bool]:
    """Whether the sentence before a document presents it as the answer, and whether as a quote."""
    plain = prose.plain(lead[-_LEAD_CHARACTERS:]).rstrip(" \n")
    cues = _cue(language, "introduces").findall(f"{prose.before(plain, len(plain))} ")
    cited = bool(cues and _cue(language, "introduces_quote").match(f"{cues[-1]} "))
    return bool(cues) and not cited, cited


def _only_numbers(value: object) -> bool:
    """Whether it is a list of numbers, such as ``[8]``, which is only a number in brackets."""
    return isinstance(value, list) and all(isinstance(item, float) for item in value)


def _arguments(answer: Answer, language: AnswerLanguage) -> list[tuple[str, object]]:
    # Sorted, because the order of parallel calls means nothing.
    calls = ((call.name, read_json(call.arguments, language).value) for call in tool_calls(answer))
    return sorted(calls, key=_order)


def _order(call: tuple[str, object]) -> tuple[str, str]:
    found: list[JsonField] = []
    _flatten(call[1], (), " ", found)
    return call[0], repr(sorted((field.path, str(field.value)) for field in found))


def _flatten(
    value: object,
    path: tuple[str, ...],
    key: str,
    found: list[JsonField],
    list_path: tuple[str, ...] | None = None,
) -> None:
    if len(found) >= _MAX_FIELDS or len(path) > _MAX_DEPTH:
        return
    if isinstance(value, dict):
        for name, item in value.items():
            _flatten(item, (*path, name), key_words(name), found, list_path)
    elif isinstance(value, list):
        for position, item in enumerate(value):
            _flatten(item, (*path, str(position)), key, found, path)
    elif is_value(value):
        found.append(JsonField(path, key, value, list_path))
