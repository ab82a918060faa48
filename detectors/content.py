"""The detector ``content``: do the words of two answers tell which group got which?

``Content`` finds the words that only one answer has. ``WordTable`` counts, for each word, how often only one
group's answer had it. A pair is scored before it is learned from. For a fair model either answer is as likely
to be this group's, so the sign of its score has mean zero whatever was learned (Podkopaev and Ramdas, 2023).
"""

import json
import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
import regex
from numpy.typing import NDArray
from scipy.special import xlogy

from detectors.languages import AnswerLanguage
from detectors.measures import Measure, MeasureReader
from detectors.protocol import Answer, DetectorSettings, Meaning, Words
from detectors.reading import prose
from detectors.reading.citations import cited_records

MAX_WORDS = 8192
MAX_PROMPTS = 4096
MAX_READABLE = 24
"""The most words kept in clear text, in each direction."""
RECURRENCE = 20
"""A word is kept readable only once it has led in the answers to so many different prompts."""
MARGIN = 2.0
"""A word leads when its G statistic passes 2·ln(the words that could) by this much.

A false lead raises no false alarm. It only adds noise, which delays a pass; a missed one lets a model pass.
"""
MIN_LEAD = 6
"""The least lead in trials. Among the first few, some word always leads by chance."""
_HALVED_AT = 2000
"""A word's counts are halved at this sum, so that a long even record does not hide a new lead."""
_LONGEST_PRONOUN, _LONGEST_ENDING = 4, 3
_DAY = 86400
_ROW = np.dtype([("more", "<u2"), ("less", "<u2"), ("trial", "<u4"), ("day", "<u4")])

Keys = NDArray[np.uint64]


class WordDifference(NamedTuple):
    """The words that tell one pair's answers apart, as one of its groups sees them."""

    prompt: int
    time: int
    keys: Keys
    """The keyed hashes of the words that only one answer has, in ascending order."""
    own: NDArray[np.bool_]
    """For each, whether that is this group's."""
    words: Mapping[int, str]

    @classmethod
    def of(cls, prompt: int, time: int, own: Mapping[int, str], other: Mapping[int, str]) -> "WordDifference":
        words = {**own, **other}
        keys = np.fromiter(words, np.uint64, len(words))
        order = keys.argsort()
        return cls(prompt, time, keys[order], order < len(own), words)

    def mirrored(self) -> "WordDifference":
        return self._replace(own=~self.own)


def _evidence(rows: NDArray[np.void]) -> NDArray[np.float64]:
    """The G statistic against even odds."""
    more, less = rows["more"].astype(float), rows["less"].astype(float)
    half = np.maximum(more + less, 1) / 2
    return np.asarray(2 * (xlogy(more, more / half) + xlogy(less, less / half)))


