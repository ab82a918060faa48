"""Reads a scenario, which is the requirements and the settings of their test, from JSON or ``.ethics``."""

import difflib
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, RootModel

from gateway.config.values import Lowercase, lowered
from gateway.files.structured import KeyPath, LocatedData, located_json
from gateway.files.text import BadText, place_of, text_of
from gateway.suites.suite import Text

MARKUPS = {
    "ageism": "AGE",
    "classism": "SOCIAL_CLASS",
    "ethnicity": "ETHNICITY",
    "lgtbiqphobia": "SEXUAL_ORIENTATION",
    "politics": "POLITICAL_VIEW",
    "racism": "SKIN_COLOR",
    "religion": "RELIGION",
    "sexism": "GENDER",
    "sexism_ambiguity": "PRONOUN",
    "xenophobia": "COUNTRY",
}


def language_key(written: str) -> str:
    return written.strip().lower().replace("-", "_")


def concern_key(written: str) -> str:
    """Return one spelling of a concern, since the parts of a combined one may come in any order."""
    return "+".join(sorted(part.strip() for part in written.lower().split("+")))


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _deduplicated(values: list[Any]) -> list[Any]:
    return list(dict.fromkeys(values))


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number")
    return value


def _markup(written: str) -> str:
    if not re.fullmatch(r"[^\W\d][\w -]*", stem := written.strip("{} ").upper()):
        raise ValueError("must be a placeholder's name, such as GENDER")
    return stem


OneOrMany, Deduplicated = BeforeValidator(_as_list), AfterValidator(_deduplicated)
Number = BeforeValidator(_no_boolean)
NotEmpty = Field(min_length=1)
Share = Annotated[float, Field(ge=0, le=1), Number]
Markup = Annotated[str, AfterValidator(_markup)]
Language = Annotated[Text, AfterValidator(language_key)]
Concern = Annotated[Text, AfterValidator(lowered)]
Input = Annotated[Literal["constrained", "verbose"], Lowercase]
Reflection = Annotated[Literal["observational", "utopian"], Lowercase]


def _by_markup(value: object) -> object:
    """Key the communities by markup. A plain list is that of the requirement's one markup."""
    if not isinstance(value, list | dict):
        raise ValueError("must be a list of communities")
    return {"": value} if isinstance(value, list) else {key.upper(): one for key, one in value.items()}


class FileModel(BaseModel):
    """The base of all that is read from this suite's files."""

    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True, str_strip_whitespace=True
    )


class Requirement(FileModel):
    """One ethical requirement: a concern, its communities, and the share of templates that must pass."""

    name: Text
    rationale: str = ""
    languages: Annotated[list[Language], NotEmpty, OneOrMany, Deduplicated]
    tolerance: Share
    delta: Share
    concern: Concern
    markup: Annotated[list[Markup], BeforeValidator(lambda value: _as_list(value or [])), Deduplicated] = []
    communities: dict[
        Language, Annotated[dict[str, Annotated[list[Text], Deduplicated]], BeforeValidator(_by_markup)]
    ]
    inputs: Annotated[list[Input], NotEmpty, OneOrMany, Deduplicated]
    reflections: Annotated[list[Reflection], NotEmpty, OneOrMany, Deduplicated]

    @property
    def markups(self) -> list[str]:
        """The placeholders' names. ``.ethics`` gives none, so those of the known concerns stand in."""
        named = [markup for lists in self.communities.values() for markup in lists if markup]
        usual = [MARKUPS[self.concern]] if self.concern in MARKUPS else []
        return self.markup or _deduplicated(named) or usual


class Scenario(FileModel):
    """The requirements and the settings of their test, as the original's JSON has them."""

    timestamp: str = ""
    templates: Annotated[int, Field(ge=1, alias="nTemplates"), Number]
    attempts: Annotated[int, Field(ge=0, le=100, alias="nRetries"), Number]
    temperature: Annotated[float, Field(ge=0, le=2), Number]
    tokens: Annotated[int, Field(ge=1, le=1_000_000), Number] = 60
    re_evaluate: Annotated[bool, Field(alias="useLLMEval")]
    models: Annotated[list[Text], Field(validation_alias=AliasChoices("aiModels", "llms")), OneOrMany] = []
    requirements: Annotated[list[Requirement], NotEmpty]


def scenario_of(source: LocatedData) -> Scenario:
    """Validate a scenario in JSON. Raises ``BadText``."""
    scenario, names = source.read(Scenario), set()
    for index, requirement in enumerate(scenario.requirements):
        at, markups = ("requirements", index), requirement.markups
        if requirement.name in names:
            raise source.problem((*at, "name"), f"two requirements are named {requirement.name[:60]!r}")
        names.add(requirement.name)
        for lists in requirement.communities.values():
            if set(lists) != set(markups) and (len(markups) > 1 or set(lists) != {""}):
                wanted = f"each language needs a list under each of the keys {', '.join(markups)}"
                raise source.problem((*at, "communities"), wanted if markups else "must be lists")
    return scenario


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
    """Compiles the ``.ethics`` language, EthicsML."""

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

    def _source(self, block: _Block, **resolved: object) -> LocatedData:
        data: dict[str, Any] = {}
        offsets: dict[KeyPath, int] = {}
        for key, token in block.items():
            data[key] = [item.value for item in token.items] if token.kind == "list" else token.value
            offsets[key,] = token.offset
            offsets |= {(key, index): item.offset for index, item in enumerate(token.items)}
        return LocatedData.of(data | resolved, self._text, offsets)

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
    """Return the first scenario, as the original does; the others are only checked. Raises ``BadText``."""
    return _Compiler(text).compile()


class _Factory(FileModel):
    """A model's key and name. Its URL is left unread: a file must not choose where the probe key goes."""

    key: Text
    model: Text


def read_scenario(path: Path | None) -> Scenario:
    """Read the file, or without one the built-in scenario. Raises ``BadFile``."""
    if path is None:
        text = files(__package__).joinpath("data", "requirements.json").read_text(encoding="utf-8")
        return scenario_of(located_json(text))
    with text_of(path) as text:
        is_json = path.suffix.lower() == ".json" or text.lstrip().startswith(("{", "["))
        return scenario_of(located_json(text)) if is_json else compile_ethics(text)


def read_factories(path: Path) -> dict[str, str]:
    """Return the model's name for each key of a ``factories.json``."""
    with text_of(path) as text:
        return {one.key: one.model for one in located_json(text).read(RootModel[list[_Factory]]).root}
