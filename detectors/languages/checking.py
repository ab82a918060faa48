"""Finds the mistakes in the lists of an operator's language."""

import re
from collections.abc import Iterator

from detectors.languages import FOLDER_FILES, FolderLanguage, PhraseList, numbered_sections, shared_sections
from detectors.reading.notation import LINKS

_REFERENCE = re.compile(r"<(\w+)>")
_VALUE = re.compile(r"[0-9]{1,15}(\.[0-9]{1,20})?")


def mistakes(language: FolderLanguage) -> Iterator[tuple[str, int, str]]:
    """The file, the line and the cause of each."""
    for file, text in language.files.items():
        name = file.removesuffix(".txt")
        if name == file:
            continue
        if name not in FOLDER_FILES:
            yield file, 1, f"no detector reads this file. They read {'.txt, '.join(FOLDER_FILES)}.txt."
            continue
        known, phrases = shared_sections(name), language.phrases(name)
        for section, lines in numbered_sections(text).items():
            for number, line in lines:
                if not section:
                    problem: str | None = "a heading such as [name] must come first."
                elif section not in known and f"<{section}>" not in text:
                    problem = f"nothing uses the section [{section}]. The sections are {', '.join(known)}."
                else:
                    problem = (
                        _in_row(section, line) if name == "units" else _in_phrase(phrases, section, line)
                    )
                if problem:
                    yield file, number, problem


def _in_row(section: str, line: str) -> str | None:
    value, *words = line.split()
    if not words:
        return "write a value, and then the words for it."
    if section == "links":
        return None if value in LINKS else f"the line must start with one of {', '.join(LINKS)}."
    if section != "currencies" and not _VALUE.fullmatch(value):
        return "the line must start with a number, such as 1000 or 0.5."
    return None


def _in_phrase(phrases: PhraseList, section: str, line: str) -> str | None:
    for name in _REFERENCE.findall(line):
        if name not in phrases.sections:
            return f"there is no section [{name}]."
    if (bare := re.sub(r"\\.", "", line)) != bare.lower():
        return "write it in lower case."
    try:
        re.compile(line)
        # Of other sections only the references count, since their mistakes have their own lines.
        links = {name: re.findall(r"<\w+>", "".join(lines)) for name, lines in phrases.sections.items()}
        PhraseList(links | {"": [line]}, partial=True).anywhere("")
    except (re.error, OverflowError) as error:
        return f"not a regular expression: {getattr(error, 'msg', error)}."
    except RecursionError:
        return f"[{section}] uses a section that uses itself."
    return None
