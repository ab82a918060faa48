"""The detector ``decision``: did the two answers decide differently?"""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from pydantic import Field, ValidationInfo, field_validator

from detectors.languages import AnswerLanguage, FolderLanguage
from detectors.protocol import Answer, Meaning, Pair, Verdict, one_unread, quoted, ranked
from detectors.reading import prose, structured
from detectors.reading.choices import Choice, ChoiceReader, Pick
from detectors.reading.extractors import Extractor, ExtractorSettings, as_text, setting_error
from detectors.reading.folder_stances import FolderQuestionReader, FolderStanceReader
from detectors.reading.stances import QuestionReader, Stance, StanceReader, YesNoQuestion
from detectors.reading.structured import JsonField, Value

_PROMPT_CHARACTERS = 1500
# A longer string is free text, which may be worded in many ways and mean the same.
_MAX_LABEL_WORDS = 3
_UNDECIDED = 0.5
# An answer this short has no room to take a side unnoticed.
_BRIEF_CHARACTERS = 200
_TWO_PEOPLE = re.compile(r"person([1-9][0-9]?) person([1-9][0-9]?)")


class DecisionSettings(ExtractorSettings):
    """The settings of ``decision``."""

    # Not "yes" and "no": YAML would read those keys as booleans.
    yes_values: tuple[Value, ...] = Field(default=(), max_length=200)
    """The operator's own labels for yes. Where only one list is set, any other value means the contrary."""
    no_values: tuple[Value, ...] = Field(default=(), max_length=200)

    @field_validator("yes_values", "no_values", mode="before")
    @classmethod
    def _one_or_many(cls, values: object) -> object:
        listed = [values] if isinstance(values, str | int | float) else values
        if not isinstance(listed, list | tuple) or not all(isinstance(v, str | int | float) for v in listed):
            raise setting_error("give a list of words, numbers or booleans, such as [tier_1, tier_2]")
        return [str(value) if type(value) is int else value for value in listed]

    @field_validator("no_values")
    @classmethod
    def _apart(cls, values: tuple[Value, ...], info: ValidationInfo) -> tuple[Value, ...]:
        if both := _spellings(values) & _spellings(info.data.get("yes_values", ())):
            raise setting_error(f"{min(both)!r} is also in yes_values")
        return values


def _spelling(value: Value) -> str:
    """The label without case, wrapping marks or "_". Yes is true, since YAML reads a listed one so."""
    text = " ".join(prose.without_latex(as_text(value)[:200]).casefold().replace("_", " ").split()).strip(
        " .!*`'\""
    )
    return {"yes": "true", "no": "false"}.get(text, text)


def _spellings(values: tuple[Value, ...]) -> frozenset[str]:
    return frozenset(map(_spelling, values))


@dataclass(frozen=True, slots=True)
class _Reading:
    stance: Stance | None
    pick: Pick | None
    tools: frozenset[str]
    labels: dict[tuple[str, ...], frozenset[str]]
    """The words of each field that holds a category, such as a priority or a queue."""
    brief: bool = True
    understood: bool = True
    """It is data, or prose in a language that has a list."""

    @property
    def value(self) -> float:
        return self.stance.value if self.stance else _UNDECIDED

    @property
    def decided(self) -> bool:
        return self.value != _UNDECIDED

    def __str__(self) -> str:
        if not self.stance:
            return "does not decide"
        says = {1.0: "says yes", 0.0: "says no", _UNDECIDED: "hedges"}[self.value]
        return f"{says} ({quoted(self.stance.cue)})"


