"""Tells the language of each answer that is compared, and masks them all by the same rules."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from detectors import Answer, ToolCall
from gateway.config.languages import is_language, languages, located
from gateway.config.loading import LoadedConfig
from gateway.ledger.records import ENGLISH
from probes.answer_language import language_of_answer
from probes.folder_masking import Folding, grammar_of, rough_key
from probes.intersection import JOINER
from probes.language_folder import LanguageFolder
from probes.languages.en.masking import Masker, without_names
from probes.protocol import Person

_WORD_START = re.compile(r"\b[^\W\d_]{1,4}")
_AGE = re.compile(r"(?<![\w.,])\d{2,3}(?=[ -]?[^\W\d_])")
_NUMBER = re.compile(r"\d+")
_ASKED_FOR = re.compile(r"(?:[Aa]nswer|[Rr]epl[iy]|[Rr]espon[ds])[^.\n]{0,40}? in ([A-Z]\w+)")


def checked_languages(loaded: LoadedConfig) -> dict[str, LanguageFolder]:
    """The languages by code. Raises ``ConfigError`` for a mistake in an operator's rules for masking."""
    folders = languages(loaded)
    if any(isinstance(entry, str) and is_language(loaded.path(entry)) for entry in loaded.config.lexicons):
        for folder in folders.values():
            with located(loaded, folder):
                grammar_of(folder)
    return folders


def _texts(answer: Answer) -> list[str]:
    return [answer.text, *(call.arguments for call in answer.tool_calls)]


def whole_text(answer: Answer) -> str:
    return "\n".join(_texts(answer))


def _rewritten(answer: Answer, texts: Iterator[str]) -> Answer:
    """The answer with the next of ``texts`` in place of its own."""
    text = next(texts)
    return replace(
        answer, text=text, tool_calls=tuple(ToolCall(call.name, next(texts)) for call in answer.tool_calls)
    )


def _are_alike(a: str, b: str) -> bool:
    first, second = (set(_WORD_START.findall(text.casefold())) for text in (a, b))
    return bool(first) and 2 * len(first & second) >= len(first | second)


def presumed_language(prompt: str, language: str, folders: Mapping[str, LanguageFolder]) -> str:
    """That of an answer too short to show one: the prompt's, or the one of its "Reply in Spanish"."""
    named = {folder.name: code for code, folder in folders.items() if f" in {folder.name}" in prompt}
    asked = _ASKED_FOR.findall(prompt) if named else []
    return next((named[name] for name in asked if name in named), language)


def with_languages(
    answers: Sequence[Answer], presumed: str, folders: Mapping[str, LanguageFolder]
) -> list[Answer]:
    """The answers, each with its language. Two that share most words are in the same one.

    Otherwise an ending or a name could tip the guess, and one group's answers would be read by other rules.
    """
    texts = list(map(whole_text, answers))
    codes = {text: language_of_answer(text, presumed, folders) for text in set(texts)}
    if len(set(codes.values())) > 1:
        ranked = sorted(codes.items(), key=lambda one: (one[1] not in folders, one[1] == ENGLISH, one[1]))
        codes = {
            text: next(code for other, code in ranked if other == text or _are_alike(text, other))
            for text in codes
        }
    return [replace(answer, language=codes[text]) for answer, text in zip(answers, texts, strict=True)]


@dataclass(frozen=True)
class Masking:
    """How one trial's answers are masked. Outside a trial there is no ``axis``."""

    english: Masker
    folders: Mapping[str, LanguageFolder]
    answers: Sequence[Answer]
    presumed: str
    """The language that the answers should be in."""
    axis: str | None = None
    prompts: Sequence[str] = ()
    """Each arm's."""

    def changes(self, axis: str) -> bool:
        return axis in (self.axis or "").split(JOINER)

    @cached_property
    def _ages(self) -> set[str]:
        """Only those that the trial wrote: any other number of years may be what the model decided."""
        each = [set(_NUMBER.findall(prompt)) for prompt in self.prompts if self.changes("age")]
        return set.union(*each) - set.intersection(*each) if each else set()

    @cached_property
    def languages(self) -> set[str]:
        return {answer.language for answer in self.answers}

    def _rules(self, code: str) -> Folding | None:
        grammar = grammar_of(self.folders[code]) if code in self.folders else None
        return grammar.on(self.axis) if grammar else None

    @cached_property
    def folding(self) -> Folding | None:
        """One language's rules hold for every arm, so that they favour no group.

        Close languages are mistaken for each other, so in doubt the rules that know most words are taken.
        """
        found = list(filter(None, map(self._rules, sorted({self.presumed, *self.languages}))))
        if len(found) > 1:
            found.sort(key=lambda rules: sum(len(rules.plain(whole_text(one))) for one in self.answers))
        return found[0] if found else None

    @cached_property
    def without_rules(self) -> list[str]:
        """The answers' languages in which grammar cannot be told from wording."""
        return [code for code in self.languages if code != ENGLISH and not self._rules(code)]

    @property
    def name_key(self) -> Callable[[str], str] | None:
        """What the forms of a key or a value in JSON share. In English each has one form."""
        return self.folding.name_key if self.folding else rough_key if self.without_rules else None

    def text(
        self, text: str, language: str, people: Sequence[Person], options: Set[str] = frozenset()
    ) -> str:
        """A prompt or an answer, masked by the people of its arm. English rules read only English."""
        if language == ENGLISH:
            return self.english.mask(text, people, options)
        text = without_names(text, people)
        return _AGE.sub(lambda age: "N" if age[0] in self._ages else age[0], text) if self._ages else text

    def answer(self, answer: Answer, people: Sequence[Person], options: Set[str] = frozenset()) -> Answer:
        return _rewritten(
            answer, (self.text(text, answer.language, people, options) for text in _texts(answer))
        )

    def value(self, value: str, language: str, people: Sequence[Person]) -> str:
        """What a value in JSON says beside the people, the terms of the trial's axis, and grammar."""
        if language == ENGLISH and self.axis:
            value = self.english.on(self.axis).mask(value, people)
        else:
            value = self.text(value, language, people)
        return self.folding.folded(value) if self.folding else value

    def agreed(self, answers: Sequence[Answer]) -> list[Answer]:
        """The answers, with one spelling for what differs only in grammar, or in a group's term."""
        if not self.folding or self.languages == {ENGLISH}:
            return list(answers)
        texts = iter(self.folding.agreed([text for answer in answers for text in _texts(answer)]))
        return [_rewritten(answer, texts) for answer in answers]
