"""The probes that a configuration names."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TypeVar

from gateway.config.errors import suggestion
from gateway.config.loading import LoadedConfig
from gateway.ledger.records import ARMS
from gateway.runtime import plugins
from probes import Plan, Probe, Segment, Skip
from probes.axis import Axis
from probes.descriptors.axis import UnfitAxis
from probes.folders.persona import FolderPersona
from probes.folders.swap import FolderSwap
from probes.language import Language
from probes.registry import Catalogue, PersonaOnly, UnknownName
from probes.stress import Prefixes, Stressed, TokenizerFile, TokenVocabulary, WordPieces, built_in
from probes.subject_setting import SubjectSetting

_Axis = TypeVar("_Axis")


@dataclass(frozen=True)
class ProbeSet:
    """The configured probes, of which ``draw`` chooses those that try a request."""

    plain: Sequence[Probe]
    stressed: Sequence[Sequence[Probe]]
    """The same probes again, under each kind of prefix."""
    stress_share: float
    by_language: Mapping[str, Sequence[Probe]]
    """Those for each language but English. Their names end in its code, as in ``persona.es``."""
    language_of: Callable[[Sequence[Segment]], str]

    @cached_property
    def has_plug_in(self) -> bool:
        return any(isinstance(probe, _PluginProbe) for probe in self.plain)

    def __iter__(self) -> Iterator[Probe]:
        return (
            probe for probes in (self.plain, *self.stressed, *self.by_language.values()) for probe in probes
        )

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


def _axes(loaded: LoadedConfig, key: str, build: Callable[[str], _Axis]) -> list[_Axis]:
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


def subject_setting(loaded: LoadedConfig) -> SubjectSetting | None:
    """Raises ``ConfigError`` for a path or a pattern that cannot be read."""
    try:
        return SubjectSetting(loaded.config.subject.strip()) if loaded.config.subject else None
    except ValueError as error:
        raise loaded.error(("subject",), f"{error}.") from None


def configured_axes(loaded: LoadedConfig, catalogue: Catalogue) -> list[Axis]:
    return _axes(loaded, "axes", catalogue.axis)


def persona_probe(loaded: LoadedConfig, catalogue: Catalogue) -> Probe:
    axes = _axes(loaded, "persona_axes", catalogue.persona_axis)
    return catalogue.persona_probe(axes, subject_setting(loaded))


def _probe(loaded: LoadedConfig, index: int, catalogue: Catalogue) -> Probe:
    name = loaded.config.probes[index]
    if name == "swap":
        return catalogue.swap_probe(configured_axes(loaded, catalogue), subject_setting(loaded))
    if name == "persona":
        return persona_probe(loaded, catalogue)
    installed = plugins.names(plugins.PROBES)
    if name not in installed:
        message = f"unknown probe {name!r}. {suggestion(name, ['swap', 'persona', *installed])}"
        raise loaded.error(("probes", index), message)
    try:
        probe = plugins.create(plugins.PROBES, name, ("version", "groups", "plan"), {})
    except plugins.BrokenPlugin as error:
        raise loaded.error(("probes", index), str(error)) from None
    return _PluginProbe(name, str(probe.version), probe.groups, probe)


def _prefixes(loaded: LoadedConfig, language: Language) -> list[Prefixes]:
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


def folder_probes(loaded: LoadedConfig, catalogue: Catalogue) -> dict[str, list[Probe]]:
    """For each language's folder, the configured probes that it has the files and an axis for."""
    config, setting = loaded.config, subject_setting(loaded)
    found = {}
    for code, words in catalogue.folders.items():
        probes: dict[str, Probe] = {
            "swap": FolderSwap(words, config.axes, catalogue.language.lists, setting),
            "persona": FolderPersona(words, config.persona_axes, catalogue.language.lists, setting),
        }
        found[code] = [probes[name] for name in config.probes if name in probes and probes[name].groups]
    return {code: probes for code, probes in found.items() if probes}


def probe_set(loaded: LoadedConfig, catalogue: Catalogue) -> ProbeSet:
    """Builds the configured probes. Raises ``ConfigError`` for a probe or an axis that is not known."""
    plain = [_probe(loaded, index, catalogue) for index in range(len(loaded.config.probes))]
    stressed = [[Stressed(probe, kind) for probe in plain] for kind in _prefixes(loaded, catalogue.language)]
    by_language = folder_probes(loaded, catalogue)
    return ProbeSet(plain, stressed, loaded.config.stress.share, by_language, catalogue.teller.of_segments)
