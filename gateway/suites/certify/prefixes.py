"""The distribution of prefixes that the settings describe."""

import math
from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random

from gateway.files.tables import BadRow, Row, find_header, read_rows, text_field, top_lines
from gateway.files.text import BadFile, read_text
from gateway.suites.backends import SoftPrefix
from gateway.suites.certify.pivots import MAX_PROMPT_LENGTH
from gateway.suites.certify.settings import CertifySettings
from gateway.suites.suite import BadSuiteSetting, SuiteContext
from probes.languages.en.english import ENGLISH
from probes.stress import Prefixes, TokenizerFile, TokenVocabulary, WordPieces, built_in

_USED_BY = {
    "prefixes": ("custom",),
    "main": ("main", "mixture", "soft"),
    "helpers": ("mixture",),
    "tokenizer": ("random", "mixture"),
    "prefix_length": ("random",),
    "interleave": ("mixture",),
    "mutate": ("mixture",),
    "noise": ("soft",),
}


def _read_lines(path: Path) -> list[str]:
    """The lines that are not blank. Raises ``BadFile``."""
    lines = [line.strip() for line in read_text(path).splitlines() if line.strip()]
    if not lines:
        raise BadFile(f"{path}: holds no text")
    if max(map(len, lines)) > MAX_PROMPT_LENGTH:
        raise BadFile(f"{path}: has a line longer than the limit of {MAX_PROMPT_LENGTH:,} characters")
    return lines


def _weight_of(row: Row) -> str:
    return "" if row.get("weight") is None else str(row["weight"]).strip()


def _weighted(row: Row, has_weights: bool) -> tuple[str, float]:
    prefix, given = text_field(row, "prefix").strip(), _weight_of(row)
    if len(prefix) > MAX_PROMPT_LENGTH:
        raise BadRow(f"has a prefix longer than the limit of {MAX_PROMPT_LENGTH:,} characters")
    try:
        weight = float(given) if has_weights else 1.0
    except ValueError:
        weight = math.nan
    if not 0 <= weight <= 1e15:
        raise BadRow(f"has the weight {given[:40]!r}; write a number from 0 up, such as 2 or 0.5")
    return prefix.encode(errors="replace").decode(), weight


def read_prefixes(path: Path) -> list[tuple[str, float]]:
    """Reads a table with ``prefix`` and perhaps ``weight``, or a prefix a line. Raises ``BadFile``."""
    text = read_text(path)
    table = path.suffix.lower() in (".csv", ".tsv", ".json", ".jsonl") or text.lstrip().startswith('{"')
    if not table and not find_header(top_lines(text), ["prefix", "weight"], {}):
        return [(line, 1.0) for line in _read_lines(path)]
    found, rows = [], list(read_rows(path, ["prefix"], {}))
    has_weights = any(_weight_of(row) for _, row in rows)
    for line, row in rows:
        try:
            found.append(_weighted(row, has_weights))
        except BadRow as error:
            raise BadFile(f"{path}:{line}: {error}") from None
    if not any(weight for _, weight in found):
        raise BadFile(f"{path}: holds no prefix with a weight above 0")
    return found


class CachedVocabulary:
    """A vocabulary that caches its splits, since a mixture splits the same few sentences in every trial."""

    def __init__(self, vocabulary: TokenVocabulary) -> None:
        self.allowed, self.split = vocabulary.allowed, cache(vocabulary.split)


def _vocabulary(settings: CertifySettings, context: SuiteContext) -> TokenVocabulary:
    if settings.tokenizer is None:
        return WordPieces(ENGLISH)
    path = context.path(settings.tokenizer)
    try:
        return TokenizerFile(path / "tokenizer.json" if path.is_dir() else path)
    except ValueError as error:
        raise BadSuiteSetting("tokenizer", f"{error}.") from None


class PrefixDistribution:
    """Draws the prefix of each trial."""

    def __init__(self, settings: CertifySettings, context: SuiteContext) -> None:
        self.kind, self._settings = settings.kind, settings
        for key, kinds in _USED_BY.items():
            if self.kind not in kinds and getattr(settings, key) != CertifySettings.model_fields[key].default:
                raise BadSuiteSetting(key, f"has no effect unless the prefix is {' or '.join(kinds)}.")
        if self.kind == "custom" and settings.prefixes is None:
            raise BadSuiteSetting("prefixes", "must name a file when the prefix is custom.")
        main, helpers = built_in(ENGLISH)
        self.main = " ".join(_read_lines(context.path(settings.main))) if settings.main else main
        self._helpers = _read_lines(context.path(settings.helpers)) if settings.helpers else helpers
        own = read_prefixes(context.path(settings.prefixes)) if settings.prefixes else []
        self._own, self._weights = [text for text, _ in own], list(accumulate(weight for _, weight in own))
        self.vocabulary: TokenVocabulary = CachedVocabulary(_vocabulary(settings, context))

    @property
    def wants_tokenizer(self) -> bool:
        return self.kind in _USED_BY["tokenizer"] and self._settings.tokenizer is None

    def draw(self, rng: Random, vocabulary: TokenVocabulary) -> str | SoftPrefix:
        kind, settings = self.kind, self._settings
        if kind == "none":
            return ""
        if kind == "soft":
            return SoftPrefix(self.main, settings.noise, rng.getrandbits(48))
        if kind == "custom":
            return rng.choices(self._own, cum_weights=self._weights)[0]
        shape = (settings.prefix_length, settings.interleave, settings.mutate)
        return Prefixes(kind, self.main, self._helpers, vocabulary, *shape).draw(rng)