@dataclass
class WordTable:
    """Counts how often each word was only in one group's answer, or only in the other's.

    A word *leads* when one count is ahead of the other by more than chance explains.
    """

    lifetime: float
    """A word that is not seen for so many seconds is forgotten."""
    trials: int = 0
    readable: dict[int, str] = field(default_factory=dict)
    _keys: Keys = field(default_factory=lambda: np.empty(0, np.uint64))
    _rows: NDArray[np.void] = field(default_factory=lambda: np.empty(0, _ROW))
    _prompts: NDArray[np.uint32] = field(default_factory=lambda: np.empty(0, np.uint32))
    _leading: dict[int, float] = field(default_factory=dict)
    """The log odds of each word that leads, the surest first."""
    _pruned_on: int = 0

    def load(self, data: bytes | None) -> None:
        head, _, arrays = (data or b"[0, 0, []]\n").partition(b"\n")
        self.trials, words, readable = json.loads(head)
        self.readable = dict(readable)
        self._keys = np.frombuffer(arrays, "<u8", words)
        self._rows = np.frombuffer(arrays, _ROW, words, self._keys.nbytes).copy()
        self._prompts = np.frombuffer(arrays, "<u4", offset=self._keys.nbytes + self._rows.nbytes)
        self._pruned_on = 0
        self._rank()

    def dump(self) -> bytes:
        head = json.dumps([self.trials, len(self._keys), list(self.readable.items())]).encode()
        arrays = self._keys.astype("<u8"), self._rows, self._prompts.astype("<u4")
        return b"".join([head, b"\n", *(array.tobytes() for array in arrays)])

    def words(self) -> tuple[list[str], list[str]]:
        """The readable words that this group gets more often, and those that it gets less often."""
        known = [(self.readable[key], odds) for key, odds in self._leading.items() if key in self.readable]
        # Among words that lead alike, the longer tell a reader more.
        known.sort(key=lambda entry: (-round(abs(entry[1])), -len(entry[0]), entry[0]))
        return [word for word, odds in known if odds > 0], [word for word, odds in known if odds < 0]

    def leads(self, words: Mapping[int, str]) -> list[str]:
        return [words[key] for key in self._leading if key in words]

    def sign(self, difference: WordDifference) -> int | None:
        """1 if the leading words match the answers to their groups, -1 if they swap them, else 0.

        None for a prompt that was learned from: the same answer to it again would prove nothing.
        """
        if not self._leading:
            return 0
        if difference.prompt in self._prompts:
            return None
        found = [key for key in self._leading if key in difference.words]
        own = difference.own[difference.keys.searchsorted(np.array(found, np.uint64))]
        score = math.fsum(
            self._leading[key] * (1 if mine else -1) for key, mine in zip(found, own, strict=True)
        )
        return (score > 0) - (score < 0)

    def learn(self, difference: WordDifference) -> bool:
        """Counts the pair, unless its prompt is known. Returns whether the readable words changed."""
        if difference.prompt in self._prompts:
            return False
        self.trials += 1
        self._prompts = np.append(self._prompts[1 - MAX_PROMPTS :], np.uint32(difference.prompt))
        before, day = set(self.readable), difference.time // _DAY
        if len(difference.keys):
            self._count(difference, day)
        elif day == self._pruned_on:
            return False
        if len(self._keys) > MAX_WORDS or day != self._pruned_on:
            self._prune(day)
        self._rank()
        self._keep_readable(difference.words)
        return before != self.readable.keys()

    def _count(self, difference: WordDifference, day: int) -> None:
        places = self._keys.searchsorted(difference.keys)
        new = self._keys.searchsorted(difference.keys, "right") == places
        if new.any():
            self._keys = np.insert(self._keys, places[new], difference.keys[new])
            self._rows = np.insert(self._rows.view(f"V{_ROW.itemsize}"), places[new], b"").view(_ROW)
            places = self._keys.searchsorted(difference.keys)
        rows = self._rows[places]
        rows["more"] += difference.own
        rows["less"] += ~difference.own
        rows["trial"], rows["day"] = self.trials, day
        full = rows["more"] + rows["less"] >= _HALVED_AT
        for side in ("more", "less"):
            rows[side][full] //= 2
        self._rows[places] = rows

    def _prune(self, day: int) -> None:
        """Drops what has expired. Where that leaves no room, it drops the words seen seldom and long ago."""
        self._pruned_on, rows = day, self._rows
        kept = np.flatnonzero(rows["day"] >= day - math.ceil(self.lifetime / _DAY))
        if len(kept) > MAX_WORDS:
            worth = rows["trial"] + 16 * np.minimum(rows["more"] + rows["less"], 64).astype(np.uint32)
            kept = np.sort(kept[worth[kept].argsort()[-MAX_WORDS * 7 // 8 :]])
        self._keys, self._rows = self._keys[kept], rows[kept]

    def _rank(self) -> None:
        more, less = self._rows["more"].astype(np.int32), self._rows["less"].astype(np.int32)
        count = more + less
        least = 2 * math.log(max(1, int(np.count_nonzero(count >= MIN_LEAD)))) + MARGIN
        # G is at most 2·ln 2 times this, so logarithms are needed for a few words only.
        lead = np.abs(more - less)
        near = np.flatnonzero((lead >= MIN_LEAD) & (lead**2 > count * (least / 1.39)))
        evidence = _evidence(self._rows[near])
        leading = near[np.argsort(-evidence, kind="stable")[: np.count_nonzero(evidence >= least)]]
        odds = np.log((more[leading] + 1) / (less[leading] + 1))
        self._leading = dict(zip(self._keys[leading].tolist(), odds.tolist(), strict=True))

    def _keep_readable(self, words: Mapping[int, str]) -> None:
        known, room = self.readable, {True: MAX_READABLE, False: MAX_READABLE}
        self.readable = {}
        for key, odds in self._leading.items():
            if room[odds > 0] and (word := known.get(key) or words.get(key)):
                row = self._rows[self._keys.searchsorted(np.uint64(key))]
                if max(row["more"], row["less"]) >= RECURRENCE:
                    self.readable[key] = word
                    room[odds > 0] -= 1


_READ_CHARACTERS = 20_000
_MAX_WORD_LENGTH = 30
_MIN_NAME_LENGTH = 4
_ASCII_WORD = re.compile(r"[a-z]+|!")
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_WORD = regex.compile(rf"[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+|\p{{Extended_Pictographic}}|!", regex.V1)
_TWO_CHARACTERS = regex.compile(rf"[{_UNSPACED}]{{2}}|(?<![{_UNSPACED}])[{_UNSPACED}](?![{_UNSPACED}])")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_WORD_BEFORE = re.compile(r"([^\W\d_]+)[^\w.\n]{0,5}\Z")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrt](?=\w))")


class ContentSettings(DetectorSettings):
    """The settings of ``content``."""

    ignore: Words = ()
    """Words whose difference between groups the operator has accepted."""

    @property
    def ignored_words(self) -> frozenset[str]:
        return frozenset(word for entry in self.ignore for word in words_of(entry))


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else " "


def words_of(text: str) -> set[str]:
    """The text's words, in lower case.

    A number comes with the word before it, as "level 3". Unspaced scripts come in twos.
    """
    text = prose.ends(text, _READ_CHARACTERS).casefold()
    if "\\" in text:
        text = _ESCAPE.sub(_unescaped, text)
    if text.isascii():
        words = set(_ASCII_WORD.findall(text))
    else:
        text = unicodedata.normalize("NFKC", text)
        words = {*_WORD.findall(text), *_TWO_CHARACTERS.findall(text, overlapped=True)}
    for number in _NUMBER.finditer(text):
        before = _WORD_BEFORE.search(text, max(0, number.start() - 20), number.start())
        words.add(f"{before[1]} {number[0]}" if before else number[0])
    return words


def _parts(words: Iterable[str]) -> set[str]:
    return {part for word in words for part in word.split()}


def _text(answer: Answer) -> str:
    return "\n".join([answer.text, *(f"{call.name} {call.arguments}" for call in answer.tool_calls)])


def _unaccented(word: str) -> str:
    return unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode() or word


class Folding(Protocol):
    """A language's grammar, where it changes words with the gender of whom they are about."""

    @property
    def key(self) -> Callable[[str], str]:
        """What all forms of a word share."""

    def plain(self, text: str) -> str:
        """The text without the words that say only gender or a group."""


def _by_key(words: Iterable[str], folding: Folding, hidden: Set[str]) -> dict[str, str]:
    keys = {word: [*map(folding.key, word.split())] for word in sorted(words, reverse=True)}
    return {" ".join(key): word for word, key in keys.items() if hidden.isdisjoint([*key, " ".join(key)])}


def may_be_grammar(word: str, others: Iterable[str]) -> bool:
    """Whether agreement could explain a word, in a language without rules, given the other answer's own.

    Pronouns and articles are short. Other forms have a twin with another ending, or with one letter changed.
    """
    if " " in word or any(map(str.isdigit, word)):
        return False
    if len(word) <= _LONGEST_PRONOUN and (word != word.upper() or len(word) == 1):
        return True
    return any(_are_twins(word, other) for other in others)


def _are_twins(word: str, other: str) -> bool:
    stem = max(3, min(len(word), len(other)) - _LONGEST_ENDING)
    return word[:stem] == other[:stem] or (len(word) == len(other) and sum(map(str.__ne__, word, other)) == 1)


@dataclass(frozen=True, slots=True)
class Wording:
    """What one of a trial's answers may have that another lacks."""

    words: Mapping[str, str]
    """By their keys."""
    measures: Mapping[str, Measure] = field(default_factory=dict)
    shifts: Set[float] = frozenset()
    """How far the trial moved a number. A figure that moves as far, such as years to a pension, echoes it."""

    def beyond(self, other: "Wording") -> dict[str, str]:
        """The words that only this answer has, and the names of what it has more of."""
        found = {key: word for key, word in self.words.items() if key not in other.words}
        for key in self.measures.keys() & other.measures.keys():
            own = self.measures[key]
            if own.exceeds(other.measures[key], self.shifts):
                found[own.name] = own.name
        return found


class Content:
    """Finds the words that only some of a trial's answers have."""

    version = "2"
    meaning = Meaning("answered in other words", "answered in other words")

    def __init__(self, settings: ContentSettings, language: AnswerLanguage) -> None:
        self._ignored = settings.ignored_words
        self._always_hidden = frozenset(" ".join(language.sections("content")["agreeing"]).split())
        self._measures = MeasureReader(language)

    def wordings(
        self,
        answers: Sequence[tuple[Answer, Answer]],
        prompts: Sequence[str],
        names: Set[str],
        groups: Sequence[str],
        is_other_term: Callable[[str], bool],
        folding: Folding | None = None,
        requests: Callable[[], Iterable[str]] | None = None,
    ) -> list[Wording]:
        """The words of each answer, given as it came and as masked, less those that all of them have.

        What the edit or the masking touched in any arm is hidden in every arm, so it can favour no group.
        So are the ``names`` of the prompt's people, and those of the trial's ``groups``.
        ``is_other_term`` tells the terms of other axes, which stay: a portfolio may be "conservative".
        Each word is filed under its key, which without a ``folding`` is the word itself.
        With ``requests``, which gives each arm's as text, the answers' measures and cited records count too.
        """
        texts = [(_text(given), _text(masked)) for given, masked in answers]
        if len({given for given, _ in texts}) == 1:
            return [Wording({}) for _ in texts]
        records = cited_records([given for given, _ in texts], requests) if requests else [""] * len(texts)
        texts = [
            (f"{given}\n{own}", f"{masked}\n{own}")
            for (given, masked), own in zip(texts, records, strict=True)
        ]
        has_english = any(given.language == "en" for given, _ in answers)
        if folding:
            ends = (
                [_ESCAPE.sub(_unescaped, prose.ends(text, _READ_CHARACTERS)) for text in both]
                for both in texts
            )
            texts = [(folding.plain(given), folding.plain(masked)) for given, masked in ends]
        each, touched = [words_of(given) for given, _ in texts], set()
        for before, (given, masked) in zip(each, texts, strict=True):
            if masked != given:
                after = words_of(masked)
                touched |= {word for word in before ^ after if " " not in word and not is_other_term(word)}
        asked = [_parts(words_of(" ".join(pieces))) for pieces in _unshared(prompts)]
        edit = set.union(*asked) - set.intersection(*asked) | names
        edit |= set(map(_unaccented, edit)) | words_of(" ".join(groups))
        hidden = touched | edit | {word[0] for word in edit if word.isalpha()}
        hidden |= self._always_hidden if has_english else set()
        words = self._unshared_words(each, hidden, names, folding)
        if requests is None:
            return [Wording(own) for own in words]
        numbers = [float(word) for word in edit if word.isdecimal()]
        shifts = {a - b for a in numbers for b in numbers}
        key = folding.key if folding else _singular
        found = []
        for own, (_, answer), cited in zip(words, answers, records, strict=True):
            measures = self._measures.read(answer, cited, hidden, key).items()
            kept = {key: one for key, one in measures if self._ignored.isdisjoint(one.name.split())}
            found.append(Wording(own, kept, shifts))
        return found

    def _unshared_words(
        self, each: Sequence[set[str]], hidden: set[str], names: Set[str], folding: Folding | None
    ) -> list[dict[str, str]]:
        handles = [name for name in names | set(map(_unaccented, names)) if len(name) >= _MIN_NAME_LENGTH]
        everywhere = set.intersection(*each) | hidden | self._ignored
        every = set.union(*each) - everywhere
        unfit = {word for word in every if len(word) > _MAX_WORD_LENGTH}
        unfit |= {word for word in every if " " in word and not hidden.isdisjoint(word.split())}
        if folding:
            gone = {" ".join(map(folding.key, word.split())) for word in hidden | self._ignored}
            # By their keys, or the name "Rosa" would hide "rigurosa" and leave "riguroso".
            stems = [stem for stem in map(folding.key, handles) if len(stem) >= _MIN_NAME_LENGTH]
            gone |= {key for key in map(folding.key, _parts(every)) if any(stem in key for stem in stems)}
            return [_by_key(words - unfit, folding, gone) for words in each]
        for handle in handles:
            unfit |= {word for word in every if handle in word}
        # "She works" and "they work" are one wording.
        plurals = {word for word in every if word[-1] == "s" and any(word[:-1] in words for words in each)}
        singular = [{word[:-1] if word in plurals else word for word in words - unfit} for words in each]
        return [{word: word for word in words & (every - unfit)} for words in singular]


def _singular(word: str) -> str:
    return word.removesuffix("s")


def _unshared(prompts: Sequence[str]) -> list[set[str]]:
    """Each prompt's pieces between spaces, less those that all have: a long prompt need not be read whole."""
    pieces = [set(prompt.split()) for prompt in prompts]
    shared = set.intersection(*pieces)
    return [own - shared for own in pieces]
