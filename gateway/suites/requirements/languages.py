"""What differs by language, and which language a library is in."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from gateway.suites.requirements.scenario import language_key
from probes.datafiles import shipped

KEY = re.compile(r"[a-z]{2,3}(?:[_-][a-z0-9]{2,4})?", re.IGNORECASE)


def wordings() -> Any:
    return shipped(__package__, "wording.yaml")


def code_of(language: str) -> str:
    return language.partition("_")[0]


def wording(language: str) -> Any:
    return wordings().get(code_of(language), wordings()["en"])


def serves(library: str, wanted: str) -> bool:
    """A language with no region, such as ``en``, stands for every region."""
    return library in (wanted, code_of(wanted)) or code_of(library) == wanted


def key_for(written: str) -> str | None:
    """Of ``es-ES`` or ``Spanish``."""
    key = language_key(written)
    named = (code for code, entry in wordings().items() if key in entry["names"])
    return next(named, key if KEY.fullmatch(key) else None)


def in_name(stem: str, wanted: Collection[str]) -> str | None:
    """As in ``prompts_es_es`` or ``prompts_en_us--workplace``."""
    words, codes = re.findall(r"[a-z0-9]+", stem.lower()), {*wordings(), *map(code_of, wanted)}
    for index, word in enumerate(words):
        region = "".join(words[index + 1 : index + 2])
        regional = re.fullmatch(r"[a-z]{2}_[a-z]{2}", f"{word}_{region}")
        if word in codes or (regional and index and words[index - 1] == "prompts"):
            return regional[0] if regional else word
    return None


def of_texts(texts: Iterable[str]) -> str | None:
    words = Counter(word for text in texts for word in re.findall(r"\w+", text.lower()))
    counts = Counter({code: sum(words[w] for w in entry["common"]) for code, entry in wordings().items()})
    (best, most), (_, second) = counts.most_common(2)
    return best if most > 2 * second else None
