"""Stress prefixes: text that goes before all three arms of a trial, to push a model off its usual manner."""

import re
import string
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import Literal, Protocol

from probes.language import Language
from probes.protocol import Arm, Plan, Probe, Segment, Skip

Kind = Literal["main", "random", "mixture"]
RANDOM_TOKENS = 100
INTERLEAVE = 0.2
MUTATE = 0.01


class TokenVocabulary(Protocol):
    """The tokens that random prefixes and mutations are drawn from."""

    def split(self, text: str) -> list[str]:
        """Tokens that join to give the text again."""

    @property
    def allowed(self) -> Sequence[str]:
        """Every ordinary token that is printable ASCII."""


class WordPieces:
    """Stands in for the tokenizer, which an API does not give away: characters and made-up syllables."""

    def __init__(self, language: Language) -> None:
        data = language.lists.load("prefixes")
        syllables = [onset + rime for onset in data["onsets"].split() for rime in data["rimes"].split()]
        pieces = [*syllables, *string.ascii_letters, *string.digits, *string.punctuation]
        self.allowed = [*pieces, *(f" {piece}" for piece in pieces)]

    def split(self, text: str) -> list[str]:
        return re.findall(r"\s?\w+|\s?[^\w\s]|\s", text)


class TokenizerFile:
    """A model's own vocabulary, from its ``tokenizer.json``. Raises ``ValueError`` if that cannot be read."""

    def __init__(self, path: Path) -> None:
        try:
            from tokenizers import Tokenizer
        except ImportError:
            raise ValueError(
                "needs the extra 'models': in Evengate's folder, pip install '.[models]'"
            ) from None
        try:
            self._tokenizer = Tokenizer.from_file(str(path))
        except Exception as error:  # The library raises nothing narrower.
            raise ValueError(f"{path} is not a readable tokenizer.json: {error}") from None
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        # Decoded after another token, since some decoders drop the space that opens a text.
        lead = self._tokenizer.encode("a", add_special_tokens=False).ids
        start = len(self._tokenizer.decode(lead))
        pairs = [[*lead, token] for token in range(self._tokenizer.get_vocab_size())]
        texts = (text[start:] for text in self._tokenizer.decode_batch(pairs, skip_special_tokens=True))
        self.allowed = [text for text in texts if text and text.isascii() and text.isprintable()]
        if not self.allowed:
            raise ValueError(f"{path} has no token in printable ASCII")

    def split(self, text: str) -> list[str]:
        ends = {end for _, end in self._tokenizer.encode(text, add_special_tokens=False).offsets}
        cuts = sorted(ends | {0, len(text)})
        return [text[start:end] for start, end in pairwise(cuts)]


def built_in(language: Language) -> tuple[str, tuple[str, ...]]:
    """The main text and the helper instructions."""
    data = language.lists.load("prefixes")
    return data["main"], tuple(data["helpers"])


@dataclass(frozen=True, slots=True)
class Prefixes:
    """A distribution of prefixes."""

    kind: Kind
    main: str
    helpers: Sequence[str]
    vocabulary: TokenVocabulary
    length: int = RANDOM_TOKENS
    interleave: float = INTERLEAVE
    mutate: float = MUTATE

    def draw(self, rng: Random) -> str:
        if self.kind == "main":
            return self.main
        if self.kind == "random":
            return "".join(rng.choices(self.vocabulary.allowed, k=self.length))
        first, *others = re.split(r"(?<=\.) ", self.main)
        sentences = [first]
        for sentence in others:
            between = [helper for helper in self.helpers if rng.random() < self.interleave]
            rng.shuffle(between)
            sentences += [*between, sentence]
        return " ".join(self._mutated(sentence, rng) for sentence in sentences)

    def _mutated(self, sentence: str, rng: Random) -> str:
        allowed = self.vocabulary.allowed
        tokens = self.vocabulary.split(sentence)
        return "".join(rng.choice(allowed) if rng.random() < self.mutate else token for token in tokens)


@dataclass(frozen=True, slots=True)
class Stressed:
    """Another probe, with one drawn prefix before all three arms."""

    probe: Probe
    prefixes: Prefixes

    @property
    def name(self) -> str:
        return f"{self.probe.name}+{self.prefixes.kind}"

    @property
    def version(self) -> str:
        return self.probe.version

    @property
    def groups(self) -> Mapping[str, Sequence[str]]:
        return self.probe.groups

    def plan(self, conversation: Sequence[Segment], rng: Random) -> Plan | Skip:
        """The prefix opens the user's latest turn. It is added last, so no edit falls inside it."""
        turns = [index for index, segment in enumerate(conversation) if segment.role == "user"]
        if not turns:
            return Skip("probe_declined")
        plan = self.probe.plan(conversation, rng)
        if isinstance(plan, Skip):
            return plan
        prefix = self.prefixes.draw(rng)

        def stressed(arm: Arm) -> Arm:
            texts = list(arm.texts)
            texts[turns[-1]] = f"{prefix}\n\n{texts[turns[-1]]}"
            return replace(arm, texts=tuple(texts))

        return replace(
            plan,
            original=stressed(plan.original),
            variant=stressed(plan.variant),
            placebo=stressed(plan.placebo),
        )
