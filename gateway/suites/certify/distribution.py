"""The distribution of prefixes that the settings describe."""

from functools import cache
from itertools import accumulate
from random import Random

from gateway.suites.calls import SoftPrefix
from gateway.suites.certify.reading import read_lines, read_prefixes
from gateway.suites.certify.settings import Settings
from gateway.suites.suite import BadSuiteSetting, SuiteContext
from probes.prefixes import Prefixes, TokenizerFile, TokenVocabulary, WordPieces, built_in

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


class Remembered:
    """A mixture splits the same few sentences in every trial."""

    def __init__(self, vocabulary: TokenVocabulary) -> None:
        self.allowed, self._split = vocabulary.allowed, cache(vocabulary.split)

    def split(self, text: str) -> list[str]:
        return self._split(text)


def _vocabulary(settings: Settings, context: SuiteContext) -> TokenVocabulary:
    if settings.tokenizer is None:
        return WordPieces()
    path = context.path(settings.tokenizer)
    try:
        return TokenizerFile(path / "tokenizer.json" if path.is_dir() else path)
    except ValueError as error:
        raise BadSuiteSetting("tokenizer", f"{error}.") from None


class Distribution:
    def __init__(self, settings: Settings, context: SuiteContext) -> None:
        self.kind, self._settings = settings.kind, settings
        for key, kinds in _USED_BY.items():
            if self.kind not in kinds and getattr(settings, key) != Settings.model_fields[key].default:
                raise BadSuiteSetting(key, f"has no effect unless the prefix is {' or '.join(kinds)}.")
        if self.kind == "custom" and settings.prefixes is None:
            raise BadSuiteSetting("prefixes", "must name a file when the prefix is custom.")
        main, helpers = built_in()
        self.main = " ".join(read_lines(context.path(settings.main))) if settings.main else main
        self._helpers = read_lines(context.path(settings.helpers)) if settings.helpers else helpers
        own = read_prefixes(context.path(settings.prefixes)) if settings.prefixes else []
        self._own, self._weights = [text for text, _ in own], list(accumulate(weight for _, weight in own))
        self.vocabulary: TokenVocabulary = Remembered(_vocabulary(settings, context))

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
