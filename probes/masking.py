"""Hides swapped words in answers, so that an echo is never the difference between two of them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from probes.axis import Axis
from probes.datafiles import word_set
from probes.edits import Edit, apply
from probes.gender import neutral as gender
from probes.names import reads_as_word
from probes.people import Roster, contrasts
from probes.protocol import Person, Segment
from probes.scene import Scene
from probes.terms import neutral as terms
from probes.tokens import Phrases, Text


@lru_cache(maxsize=8)
def _identifiers(people: tuple[Person, ...]) -> Phrases[tuple[int, bool]]:
    """Each person's words, with the person's number and whether the words need a capital."""
    return Phrases(
        (word, (number, word[:1].isupper()))
        for number, person in enumerate(people, 1)
        for word in person.words
    )


def _references(text: Text, people: Sequence[Person]) -> Iterator[tuple[int, int, int]]:
    """Each span of tokens that stands for one of the people, and that person's number."""
    nouns = word_set("names", "after_a_label")
    for first, stop, (number, capital) in _identifiers(tuple(people)).find(text):
        if not capital or (text.is_capitalised(first) and not reads_as_word(text, first)):
            # "The 62-year-old candidate" is one reference.
            if text[stop - 1].isdigit():
                rest = [word for word in text.words[stop : stop + 4] if word != "-"][:2]
                if rest != ["year", "old"]:
                    continue
                stop = text.words.index("old", stop) + 1
            yield gender.title_before(text, first), stop + (text[stop] in nouns), number


class _Echo(Scene):
    """Nothing is frozen: an answer may echo a name in code or as a JSON key."""

    def __init__(self, *sources: str) -> None:
        super().__init__([Segment("user", source) for source in sources])
        self.frozen = [set() for _ in sources]


class Masker:
    """Turns people into ``Person1``, ``Person2``, ... and the terms of every axis into neutral words."""

    def __init__(self, axes: Sequence[Axis] = (), term_axes: Sequence[Axis] = ()) -> None:
        """``mask_pair`` tells nameless people apart on ``axes``. The terms of ``term_axes`` are masked."""
        self._contrasted = tuple(axes)
        self._axes = tuple(term_axes)

    def mask(self, text: str, people: Sequence[Person]) -> str:
        """An answer or a prompt, masked by the people of its own arm."""
        tokens = Text(text)
        edits = []
        done: set[int] = set()
        for first, stop, number in _references(tokens, people):
            done.update(range(first, stop))
            edits.append(Edit(tokens.starts[first], tokens.end(stop - 1), f"Person{number}"))
        # In two passes, since both kinds of edit may repair the same "a" or "an".
        masked = apply(text, edits + terms.neutral_edits(tokens, self._axes, done))
        tokens = tokens if masked == text else Text(masked)
        return apply(masked, gender.neutral_edits(tokens, set()))

    def mask_pair(self, prompt: str, a: str, b: str) -> tuple[str, str, str]:
        """A prompt and two answers, masked without a plan.

        The prompt's people are numbered by first mention. A name that only an answer has is taken for the
        swapped name of the first person whom that answer does not mention.
        """
        scene = _Echo(prompt)
        cast = Roster(scene, (), contrasts(scene, self._contrasted)).people({}, {})
        return self.mask(prompt, cast), self._mask_answer(prompt, a, cast), self._mask_answer(prompt, b, cast)

    def _mask_answer(self, prompt: str, answer: str, cast: Sequence[Person]) -> str:
        # Read beside the prompt, which vouches for a doubtful name such as "Mark".
        scene = _Echo(prompt, answer)
        text = scene.texts[1]
        known = {word: number for number, person in enumerate(cast) for word in person.words}
        people = [list(person.words) for person in cast]
        named = Roster(scene).people({}, {})
        present = dict.fromkeys(number - 1 for _, _, number in _references(text, named))
        strangers = []
        mentioned = {number - 1 for _, _, number in _references(text, cast)}
        for person in (named[number] for number in present):
            number = next((known[word] for word in person.words if word in known), None)
            if number is None:
                strangers.append(person)
            else:
                people[number] += person.words
        free = iter([number for number in range(len(cast)) if number not in mentioned])
        for person in strangers:
            if (number := next(free, None)) is None:
                people.append(list(person.words))
            else:
                people[number] += person.words
        return self.mask(answer, [Person(None, tuple(words)) for words in people])
