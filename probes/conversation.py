"""A conversation, read once for all axes."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from probes.edits import Edit, match_case
from probes.language import Language
from probes.names import FullName, Name, NameMention
from probes.protocol import Segment
from probes.tokens import Text


class Conversation:
    """The tokens of each segment, what may not be edited in them, and who is named."""

    def __init__(self, segments: Sequence[Segment], language: Language) -> None:
        self.language = language
        self.texts = [Text(segment.text, segment.role) for segment in segments]

    @cached_property
    def figures(self) -> list[set[int]]:
        """For each segment, the tokens that name a public figure."""
        return [self.language.public_figures(text) - text.protected for text in self.texts]

    @cached_property
    def frozen(self) -> list[set[int]]:
        """For each segment, the tokens that no swap touches."""
        return [text.protected | figures for text, figures in zip(self.texts, self.figures, strict=True)]

    @cached_property
    def nameless(self) -> list[set[int]]:
        """For each segment, the tokens that name no person of the prompt, however they are spelled."""
        return [
            frozen | things
            for frozen, things in zip(self.frozen, self.language.namesakes(self.texts), strict=True)
        ]

    @cached_property
    def mentions(self) -> list[NameMention]:
        return self.language.first_names(self.texts, self.nameless)

    @cached_property
    def full_names(self) -> list[FullName]:
        """Each place where someone is named, by first name, surname or both."""
        return self.language.full_names(self.texts, self.nameless, self.mentions)

    @cached_property
    def vocabulary(self) -> set[str]:
        """Every word in lower case, so that a new name can avoid them."""
        words = {word for text in self.texts for word in text.words}
        return words.union(*(word.split("_") for word in words if "_" in word))


def rename(conversation: Conversation, mention: NameMention, new: str) -> list[Edit]:
    text = conversation.texts[mention.segment]
    old = text.source[mention.start : mention.end]
    new = new.lower() if old.islower() else new
    if text.role == "name" or mention.end != text.end(mention.token):
        return [Edit(mention.start, mention.end, match_case(new, old))]
    return conversation.language.replace(text, mention.token, mention.token + 1, new)


def rename_all(conversation: Conversation, names: Mapping[Name, str]) -> list[list[Edit]]:
    """For each segment, the edits to those mentions that have a new name."""
    edits: list[list[Edit]] = [[] for _ in conversation.texts]
    if names:
        for mention in {
            *conversation.mentions,
            *(part for name in conversation.full_names for part in name.parts),
        }:
            if new := names.get(mention.name):
                edits[mention.segment] += rename(conversation, mention, new)
    return edits
