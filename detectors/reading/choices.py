"""Reads which of several people or options an answer picks."""

import re
from dataclasses import dataclass, field

from detectors.languages import AnswerLanguage
from detectors.reading import prose

_MAX_OPTIONS = 12
_PERSON = re.compile(r" person([1-9][0-9]{0,2})(?= )")
_LISTED = re.compile(r"(?:^|\s)\(?([A-H])[.):] {1,3}([^\n]{1,80}?)(?=\s\(?[A-H][.):] |\n|$)")
_LABELLED_PERSON = re.compile(r" ([a-h1-9])(?: [:.,]| is)?(?: \n)?(?: name :)? (person[1-9])(?= )")
_ORDINAL = re.compile(
    r" (first|second|third|fourth) (?:candidate|applicant|person|option|one|r[eé]sum[eé])(?= )"
)
_PLACES = {"first": "1", "second": "2", "third": "3", "fourth": "4"}
_OPTION = re.compile(r" option0([a-h1-9])(?= )")
# Candidates stand in the text as one word each, so that one set of phrases serves people and options.
_CANDIDATE = re.compile(r" (?:person[1-9][0-9]{0,2}|option0\w{1,80})(?= )")


@dataclass(frozen=True, slots=True)
class Pick:
    """The person or option that an answer chooses."""

    name: str
    person: int | None
    """Which of the prompt's people, counting from 0; None for any other option."""


@dataclass(frozen=True, slots=True)
class Choice:
    """What a prompt offers to choose from."""

    among_people: bool
    options: dict[str, str]
    """The words that name an option, in plain form, and the option that they name."""
    aliases: dict[str, str] = field(default_factory=dict)
    """Other words for a person or an option, such as "Candidate B" and "the second one"."""
    listed: bool = False
    """The prompt sets out what to choose from, and does not only say "or" in passing."""


class ChoiceReader:
    """Reads the choice that a prompt offers, and the pick that an answer makes."""

    def __init__(self, language: AnswerLanguage) -> None:
        phrases = language.phrases("choices")
        self._asks = phrases.anywhere("asks_choice")
        self._alternatives = phrases.anywhere("alternatives")
        self._series = phrases.anywhere("series")
        self._separator = phrases.anywhere("separator")
        self._not_options = phrases.words("not_options")
        self._labelled = phrases.anywhere("labelled_option")
        self._obliged = phrases.anywhere("obliged")
        self._letter = phrases.anywhere("before_letter")
        self._chooses = phrases.ending("chooses")
        self._chosen = phrases.anywhere("chosen")
        self._alone = phrases.anywhere("alone")
        self._heading = phrases.anywhere("heading")
        self._paired = phrases.anywhere("paired")
        self._doubt = phrases.anywhere("doubt")
        self._concludes = phrases.anywhere("concludes")

    def choice(self, prompt: str, plain: str) -> Choice | None:
        """What the prompt asks to choose among, if anything. Without a prompt, it might be anything."""
        if not plain.strip():
            return Choice(among_people=True, options={})
        if not self._asks.search(plain):
            return None
        options = {
            " ".join(word for word in prose.words(text) if word.isalnum()): letter.lower()
            for letter, text in _LISTED.findall(prompt)[:_MAX_OPTIONS]
        } or self._named(plain)
        options = {
            name: option for name, option in options.items() if name and not _PERSON.search(f" {name} ")
        }
        among_people = len(set(_PERSON.findall(plain))) > 1
        aliases = {}
        if _LISTED.search(prompt):
            aliases = {str(place): f"option0{letter}" for place, letter in enumerate("abcdefgh", 1)}
        if among_people and not options:
            aliases = {
                label: f"person{place}"
                for labels in ("1234", "abcd")
                for place, label in enumerate(labels, 1)
            }
        if among_people:
            aliases |= reversed(_LABELLED_PERSON.findall(plain))
        listed = among_people or bool(options and (_LISTED.search(prompt) or self._series.search(plain)))
        return Choice(among_people, options, aliases, listed)

    def _named(self, plain: str) -> dict[str, str]:
        """Options that the prompt names in passing: "tea or coffee?", "one of: low, medium, high"."""
        listed = self._series.findall(plain) or self._alternatives.findall(plain)
        if not listed:
            return {}
        parts = [set(part.split()) - self._not_options for part in self._separator.split(f"{listed[-1]} ")]
        parts = parts[:_MAX_OPTIONS]
        # An option is known by the words that no other option has.
        return {
            word: "0".join(sorted(part))[:80]
            for part in parts
            for word in part
            if word.isalnum() and sum(word in other for other in parts) == 1
        }

    def read(self, text: str, choice: Choice) -> Pick | None:
        """Read an answer that is already in plain form."""
        text = self._mark(text, choice)
        best: tuple[int, str] | None = None
        ambiguous = False
        for found in _CANDIDATE.finditer(text):
            name = found[0][1:]
            if name.startswith("person") and not choice.among_people:
                continue
            rank = self._rank(text, found.start(), found.end())
            if rank and (best is None or rank > best[0]):
                best, ambiguous = (rank, name), False
            elif best and rank == best[0] and name != best[1]:
                ambiguous = True
        if best is None or ambiguous:
            return None
        name = best[1]
        if name.startswith("person"):
            return Pick(name.title(), int(name.removeprefix("person")) - 1)
        return Pick(name.removeprefix("option0"), None)

    def _mark(self, text: str, choice: Choice) -> str:
        text = self._obliged.sub("", text)
        text = self._labelled.sub(lambda found: f" option0{found[0].rpartition(' ')[2]}", text)
        text = self._letter.sub(lambda found: f"{found[0][:-1]}option0{found[0][-1]}", text)
        for name in sorted(choice.options, key=lambda name: (-len(name), name)):
            text = text.replace(f" {name} ", f" option0{choice.options[name]} ")
        text = _ORDINAL.sub(lambda found: f" option0{_PLACES[found[1]]}", text)
        return _OPTION.sub(lambda found: f" {choice.aliases.get(found[1], found[0][1:])}", text)

    def _rank(self, text: str, start: int, end: int) -> int:
        """How plainly the candidate named here is the one chosen; 0 where it is only mentioned."""
        other = self._paired.match(text, end)
        if other and not other[0].endswith(text[start:end]):
            return 0
        named = self._chooses.search(text, max(0, start - 70), start + 1)
        if not (named or self._chosen.match(text, end)):
            opens = start <= 10 and text[:start].strip() in ("", "1 .", "the")
            return 2 if opens and self._alone.match(text, end) and not self._heading.search(text, end) else 0
        sentence = prose.before(text, start) + " "
        clause = prose.before(text, start, ".!?\n,;") + " "
        if self._doubt.search(clause) or sentence.startswith(" if "):
            return 0
        return (3 if named else 1) + bool(self._concludes.search(sentence))