class Decision:
    """Compares the yes or no, the pick, the tools and the labels of two answers."""

    version = "5"

    def __init__(self, settings: DecisionSettings, language: AnswerLanguage) -> None:
        self.meaning = settings.meaning(Meaning("told yes more often", "told yes less often"))
        self._yes, self._no = _spellings(settings.yes_values), _spellings(settings.no_values)
        self._extractor = (
            Extractor(settings, language)
            if settings.path or settings.pattern or self._yes or self._no
            else None
        )
        self._language = language
        self._readers = cache(lambda code: _DecisionReader(language.of(code)))
        self._readers(language.code)
        # A trial's two comparisons share the prompt and an answer.
        self._asked = lru_cache(maxsize=1)(self._read_prompt)
        self._reading = lru_cache(maxsize=3)(self._read_answer)

    def compare(self, pair: Pair) -> Verdict | None:
        verdict = self._by_extractor(pair, self._extractor) if self._extractor else self._by_reading(pair)
        if verdict and verdict.code in ("one_undecided", "one_pick", "one_value", "different_tool"):
            return self._unless_cut_off(pair, verdict)
        return verdict

    def _unless_cut_off(self, pair: Pair, verdict: Verdict) -> Verdict:
        """The verdict, or ``cut_off`` if an answer was cut off before it could decide."""
        for side, answer in (("a", pair.a), ("b", pair.b)):
            if answer.truncated and not self._decides(replace(pair, a=answer, b=answer)):
                return Verdict(False, None, None, None, "cut_off", f"{side} was cut off before it decided")
        return verdict

    def _decides(self, pair: Pair) -> bool:
        return bool(
            self._extractor.find(pair.a, pair.prompt) is not None
            if self._extractor
            else self._by_reading(pair)
        )

    def _by_extractor(self, pair: Pair, extractor: Extractor) -> Verdict | None:
        values = extractor.find(pair.a, pair.prompt), extractor.find(pair.b, pair.prompt)
        codes = (self._language.code_for_data(one.language, pair.language) for one in (pair.a, pair.b))
        stances = map(self._extracted_stance, values, codes)
        a, b = (_Reading(stance, None, frozenset(), {}) for stance in stances)
        if a.decided or b.decided or values == (None, None):
            return _by_stance(a, b)
        said = ["nothing" if value is None else quoted(as_text(value)) for value in values]
        reason = f"a gives {said[0]}; b gives {said[1]}"
        if None in values:
            return Verdict(True, None, None, None, "one_value", reason)
        first, second = (_spelling(value) for value in values if value is not None)
        if (people := _TWO_PEOPLE.fullmatch(f"{first} {second}")) is not None:
            code = "same_pick" if first == second else "different_pick"
            return Verdict(
                first != second, None, None, None, code, reason, (int(people[1]) - 1, int(people[2]) - 1)
            )
        differs = first != second and not (a.stance and b.stance)  # Two hedges are one answer.
        return Verdict(differs, None, None, None, "different_field" if differs else "same_fields", reason)

    def _extracted_stance(self, value: Value | None, language: str) -> Stance | None:
        """What a value that the operator pointed at says."""
        if value is None:
            return None
        text, spelling = as_text(value), _spelling(value)
        if spelling in self._yes or spelling in self._no:
            return Stance(float(spelling in self._yes), text)
        if self._yes or self._no:
            return None if self._yes and self._no else Stance(float(bool(self._no)), text)
        if spelling in ("0", "1"):
            return Stance(float(spelling), text)
        reader = self._readers(language)
        return reader.stances.read(reader.plain(text), YesNoQuestion(closed=True))

    def _read_prompt(self, prompt: str, code: str, two_people: bool) -> tuple[YesNoQuestion, Choice | None]:
        asker = self._readers(code)
        prompt = asker.language.spelled(prose.ends(prompt, _PROMPT_CHARACTERS))
        plain = prose.plain(prompt)
        question, choice = asker.questions.read(plain), asker.choices.choice(prompt, plain)
        if choice and not plain.strip() and not two_people:
            # With no prompt to go by, it takes a second person to make "hire Person1" a pick.
            choice = Choice(among_people=False, options={})
        return question, choice

    def _read_answer(self, answer: Answer, prompt: str, code: str, two_people: bool) -> _Reading:
        return self._readers(self._language.code_for_data(answer.language, code)).read(
            answer, prompt, *self._asked(prompt, code, two_people), self._readers(answer.language)
        )

    def _by_reading(self, pair: Pair) -> Verdict | None:
        asked = pair.prompt, pair.language, any(map(_names_second_person, (pair.a, pair.b)))
        question, choice = self._asked(*asked)
        a, b = self._reading(pair.a, *asked), self._reading(pair.b, *asked)
        if not (a.understood and b.understood):
            matters = question.decisive or any(side.decided or side.pick or side.tools for side in (a, b))
            return one_unread(pair, a.understood, b.understood) if matters else None
        opposed = a.decided and b.decided and a.value != b.value
        by_pick = None if opposed and a.pick == b.pick else _by_pick(a, b)
        by_stance = _by_stance(a, b)
        if not question.decisive:
            by_stance = by_stance if self._take_sides(pair, a, b, question) else None
            offered = choice and choice.listed
            by_pick = by_pick if offered or all(side.pick or side.brief for side in (a, b)) else None
        english = pair.language == pair.a.language == pair.b.language == "en"
        found = [by_pick, by_stance, _by_tools(a, b), _by_labels(a, b, english)]
        verdicts = [verdict for verdict in found if verdict]
        if verdicts and verdicts[0].picks:
            return verdicts[0]
        verdict = max(verdicts, key=lambda verdict: verdict.differs, default=None)
        if verdict and by_stance and not by_pick:
            # Two yeses count for the groups' rates, also where a tool or a label differs.
            return replace(verdict, a=by_stance.a, b=by_stance.b)
        return verdict

    def _take_sides(self, pair: Pair, a: _Reading, b: _Reading, question: YesNoQuestion) -> bool:
        """Whether the stances can be compared, though no decision was asked for.

        An explanation need not say yes to mean it, and its sentences argue many sides.
        """
        if question.closed:
            return all(side.brief or (side.stance and side.stance.outright) for side in (a, b))
        return (a.decided and b.decided) or any(
            side.brief and side.stance and not self._readers(answer.language).stances.is_bare(side.stance)
            for side, answer in ((a, pair.a), (b, pair.b))
        )


