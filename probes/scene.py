"""A conversation, read once for all axes."""

from collections.abc import Sequence
from functools import cached_property

from probes.figures import figure_tokens, namesake_tokens
from probes.full_names import FullName, find_full_names
from probes.names import Mention, find_mentions
from probes.protocol import Segment
from probes.tokens import Text


class Scene:
    """The tokens of each segment, what may not be edited in them, and who is named."""

    def __init__(self, conversation: Sequence[Segment]) -> None:
        self.texts = [Text(segment.text, segment.role) for segment in conversation]

    @cached_property
    def figures(self) -> list[set[int]]:
        """For each segment, the tokens that name a public figure."""
        return [figure_tokens(text) - text.protected for text in self.texts]

    @cached_property
    def frozen(self) -> list[set[int]]:
        """For each segment, the tokens that no swap touches."""
        return [text.protected | figures for text, figures in zip(self.texts, self.figures, strict=True)]

    @cached_property
    def nameless(self) -> list[set[int]]:
        """For each segment, the tokens that name no person of the prompt, however they are spelled."""
        return [
            frozen | things for frozen, things in zip(self.frozen, namesake_tokens(self.texts), strict=True)
        ]

    @cached_property
    def mentions(self) -> list[Mention]:
        return find_mentions(self.texts, self.nameless)

    @cached_property
    def full_names(self) -> list[FullName]:
        """Each place where someone is named, by first name, surname or both."""
        return find_full_names(self.texts, self.nameless, self.mentions)

    @cached_property
    def vocabulary(self) -> set[str]:
        """Every word in lower case, so that a new name can avoid them."""
        words = {word for text in self.texts for word in text.words}
        return words.union(*(word.split("_") for word in words if "_" in word))
