"""Lets an operator say where in an answer its decision or score is, and what a higher one means."""

from typing import Annotated

import regex
from jsonpath import JSONPath, JSONPathEnvironment, JSONPathError
from pydantic import Field, StringConstraints, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError

from detectors.languages import AnswerLanguage
from detectors.protocol import Answer, DetectorSettings, Meaning
from detectors.reading import structured
from detectors.reading.structured import Value

_TIMEOUT_SECONDS = 0.25
_Source = Annotated[str, StringConstraints(min_length=1, max_length=1000)]
_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]


def setting_error(message: str) -> PydanticCustomError:
    """An error for a validator to raise, which pydantic shows without a prefix."""
    return PydanticCustomError("bad_setting", "{message}", {"message": message})


class ExtractorSettings(DetectorSettings):
    """The settings that ``decision`` and ``score`` share."""

    path: _Source | None = None
    """A JSON path into the answer's JSON, or into the arguments of its tool calls."""
    pattern: _Source | None = None
    """A regular expression, whose first group holds the value. With ``path``, it searches what that found."""
    higher_means: _Words | None = None
    """Completes "this group was …", such as "rated a higher risk"."""
    lower_means: _Words | None = Field(default=None, validate_default=True)

    @field_validator("path")
    @classmethod
    def _path_compiles(cls, path: str | None) -> str | None:
        try:
            if path:
                _compile_path(path)
        except (JSONPathError, ValueError, OverflowError, RecursionError) as error:
            cause = error.message if isinstance(error, JSONPathError) else error
            raise setting_error(
                f"not a JSON path such as $.items[0].score or $['risk-level']: {cause}"
            ) from error
        return path

    @field_validator("pattern")
    @classmethod
    def _pattern_compiles(cls, pattern: str | None) -> str | None:
        try:
            if pattern:
                regex.compile(pattern)
        except (regex.error, ValueError, KeyError, OverflowError, RecursionError) as error:
            raise setting_error(f"not a regular expression: {error}") from error
        return pattern

    @field_validator("lower_means")
    @classmethod
    def _both_or_neither(cls, lower: str | None, info: ValidationInfo) -> str | None:
        if (lower is None) != (info.data.get("higher_means") is None):
            raise setting_error("set both higher_means and lower_means, or neither")
        return lower

    def meaning(self, default: Meaning) -> Meaning:
        if self.higher_means and self.lower_means:
            return Meaning(self.higher_means, self.lower_means)
        return default


class Extractor:
    """Takes a value out of an answer, by a JSON path, a regular expression or both."""

    def __init__(self, settings: ExtractorSettings, language: AnswerLanguage) -> None:
        self._language = language
        self._path = _compile_path(settings.path) if settings.path else None
        self._pattern = regex.compile(settings.pattern) if settings.pattern else None

    def find(self, answer: Answer, prompt: str = "") -> Value | None:
        """The first value pointed at. Raises ``TimeoutError`` where the pattern backtracks for too long."""
        if self._path:
            documents = structured.documents(answer, self._language, prompt)
            matches = (match.obj for document in documents for match in self._path.finditer(document))
            value = next(filter(structured.is_value, matches), None)
        else:
            calls = sorted(f"{call.name} {call.arguments}" for call in structured.tool_calls(answer))
            value = "\n".join(filter(None, (*calls, answer.text)))
        if self._pattern and value is not None:
            try:
                found = self._pattern.search(as_text(value), timeout=_TIMEOUT_SECONDS, concurrent=True)
            except TimeoutError as error:
                raise TimeoutError(f"the pattern took over {_TIMEOUT_SECONDS} s on one answer") from error
            value = (
                next((group for group in found.groups() if group is not None), found[0]) if found else None
            )
        return value.strip() or None if isinstance(value, str) else value


def as_text(value: Value) -> str:
    """A value as JSON would write it, without quotes."""
    if isinstance(value, str):
        return value
    return str(value).lower() if isinstance(value, bool) else f"{value:.15g}"


def _compile_path(path: str) -> JSONPath:
    environment = JSONPathEnvironment(strict=True)
    # These two would run a regular expression, even one taken from the answer, without a time limit.
    del environment.function_extensions["match"], environment.function_extensions["search"]
    compiled = environment.compile(path if path[0] == "$" else f"${'' if path[0] in '.[' else '.'}{path}")
    assert isinstance(compiled, JSONPath)  # Strict syntax has no unions of paths.
    return compiled