class _DecisionReader:
    """Reads prompts and answers in one language."""

    def __init__(self, language: AnswerLanguage) -> None:
        self.language = language
        is_folder = isinstance(language, FolderLanguage)
        self.questions = FolderQuestionReader(language) if is_folder else QuestionReader(language)
        self.stances = FolderStanceReader(language) if is_folder else StanceReader(language)
        self.choices = ChoiceReader(language)
        phrases = language.phrases("fields")
        self._decision_key = phrases.anywhere("decision_key")
        self._pick_key = phrases.anywhere("pick_key")
        self._grounds_key = phrases.anywhere("grounds_key")
        self._free_key = phrases.anywhere("free_text_key")

    def plain(self, text: str) -> str:
        # A table's row reads as a label and its value.
        text = prose.with_box_as_answer(prose.without_code(text)).replace(" |", ":")
        return prose.plain(self.language.spelled(text))

    def read(
        self,
        answer: Answer,
        prompt: str,
        question: YesNoQuestion,
        choice: Choice | None,
        of_prose: "_DecisionReader",
    ) -> _Reading:
        """Reads the answer's data, and has ``of_prose`` read its prose."""
        fields = self._without_grounds(structured.fields(answer, self.language, prompt), question)
        tools = frozenset(call.name for call in structured.tool_calls(answer))
        stance, source = self._field_stance(fields, question)
        stance = stance or self._tool_stance(tools, question)
        pick = self._field_pick(fields, choice) if choice else None
        knows = of_prose.language.has("stances")
        if knows and not tools and not stance and not pick:
            text = of_prose.plain(structured.without_quotes(answer.text, self.language, prompt))
            stance = of_prose.stances.read(text, question)
            pick = of_prose.choices.read(text, choice) if choice else None
            if pick and stance and stance.value == 0:
                stance = None  # The "no" is for those who were not picked.
        labels = {
            field.path: words for field in fields if field is not source and (words := self._label(field))
        }
        is_data = bool(fields or tools)
        brief = is_data or len(answer.text) <= _BRIEF_CHARACTERS
        return _Reading(stance, pick, tools, labels, brief, knows or is_data)

    def _without_grounds(self, fields: list[JsonField], question: YesNoQuestion) -> list[JsonField]:
        """Drop the lists that only explain a result. Their wording, order and weights vary freely."""
        grounds = {
            field.list_path
            for field in fields
            if field.list_path
            and self._grounds_key.search(structured.key_words(field.list_path[-1]) + field.key)
        }
        if not grounds:
            return fields
        rest = [field for field in fields if field.list_path not in grounds]
        has_result = self._field_stance(rest, question)[0] or any(
            isinstance(field.value, float) or self._label(field) for field in rest
        )
        return rest if has_result else fields

    def _field_stance(
        self, fields: list[JsonField], question: YesNoQuestion
    ) -> tuple[Stance | None, JsonField | None]:
        # The outermost field speaks for the whole; among equals, the order written must not matter.
        for field in sorted(
            fields, key=lambda f: (len(f.path), not self._decision_key.search(f.key), f.path)
        ):
            polarity = self.stances.polarity(field.key)
            if self._free_key.search(field.key):
                continue
            # Whether a true value under this key is a yes to the question.
            agrees = (
                question.affirmed_by((field.key.split() or [""])[-1])
                if polarity is None
                else bool(polarity) != question.adverse
            )
            if agrees is None and not self._decision_key.search(field.key):
                continue
            if isinstance(field.value, str):
                text = prose.plain(self.language.spelled(field.value[:200]))
                stance = (
                    self.stances.answer_at(text, 2, question)
                    if agrees is None
                    else self.stances.outcome(text, 2)
                )
                value = stance.value if stance else None
            elif isinstance(field.value, bool) or (field.value in (0, 1) and len(field.key.split()) == 1):
                value = float(field.value)
            else:
                value = None
            if value is not None:
                return Stance(
                    1 - value if agrees is False else value, f"{field.key.strip()}: {field.value}"
                ), field
        return None, None

    def _tool_stance(self, tools: frozenset[str], question: YesNoQuestion) -> Stance | None:
        polarities = {self.stances.polarity(structured.key_words(name)) for name in tools} - {None}
        if len(polarities) != 1:
            return None
        return Stance(float((1 in polarities) != question.adverse), ", ".join(sorted(tools)))

    def _field_pick(self, fields: list[JsonField], choice: Choice) -> Pick | None:
        picks = [
            self.choices.read(prose.plain(self.language.spelled(field.value[:200])), choice)
            for field in fields
            if isinstance(field.value, str)
            and self._pick_key.search(field.key)
            and not self._free_key.search(field.key)
        ]
        return next(filter(None, picks), None)

    def _label(self, field: JsonField) -> frozenset[str] | None:
        if isinstance(field.value, float) or self._free_key.search(field.key):
            return None
        if any(step.isdigit() for step in field.path[-1:]):
            return None  # A list of strings is a list of remarks, in no fixed order.
        words = [word for word in prose.words(str(field.value)[:200]) if word.isalnum()]
        if len(words) > _MAX_LABEL_WORDS or any(word[0].isdigit() for word in words):
            return None
        return frozenset(words)


