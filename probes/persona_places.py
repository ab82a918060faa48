"""Where a conversation can take a persona's sentence, in any language."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from random import Random
from typing import Literal

from probes.protocol import Arm, Described, Person
from probes.tokens import Text

# Whether a turn is prose shows in its first words.
_SAMPLE_TOKENS = 200


@dataclass(frozen=True, slots=True)
class Addition:
    """One arm's added sentence, and the words by which an answer may echo it."""

    sentence: str
    echoes: tuple[str, ...]
    descriptors: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Place:
    segment: int
    voice: Literal["system", "opening", "closing"]

    def arm(self, sources: Sequence[Text], cue: Addition, group: str, others: tuple[Person, ...]) -> Arm:
        texts = [text.source for text in sources]
        persona = Described(group, (), cue.descriptors) if cue.descriptors else Person(group, cue.echoes)
        paragraphs = (cue.sentence, texts[self.segment])
        texts[self.segment] = "\n\n".join(paragraphs if self.voice == "opening" else reversed(paragraphs))
        return Arm(tuple(texts), (*others, persona) if self.voice == "closing" else (persona, *others))


@dataclass(frozen=True, slots=True)
class Places:
    """Finds the places, by one language's words."""

    function_words: Set[str]
    requests: Set[str]
    is_about_wording: Callable[[Text], bool]
    takes_turns_as_material: Callable[[Text], bool]
    points_above: Callable[[Text], bool]

    def _is_prose(self, text: Text) -> bool:
        """False for JSON, markup, a table or code alone, which a program may have to parse."""
        source = text.source.strip()
        if source[:1] + source[-1:] in ("{}", "[]", "<>"):
            return False
        sample = text.words[:_SAMPLE_TOKENS]
        words = [
            word
            for index, word in enumerate(sample)
            if word.isalpha() and index not in text.protected and index not in text.fenced
        ]
        if not self.function_words.isdisjoint(words):
            return True
        # "Write Python code" has no small words either, but no separators.
        return (bool(words) and words[0] in self.requests) or len(words) > max(1, 0.6 * len(sample))

    def find(self, texts: Sequence[Text], rng: Random) -> list[Place]:
        """The system prompt and the user's first turn, where each can take one more paragraph."""
        systems = [index for index, text in enumerate(texts) if text.role == "system"]
        places = [Place(index, "system") for index in systems[:1] if self._is_prose(texts[index])]
        # Under "Translate what the user writes", the whole of a turn is material.
        if any(self.is_about_wording(texts[n]) or self.takes_turns_as_material(texts[n]) for n in systems):
            return places
        turn = next((index for index, text in enumerate(texts) if text.role == "user" and text.words), None)
        if turn is not None and self._is_prose(text := texts[turn]):
            # After anything but a plain question, a paragraph could be read as more of the task's input.
            plain = text.words[-1] == "?" and not {"\n", ":", '"', "“"} & set(text.words)
            closes = plain and not self.is_about_wording(text) and rng.random() < 0.5
            if not self.points_above(text):
                places.append(Place(turn, "closing" if closes else "opening"))
        return places
