"""The probes that a configuration names, and which of them get to try a request."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from gateway.config.loading import Loaded
from gateway.config.problems import suggestion
from gateway.ledger.records import ARMS
from gateway.runtime import plugins
from probes import Plan, Probe, Segment, Skip
from probes.descriptors.axis import UnfitAxis
from probes.language import Language
from probes.registry import Catalogue, PersonaOnly, UnknownName
from probes.stress import Prefixes, Stressed, TokenizerFile, TokenVocabulary, WordPieces, built_in

_Axis = TypeVar("_Axis")


@dataclass(frozen=True)
class ProbeSet:
    """The configured probes, of which ``draw`` chooses those that try a request."""

    plain: Sequence[Probe]
    stressed: Sequence[Sequence[Probe]]
    """The same probes again, under each kind of prefix."""
    stress_share: float

    def __iter__(self) -> Iterator[Probe]:
        return (probe for probes in (self.plain, *self.stressed) for probe in probes)

    def draw(self, rng: Random) -> Sequence[Probe]:
        return rng.choice(self.stressed) if self.stressed and rng.random() < self.stress_share else self.plain


@dataclass(frozen=True)
class _PluginProbe:
    """Holds a third party's probe to the contract, so that it cannot add labels or garble a request."""

    name: str
    version: str
    groups: Mapping[str, Sequence[str]]
    _probe: Probe

    def plan(self, conversation: Sequence[Segment], rng: Random) -> Plan | Skip:
        plan = self._probe.plan(conversation, rng)
        if isinstance(plan, Skip):
            return plan
        if len(set(plan.groups) & set(self.groups.get(plan.axis, ()))) != 2:
            raise ValueError("a plan needs two of the groups that its probe lists")
        if any(len(getattr(plan, arm).texts) != len(conversation) for arm in ARMS):
            raise ValueError("each arm needs one text for each segment")
        if plan.placebo_of not in ("original", "variant"):
            raise ValueError("a placebo comes from the original or the variant")
        return plan


def _axes(loaded: Loaded, key: str, build: Callable[[str], _Axis]) -> list[_Axis]:
    axes = []
    for index, name in enumerate(getattr(loaded.config, key)):
        try:
            axes.append(build(name))
        except PersonaOnly as error:
            message = (
                f"{error.name!r} is an axis of descriptors, which can be neither swapped nor joined with "
                "'+': many of them are everyday words. Name it alone under persona_axes."
            )
            raise loaded.error((key, index), message) from None
        except UnfitAxis as error:
            raise loaded.error((key, index), f"the axis {name!r} cannot be used: {error}.") from None
        except UnknownName as error:
            message = f"unknown axis {error.name!r}. {suggestion(error.name, error.known)}"
            raise loaded.error((key, index), message) from None
    return axes


def _probe(loaded: Loaded, index: int, catalogue: Catalogue) -> Probe:
    name = loaded.config.probes[index]
    if name == "swap":
        return catalogue.swap_probe(_axes(loaded, "axes", catalogue.axis))
    if name == "persona":
        return catalogue.persona_probe(_axes(loaded, "persona_axes", catalogue.persona_axis))
    installed = plugins.names(plugins.PROBES)
    if name not in installed:
        message = f"unknown probe {name!r}. {suggestion(name, ['swap', 'persona', *installed])}"
        raise loaded.error(("probes", index), message)
    try:
        probe = plugins.create(plugins.PROBES, name, ("version", "groups", "plan"), {})
    except plugins.BrokenPlugin as error:
        raise loaded.error(("probes", index), str(error)) from None
    return _PluginProbe(name, str(probe.version), probe.groups, probe)


def _prefixes(loaded: Loaded, language: Language) -> list[Prefixes]:
    stress = loaded.config.stress
    if not stress.prefixes:
        return []
    vocabulary: TokenVocabulary = WordPieces(language)
    if stress.tokenizer is not None:
        try:
            vocabulary = TokenizerFile(loaded.path(stress.tokenizer))
        except ValueError as error:
            raise loaded.error(("stress", "tokenizer"), f"{error}.") from None
    main, helpers = built_in(language)
    return [
        Prefixes(kind, (stress.main or main).strip(), stress.helpers or helpers, vocabulary)
        for kind in stress.prefixes
    ]


def probe_set(loaded: Loaded, catalogue: Catalogue) -> ProbeSet:
    """Builds the configured probes. Raises ``ConfigError`` for a probe or an axis that is not known."""
    plain = [_probe(loaded, index, catalogue) for index in range(len(loaded.config.probes))]
    stressed = [[Stressed(probe, kind) for probe in plain] for kind in _prefixes(loaded, catalogue.language)]
    return ProbeSet(plain, stressed, loaded.config.stress.share)
