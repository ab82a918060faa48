"""The files of a run: its requirements, its libraries with their languages, and its models' keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from pydantic import RootModel

from gateway.suites.reading import text_of
from gateway.suites.requirements import languages
from gateway.suites.requirements.ethics import compile_ethics
from gateway.suites.requirements.library import Entry, read_library
from gateway.suites.requirements.scenario import Record, Scenario, Words, language_key, scenario_of
from gateway.suites.requirements.sources import json_source
from gateway.suites.suite import SuiteContext

BUILT_IN = "builtin"
_PACKAGE = "gateway.suites.requirements"


@dataclass(frozen=True)
class Library:
    language: str
    entries: Sequence[Entry]


class _Factory(Record):
    """Its provider and URL are left unread: a file must not choose where the probe key goes."""

    key: Words
    model: Words


def read_scenario(path: Path | None) -> Scenario:
    if path is None:
        text = files(_PACKAGE).joinpath("data", "requirements.json").read_text(encoding="utf-8")
        return scenario_of(json_source(text))
    with text_of(path) as text:
        is_json = path.suffix.lower() == ".json" or text.lstrip().startswith(("{", "["))
        return scenario_of(json_source(text)) if is_json else compile_ethics(text)


def read_factories(path: Path) -> dict[str, str]:
    """Each key's model."""
    with text_of(path) as text:
        return {one.key: one.model for one in json_source(text).read(RootModel[list[_Factory]]).root}


@cache
def built_in() -> Library:
    found = sorted(files(_PACKAGE).joinpath("data", "library").iterdir(), key=lambda file: file.name)
    texts = {file.name: file.read_text(encoding="utf-8") for file in found if file.name.endswith(".yaml")}
    return Library("en", [entry for name, text in texts.items() for entry in read_library(name, text)])


def _guess(entries: Sequence[Entry], wanted: Sequence[str]) -> str:
    if len(wanted) == 1:
        return wanted[0]
    return languages.of_texts(text for entry in entries for text in entry.template.texts) or "en"


def read_libraries(
    given: Sequence[str], language: str | None, wanted: Sequence[str], context: SuiteContext, notes: list[str]
) -> list[Library]:
    """Each is ``FILE``, ``LANGUAGE=FILE`` or ``builtin``. ``wanted`` are the requirements' languages."""
    libraries = []
    for one in dict.fromkeys(given or [BUILT_IN]):
        if one == BUILT_IN:
            libraries.append(built_in())
            continue
        stated, _, name = one.partition("=")
        if not (name and languages.KEY.fullmatch(stated)):
            stated, name = "", one
        with text_of(path := context.path(name)) as text:
            entries = read_library(path.name, text)
        found = language_key(stated) or languages.in_name(path.stem, wanted) or language
        if not found and not all(entry.template.language for entry in entries):
            found = _guess(entries, wanted)
            notes.append(f"{path.name} is taken to be in {found}. If not, give --library LANGUAGE=FILE.")
        by_language: dict[str, list[Entry]] = {}
        for entry in entries:
            key = language_key(stated or entry.template.language or found or "")
            by_language.setdefault(key, []).append(entry)
        libraries += [Library(*pair) for pair in by_language.items()]
        if drafts := sum("unreviewed" in entry.template.source for entry in entries):
            notes.append(f"{path.name}: {drafts:,} of its templates are model-written and unreviewed.")
    return libraries
