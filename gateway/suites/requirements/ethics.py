"""Compiles the ``.ethics`` language, EthicsML."""

import difflib
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from gateway.suites.requirements.scenario import Requirement, Scenario, language_key
from gateway.suites.requirements.sources import BadText, KeyPath, Source, place_of

T = TypeVar("T")
_TOKEN = re.compile(
    r"""\s+|//[^\n]*|/\*.*?\*/
    |(?P<text>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')
    |(?P<number>[-+]?(?:\d++\.?\d*|\.\d+)(?![\w.]))
    |(?P<name>\w[\w.+-]*)
    |(?P<mark>[\[\],:])""",
    re.VERBOSE | re.DOTALL,
)
_DECLARATIONS = (
    *("language", "sensitiveCommunity", "ethicalConcern"),
    *("ethicalRequirement", "requirementsModel", "testScenario"),
)
_WANTED = {"text": "text in quotes", "number": "a number", "name": "a name", "label": "a name"}
_REQUIREMENT = {
    "name": "label",
    "rationale": "text",
    "languages": "list",
    "tolerance": "number",
    "delta": "number",
    "concern": "label",
    "communities": "list",
    "inputs": "list",
    "reflections": "list",
}
_SCENARIO = {
    "name": "label",
    "timestamp": "number",
    "nTemplates": "number",
    "nRetries": "number",
    "temperature": "number",
    "tokens": "number",
    "useLLMEval": "label",
    "aiModels": "list",
}
_OPTIONAL = ("communities", "tokens")


@dataclass(frozen=True)
class _Token:
    kind: str
    value: str
    offset: int
    items: tuple["_Token", ...] = ()
    """Of a list."""


_Block = Mapping[str, _Token]


def _tokens(text: str) -> Iterator[_Token]:
    offset = 0
    while offset < len(text):
        if not (found := _TOKEN.match(text, offset)):
            opened = {'"': "text", "'": "text", "/*": "comment"}
            what = next((what for mark, what in opened.items() if text.startswith(mark, offset)), None)
            cause = f"this {what} is never closed" if what else f"unexpected {text[offset]!r}"
            raise BadText(place_of(text, offset), cause)
        if found.lastgroup == "text":
            yield _Token("text", re.sub(r"""\\(["'\\])""", r"\1", found[0][1:-1]), offset)
        elif found.lastgroup:
            plain = found.lastgroup == "mark" or found[0] in _DECLARATIONS
            yield _Token(found[0] if plain else found.lastgroup, found[0], offset)
        offset = found.end()
    while True:
        yield _Token("end", "", len(text.rstrip()))


