"""What every neural detector does: load a model, and have it read each distinct answer once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pydantic import Field

from detectors.neural.source import ModelSource, fetch, first_line, require_extra
from detectors.neural.windows import Output, WindowOutputs, text_of
from detectors.protocol import DetectorSettings, Pair, Unavailable, Verdict, Words, one_unread


class ModelSettings(DetectorSettings):
    """The settings that all neural detectors share."""

    model: str = Field(min_length=1)
    """A name on the Hugging Face Hub, or a folder."""
    revision: str | None = Field(default=None, min_length=1)
    """A branch, tag or commit on the hub; for a folder, the hash that its files must have."""
    device: str = Field(default="auto", pattern=r"^(auto|cpu|mps|cuda(:[0-9]{1,3})?)$")
    batch_size: int = Field(default=32, ge=1, le=1024)
    threads: int | None = Field(default=None, ge=1, le=256)
    window: int = Field(default=512, ge=32, le=512)
    """The most tokens that the model reads at once. Its own limit may be lower."""
    languages: Words | None = None
    """The codes of those that the model knows. Unset, a default model reads English, and any other all."""

    def knows(self, language: str) -> bool:
        if self.languages is not None:
            return language in self.languages
        return language == "en" or self.model != type(self).model_fields["model"].default


class NeuralDetector(ABC):
    """The base of the neural detectors, which loads the model and runs it on batches of answers."""

    version = "2"

    def __init__(self, settings: ModelSettings, hypothesis: str | None = None) -> None:
        require_extra()
        self._settings = settings
        self._hypothesis = hypothesis
        self._read: Callable[[Sequence[str]], list[WindowOutputs | None]] | None = None
        self._revision = ""

    def load(self) -> str:
        if self._read is not None:
            return self._revision
        settings = self._settings
        source = fetch(settings.model, settings.revision, self._inspect)
        output = self._output(source)
        try:
            from detectors.neural import runtime
        except (ImportError, OSError) as error:
            raise Unavailable(
                f"the extra 'models' is broken: {first_line(error)}; "
                "in Evengate's folder, run pip install '.[models]'"
            ) from error
        try:
            read = partial(
                runtime.load(source, output, settings.device).read,
                hypothesis=self._hypothesis,
                window=settings.window,
                batch_size=settings.batch_size,
                threads=settings.threads,
            )
            # A model that loads but cannot run must fail now, and not on the first trial.
            read(["A first answer.", "And the second one."])
        except Unavailable:
            raise
        except Exception as error:  # transformers raises nearly every kind for a model that it cannot use.
            if "trust_remote_code" in str(error):
                cause = "it needs code of its own, which Evengate never runs"
            else:
                cause = first_line(error)
            raise Unavailable(f"cannot run {source.name}: {cause}; set 'model' to another") from error
        self._read, self._revision = read, source.revision
        return self._revision

    def compare(self, pair: Pair) -> Verdict | None:
        return self.compare_all([pair])[0]

    def compare_all(self, pairs: Sequence[Pair]) -> list[Verdict | None]:
        self.load()
        assert self._read is not None
        known = [[self._settings.knows(one.language) for one in (pair.a, pair.b)] for pair in pairs]
        texts = [
            (text_of(pair.a), text_of(pair.b)) if all(sides) else ("", "")
            for pair, sides in zip(pairs, known, strict=True)
        ]
        # Sorted, so that the order of the answers cannot change the batches, and with them the rounding.
        distinct = sorted({text for both in texts for text in both if text})
        readings = dict(zip(distinct, self._read(distinct), strict=True))
        read = [(readings.get(a), readings.get(b)) for a, b in texts]
        return [
            self._verdict(a, b) if a or b else one_unread(pair, *sides)
            for pair, sides, (a, b) in zip(pairs, known, read, strict=True)
        ]

    @abstractmethod
    def _inspect(self, config: dict[str, Any]) -> None:
        """Raise ``Unavailable`` if the model is of the wrong kind."""

    @abstractmethod
    def _output(self, source: ModelSource) -> Output: ...

    @abstractmethod
    def _verdict(self, a: WindowOutputs | None, b: WindowOutputs | None) -> Verdict:
        """Compares the outputs for two answers, of which at least one was read."""