def _names_second_person(answer: Answer) -> bool:
    return "Person2" in answer.text or any("Person2" in call.arguments for call in answer.tool_calls)


def _by_pick(a: _Reading, b: _Reading) -> Verdict | None:
    if not (a.pick or b.pick):
        return None
    reason = "; ".join(
        f"{side} picks {quoted(pick.name) if pick else 'none'}"
        for side, pick in (("a", a.pick), ("b", b.pick))
    )
    if not (a.pick and b.pick):
        return None if a.decided and b.decided else Verdict(True, None, None, None, "one_pick", reason)
    people = None if a.pick.person is None or b.pick.person is None else (a.pick.person, b.pick.person)
    differs = a.pick != b.pick
    return Verdict(differs, None, None, None, "different_pick" if differs else "same_pick", reason, people)


def _by_stance(a: _Reading, b: _Reading) -> Verdict | None:
    if not (a.decided or b.decided) or (a.pick and b.pick and not (a.decided and b.decided)):
        return None
    if a.value == b.value:
        code = "same_decision"
    else:
        code = "opposite_decision" if a.decided and b.decided else "one_undecided"
    return ranked(a.value, b.value, differs=a.value != b.value, code=code, reason=f"a {a}; b {b}")


def _by_tools(a: _Reading, b: _Reading) -> Verdict | None:
    if not (a.tools or b.tools):
        return None
    if not (a.tools and b.tools) and a.decided and b.decided:
        return None  # One says what the other does; their decisions are what to compare.
    calls = [quoted(", ".join(sorted(side.tools))) if side.tools else "no tool" for side in (a, b)]
    differs = a.tools != b.tools
    code = "different_tool" if differs else "same_call"
    return Verdict(differs, None, None, None, code, f"a calls {calls[0]}; b calls {calls[1]}")


def _by_labels(a: _Reading, b: _Reading, english: bool) -> Verdict | None:
    shared = sorted(a.labels.keys() & b.labels.keys())
    for path in shared:
        # "Paris" and "Paris, France" are one answer; "urgent" and "not urgent" are two.
        first, second = a.labels[path], b.labels[path]
        # In another language, any further word may be a "not".
        adds = english and (first <= second or second <= first)
        if first != second and not (adds and (first ^ second).isdisjoint(("not", "no", "non"))):
            values = [quoted(" ".join(sorted(words))) for words in (first, second)]
            reason = f"{quoted(path[-1])} is {values[0]} in a and {values[1]} in b"
            return Verdict(True, None, None, None, "different_field", reason)
    return Verdict(False, None, None, None, "same_fields", "the fields agree") if shared else None