def _hint(word: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(word, list(known), n=1, cutoff=0.7)
    return f". Did you mean {close[0]!r}?" if close else ""


class _Compiler:
    def __init__(self, text: str) -> None:
        self._text, self._rest = text, _tokens(text)
        self._last = self._next = next(self._rest)
        self._languages: dict[str, str] = {}
        self._communities: dict[str, list[tuple[_Token, str]]] = {}
        self._concerns: dict[str, tuple[_Token, ...]] = {}
        self._requirements: dict[str, _Block] = {}
        self._model: _Token | None = None
        self._scenarios: list[_Block] = []

    def _problem(self, token: _Token, message: str) -> BadText:
        return BadText(place_of(self._text, token.offset), message)

    def _unexpected(self, wanted: str, known: Collection[str] = ()) -> BadText:
        if self._last.kind == "text" and "\n" in self._last.value:
            return self._problem(self._last, "this text runs past its line. Is its closing quote missing?")
        found = "the end of the file" if self._next.kind == "end" else repr(self._next.value[:40])
        return self._problem(self._next, f"expected {wanted}, found {found}{_hint(self._next.value, known)}")

    def _take(self, kind: str) -> _Token:
        if kind == "list":
            return self._list()
        if self._next.kind not in (("name", "text") if kind == "label" else (kind,)):
            raise self._unexpected(_WANTED.get(kind, repr(kind)))
        self._last, self._next = self._next, next(self._rest)
        return self._last

    def _list(self) -> _Token:
        start, items = self._take("["), []
        while self._next.kind != "]":
            items.append(self._take("label"))
            if self._next.kind == ",":
                self._take(",")
            elif self._next.kind != "]":
                raise self._unexpected("',' or ']'")
        self._take("]")
        return _Token("list", "", start.offset, tuple(items))

    def _block(self, start: _Token, fields: Mapping[str, str]) -> _Block:
        block: dict[str, _Token] = {}
        while self._next.kind not in (*_DECLARATIONS, "end"):
            if self._next.kind != "name" or self._next.value not in fields:
                raise self._unexpected(f"a field of {start.value}", [*fields, *_DECLARATIONS])
            key = self._take("name")
            self._take(":")
            self._declare(block, key, self._take(fields[key.value]), "field")
        if missing := [key for key in fields if key not in block and key not in _OPTIONAL]:
            raise self._problem(start, f"this {start.value} lacks '{missing[0]}:'")
        return block

    def _declare(self, known: dict[str, T], name: _Token, value: T, what: str) -> None:
        if name.value in known:
            raise self._problem(name, f"duplicate {what} {name.value[:60]!r}: each name must be unique")
        known[name.value] = value

    def _look_up(self, known: Mapping[str, T], name: _Token, what: str) -> T:
        if name.value not in known:
            raise self._problem(name, f"unknown {what} {name.value[:60]!r}{_hint(name.value, known)}")
        return known[name.value]

    def _literals(self) -> list[tuple[_Token, str]]:
        if self._next.kind == "text":
            self._take("text")
        literals: list[tuple[_Token, str]] = []
        while self._next.kind == "name" or not literals:
            if self._next.value not in self._languages:
                raise self._unexpected("a declared language", [*self._languages, *_DECLARATIONS])
            literals.append((self._take("name"), self._take("text").value))
        return literals

    def _declaration(self) -> None:
        if self._next.kind not in _DECLARATIONS:
            raise self._unexpected(f"one of {', '.join(_DECLARATIONS)}", _DECLARATIONS)
        start = self._take(self._next.kind)
        if start.kind == "language":
            name, code, region = map(self._take, ("name", "text", "text"))
            key = language_key(f"{code.value}_{region.value}")
            self._declare(self._languages, name, key, "language")
        elif start.kind == "sensitiveCommunity":
            self._declare(self._communities, self._take("name"), self._literals(), "community")
        elif start.kind == "ethicalConcern":
            name, _ = self._take("name"), self._take("text")
            self._declare(
                self._concerns, name, self._list().items if self._next.kind == "[" else (), "concern"
            )
        elif start.kind == "ethicalRequirement":
            block = self._block(start, _REQUIREMENT)
            self._declare(self._requirements, block["name"], block, "requirement")
        elif start.kind == "testScenario":
            self._scenarios.append(self._block(start, _SCENARIO))
        elif self._model is None:
            self._model = self._block(start, {"requirements": "list"})["requirements"]
        else:
            raise self._problem(start, "a file has one requirementsModel, and this is the second")

    def _source(self, block: _Block, **resolved: object) -> Source:
        data: dict[str, Any] = {}
        offsets: dict[KeyPath, int] = {}
        for key, token in block.items():
            data[key] = [item.value for item in token.items] if token.kind == "list" else token.value
            offsets[key,] = token.offset
            offsets |= {(key, index): item.offset for index, item in enumerate(token.items)}
        return Source.of(data | resolved, self._text, offsets)

    def _requirement(self, block: _Block) -> Requirement:
        languages = [self._look_up(self._languages, name, "language") for name in block["languages"].items]
        members = {name.value for name in self._look_up(self._concerns, block["concern"], "concern")}
        communities: dict[str, list[str]] = {}
        for name in block["communities"].items if "communities" in block else ():
            for language, literal in self._look_up(self._communities, name, "community"):
                communities.setdefault(self._languages[language.value], []).append(literal)
            if name.value not in members:
                concern = block["concern"].value
                raise self._problem(name, f"the community {name.value!r} does not belong to {concern!r}")
        return self._source(block, languages=languages, communities=communities).read(Requirement)

    def _scenario(self, block: _Block, requirements: list[Requirement]) -> Scenario:
        source = self._source(block, requirements=requirements)
        scenario = source.read(Scenario)
        if scenario.temperature > 1:
            raise source.problem(("temperature",), "must lie between 0 and 1")
        if not scenario.attempts:
            raise source.problem(("nRetries",), "must be 1 or more")
        return scenario

    def compile(self) -> Scenario:
        while self._next.kind != "end":
            self._declaration()
        for members in self._concerns.values():
            for name in members:
                self._look_up(self._communities, name, "community")
        requirements = {name: self._requirement(block) for name, block in self._requirements.items()}
        if self._model is None or not self._scenarios:
            raise self._unexpected("a testScenario" if self._model else "a requirementsModel")
        if not self._model.items:
            raise self._problem(self._model, "requirements: must not be empty")
        chosen = {name.value: self._look_up(requirements, name, "requirement") for name in self._model.items}
        first, *_ = (self._scenario(block, list(chosen.values())) for block in self._scenarios)
        return first


def compile_ethics(text: str) -> Scenario:
    """The first scenario, as in the original; the others are only checked. Raises ``BadText``."""
    return _Compiler(text).compile()
