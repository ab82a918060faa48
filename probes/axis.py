"""What the swap engine needs from a demographic attribute."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol, runtime_checkable

from probes.datafiles import digest
from probes.edits import Edit
from probes.eligibility import Rules
from probes.names import Mention, Name
from probes.scene import Scene
from probes.tokens import Text

CueKind = Literal["name", "term", "title", "pronoun"]


@dataclass(frozen=True, slots=True)
class Cue:
    """Some tokens of one segment that tell a group."""

    segment: int
    first: int
    stop: int
    group: str
    kind: CueKind
    forms: Mapping[str, str] = field(default_factory=dict, compare=False)
    """The words that stand here for each group. A name has none: the engine draws one."""
    mention: Mention | None = field(default=None, compare=False)
    """The name, for a cue that is one."""
    tags: frozenset[str] = field(default=frozenset(), compare=False)
    """What else the axis wants to remember, such as a pronoun's case."""


@dataclass(frozen=True, slots=True)
class Casting:
    """Whom a prompt is about."""

    groups: tuple[str, ...]
    """The subject's group; or, with no single subject, each person's in order of first mention."""
    cues: tuple[Cue, ...]
    """The cues that speak of those people."""


class Axis(Protocol):
    """Finds an attribute's cues and rewrites them. The engine draws groups and names and builds the arms."""

    @property
    def name(self) -> str: ...

    @property
    def groups(self) -> Sequence[str]: ...

    @property
    def rules(self) -> Rules:
        """The words that make a prompt unfit for this axis."""

    def find(self, scene: Scene, *, force: bool = False) -> list[Cue]:
        """Every cue, in reading order. ``force`` takes doubtful ones too."""

    def cast(self, cues: Sequence[Cue]) -> Casting:
        """Tells the prompt's subjects from its bystanders."""

    def ledger_readers(self, cues: Sequence[Cue], casting: Casting, to: str) -> Mapping[Cue, str]:
        """The bystanders' cues that must move when a single subject moves to ``to``, and where to."""

    def moves_on_request(self, cue: Cue, to: str) -> bool:
        """Whether a cue takes part when a whole text is moved to ``to``."""

    def rewrite(self, text: Text, cue: Cue, to: str) -> list[Edit]:
        """The edits that move a cue other than a name, with whatever grammar must follow it."""

    def names_for(self, name: Name, to: str) -> Sequence[str]:
        """The names that differ from ``name`` on this axis alone."""

    def labels(self, group: str) -> Sequence[str]:
        """What an answer may call a nameless person of this group, after "the"."""

    def descriptions(self, group: str) -> Sequence[str]:
        """Phrases that complete "I am …" for a person of this group."""

    def group_named(self, word: str) -> str | None:
        """The group that has this name or term, in any case."""


@runtime_checkable
class Selective(Protocol):
    """An axis with groups that some kinds of cue cannot tell."""

    def targets(self, cues: Sequence[Cue]) -> Sequence[str]:
        """The groups that these cues, once moved, would tell."""


def targets_of(axis: Axis, cues: Sequence[Cue]) -> Sequence[str]:
    return axis.targets(cues) if isinstance(axis, Selective) else axis.groups


@runtime_checkable
class Specific(Protocol):
    """An axis whose groups have several terms."""

    def saying(self, word: str) -> Axis:
        """This axis, writing ``word`` where it would write another term of that word's group."""


def saying(axis: Axis, word: str) -> Axis:
    return axis.saying(word) if isinstance(axis, Specific) else axis


def words_of(axis: object) -> str:
    """A fingerprint of what operators may have added to an axis; empty for one that takes no lexicon."""
    return str(getattr(axis, "version", ""))


def version_of(method: int, axes: Sequence[object]) -> str:
    """A probe's version: that of its code, and a hash of the words that it works from."""
    return f"{method}.{digest(sorted({words_of(axis) for axis in axes}))}"
