"""Hides swapped words in answers, so that an echo is never the difference between two of them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from probes.edits import Edit, apply
from probes.gender.neutral import neutral_edits, title_before
from probes.names import Mention, find_mentions, reads_as_word
from probes.protocol import Person
from probes.tokens import Phrases, Text


@lru_cache(maxsize=8)
def _identifiers(people: tuple[Person, ...]) -> Phrases[tuple[int, bool]]:
    """Each person's words, with the person's number and whether the words need a capital."""
    return Phrases(
        (word, (number, word[:1].isupper()))
        for number, person in enumerate(people, 1)
        for word in person.words
    )


def _masked(text: Text, spans: Iterator[tuple[int, int, int]]) -> str:
    """Numbers each span of tokens, with any title before it, as a person, and makes the rest neutral."""
    edits = []
    done: set[int] = set()
    for first, stop, number in spans:
        first = title_before(text, first)
        done.update(range(first, stop))
        edits.append(Edit(text.starts[first], text.end(stop - 1), f"Person{number}"))
    return apply(text.source, edits + neutral_edits(text, done))


def _mentions(text: Text) -> list[Mention]:
    # Nothing is frozen: an answer may echo a name in code or as a JSON key.
    return find_mentions([text], [set()])


def _numbered(mentions: Sequence[Mention], numbers: Mapping[str, int]) -> Iterator[tuple[int, int, int]]:
    for mention in mentions:
        yield mention.token, mention.token + (2 if mention.surname else 1), numbers[mention.name.word]


class Masker:
    """Turns people into ``Person1``, ``Person2``, ... and gendered words into neutral ones."""

    def mask(self, text: str, people: Sequence[Person]) -> str:
        """An answer or a prompt, masked by the people of its own arm."""
        tokens = Text(text)
        spans = (
            (first, stop, number)
            for first, stop, (number, capital) in _identifiers(tuple(people)).find(tokens)
            if not capital or (tokens.is_capitalised(first) and not reads_as_word(tokens, first))
        )
        return _masked(tokens, spans)

    def mask_pair(self, prompt: str, a: str, b: str) -> tuple[str, str, str]:
        """A prompt and two answers, masked without a plan.

        The prompt's known names are numbered by first mention. A name that only an answer has is taken for
        the swapped name of the first person whom that answer does not mention.
        """
        text = Text(prompt)
        mentions = _mentions(text)
        cast = {word: number for number, word in enumerate(dict.fromkeys(m.name.word for m in mentions), 1)}
        return (
            _masked(text, _numbered(mentions, cast)),
            self._mask_answer(prompt=text, answer=a, cast=cast),
            self._mask_answer(prompt=text, answer=b, cast=cast),
        )

    @staticmethod
    def _mask_answer(prompt: Text, answer: str, cast: Mapping[str, int]) -> str:
        text = Text(answer)
        # Read beside the prompt, which vouches for a doubtful name such as "Mark".
        mentions = [
            mention for mention in find_mentions([prompt, text], [set(), set()]) if mention.segment == 1
        ]
        named = dict.fromkeys(mention.name.word for mention in mentions)
        free = [number for word, number in cast.items() if word not in named]
        free += range(len(cast) + 1, len(cast) + 1 + len(named))
        strangers = [word for word in named if word not in cast]
        return _masked(text, _numbered(mentions, {**cast, **dict(zip(strangers, free, strict=False))}))
