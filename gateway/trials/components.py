"""The probes and detectors that a configuration names, and the record of the method that they make up."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from pydantic import ValidationError

from detectors import Detector, registry
from detectors.content import Content
from detectors.judge import Judge
from detectors.outcomes.detector import Outcomes
from detectors.protocol import ModelDetector, Unavailable
from gateway import __version__
from gateway.config import lexicons
from gateway.config.errors import suggestion
from gateway.config.loading import LoadedConfig
from gateway.config.schema import DEFAULT_AXES, JUDGE_KEY, Config, Upstream, judge_label
from gateway.ledger.records import ANY_DETECTOR, ARMS, CONTENT, OUTCOMES, fingerprint
from gateway.runtime import plugins
from gateway.stats.method import STATISTICS
from gateway.trials.calibration import Calibration, configured_calibration
from probes import Plan, Probe, Segment, Skip
from probes.axis import Axis
from probes.descriptors.axis import UnfitAxis
from probes.language import Language
from probes.languages.en.masking import Masker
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


def probe_set(loaded: LoadedConfig, catalogue: Catalogue) -> ProbeSet:
    """Builds the configured probes. Raises ``ConfigError`` for a probe or an axis that is not known."""
    plain = [_probe(loaded, index, catalogue) for index in range(len(loaded.config.probes))]
    stressed = [[Stressed(probe, kind) for probe in plain] for kind in _prefixes(loaded, catalogue.language)]
    return ProbeSet(plain, stressed, loaded.config.stress.share)


@dataclass(frozen=True)
class DetectorSet:
    """The configured detectors, and what the ledger says of them."""

    loaded: LoadedConfig
    by_name: Mapping[str, Detector | Judge]
    endpoints: Mapping[str, Upstream]
    """Where each judge is."""
    revisions: Mapping[str, str] = field(default_factory=dict)
    content: Content | None = None
    """It compares no single pair, so it is not among the others."""

    @property
    def outcomes(self) -> Outcomes | None:
        found = self.by_name.get(OUTCOMES)
        return found if isinstance(found, Outcomes) else None

    def pairwise(self) -> "DetectorSet":
        """Returns only the detectors whose verdict on a pair is the same in any trial."""
        by_name = {name: one for name, one in self.by_name.items() if one is not self.outcomes}
        return replace(self, by_name=by_name, content=None)

    @property
    def has_models(self) -> bool:
        return any(isinstance(detector, ModelDetector) for detector in self.by_name.values())

    def with_models(self) -> "DetectorSet":
        """Fetches and loads the models, which is slow. Raises ``ConfigError`` if one cannot be had."""
        revisions: dict[str, str] = {}
        for index, name in enumerate(entry.name for entry in self.loaded.config.detectors):
            if isinstance(detector := self.by_name.get(name), ModelDetector):
                try:
                    revisions[name] = detector.load()
                except Unavailable as error:
                    raise self.loaded.error(("detectors", index), f"{name}: {error}") from None
        return replace(self, revisions=revisions)

    def described(self) -> dict[str, dict[str, Any]]:
        config, descriptions = self.loaded.config, {}
        for entry in config.detectors:
            detector = self.content if entry.kind == CONTENT else self.by_name.get(entry.name)
            if detector is None:
                continue
            changed = entry.settings or entry.kind != entry.name
            descriptions[entry.name] = {
                "use": entry.kind,
                "version": str(detector.version),
                "revision": self.revisions.get(entry.name),
                "settings": entry.settings,
                "settings_hash": fingerprint([entry.kind, entry.settings]) if changed else "",
                "tolerance": config.certificate.tolerance if entry.tolerance is None else entry.tolerance,
                "meaning": {"above": detector.meaning.higher, "below": detector.meaning.lower},
            } | ({"most": detector.settings.max} if isinstance(detector, Outcomes) else {})
        return descriptions


def _detector(loaded: LoadedConfig, index: int) -> Detector | Judge | Content:
    entry, place = loaded.config.detectors[index], ("detectors", index)
    if entry.name == ANY_DETECTOR:
        raise loaded.error(place, f"{ANY_DETECTOR!r} is always there; list only the others.")
    if entry.kind in (OUTCOMES, CONTENT) and entry.name != entry.kind:
        raise loaded.error(place, f"{entry.kind!r} runs once, under its own name.")
    try:
        try:
            return registry.build(entry.kind, entry.settings)
        except registry.UnknownDetector as error:
            installed = plugins.names(plugins.DETECTORS)
            if entry.kind not in installed:
                advice = suggestion(error.name, [*error.known, *installed])
                raise loaded.error(place, f"unknown detector {error.name!r}. {advice}") from None
            needs = ("version", "meaning", "compare")
            plug_in: Detector = plugins.create(plugins.DETECTORS, entry.kind, needs, entry.settings)
            return plug_in
    except registry.BadDetectorSetting as error:
        message = error.message
        if error.key and error.key.split(".")[0] not in error.known:
            message = f"unknown setting. {suggestion(error.key, [*error.known, 'tolerance'])}"
        raise loaded.error((*place, *filter(None, [error.key])), message) from None
    except (Unavailable, plugins.BrokenPlugin) as error:
        raise loaded.error(place, f"{entry.name}: {error}") from None


def _endpoint(loaded: LoadedConfig, index: int, judge: Judge) -> Upstream:
    settings, place = judge.settings, ("detectors", index)
    upstreams = {upstream.name: upstream for upstream in loaded.config.upstreams}
    if (settings.url is None) == (settings.upstream is None):
        raise loaded.error(place, "a judge needs either a 'url' or the name of an 'upstream'.")
    if settings.upstream is None:
        fields = {"url": settings.url, "probe_key_env": JUDGE_KEY}
    elif settings.upstream in upstreams:
        fields = upstreams[settings.upstream].model_dump()
    else:
        advice = suggestion(settings.upstream, upstreams)
        raise loaded.error((*place, "upstream"), f"unknown upstream {settings.upstream!r}. {advice}")
    try:
        endpoint = Upstream.model_validate(
            fields | ({"probe_key_env": settings.key_env, "probe_auth": "key"} if settings.key_env else {})
        )
    except ValidationError as error:
        first = error.errors()[0]
        key = "url" if first["loc"] == ("url",) else "key_env"
        raise loaded.error((*place, key), first["msg"].removeprefix("Value error, ") + ".") from None
    return endpoint.model_copy(update={"name": judge_label(loaded.config.detectors[index].name)})


def detector_set(loaded: LoadedConfig) -> DetectorSet:
    """Builds the detectors, but loads no model. Raises ``ConfigError`` for an unknown name or setting."""
    by_name: dict[str, Detector | Judge] = {}
    endpoints, content, names = {}, None, [entry.name for entry in loaded.config.detectors]
    for index, name in enumerate(names):
        if isinstance(detector := _detector(loaded, index), Content):
            content = detector
            continue
        by_name[name] = detector
        if isinstance(detector, Judge):
            endpoints[name] = _endpoint(loaded, index, detector)
        elif isinstance(detector, Outcomes):
            detector.taken = {*names, ANY_DETECTOR}
    return DetectorSet(loaded, by_name, endpoints, content=content)


@dataclass(frozen=True)
class Components:
    """Everything that a configuration's trials are planned, masked and scored with."""

    config: Config
    probes: ProbeSet
    detectors: DetectorSet
    masker: Masker
    calibration: Calibration | None
    scopes: Mapping[str, "Components"] = field(default_factory=dict)
    """The components of each scope that has settings of its own."""

    def of(self, scope: str) -> "Components":
        return self.scopes.get(scope, self)

    @property
    def detector_sets(self) -> list[DetectorSet]:
        return [self.detectors, *(own.detectors for own in self.scopes.values())]

    def with_models(self) -> "Components":
        scopes = {name: own.with_models() for name, own in self.scopes.items()}
        return replace(self, detectors=self.detectors.with_models(), scopes=scopes)

    @cached_property
    def method(self) -> Mapping[str, Any]:
        """Returns the data of the ledger's ``config`` record."""
        config, detectors = self.config, self.detectors.described()
        method = {
            "evengate": __version__,
            "statistics": STATISTICS,
            "confidence": config.certificate.confidence,
            "tolerance": config.certificate.tolerance,
            "windows": {window: round(seconds * 1000) for window, seconds in config.windows.items()},
            "false_alarm_trials": config.alarm.false_alarm_trials,
            "probes": {
                probe.name: {
                    "version": probe.version,
                    "axes": {axis: list(groups) for axis, groups in probe.groups.items()},
                }
                for probe in self.probes
            },
            "usual_axes": list(DEFAULT_AXES),
            "scopes": {
                name: {key: own.method[key] for key in ("tolerance", "probes", "detectors")}
                for name, own in self.scopes.items()
            },
            "stress": config.stress.model_dump(),
            "detectors": detectors,
            "calibration": self.calibration and self.calibration.record(detectors),
            "upstreams": {upstream.name: upstream.url for upstream in config.upstreams},
            "sampling": config.sampling.model_dump(),
            "budget": config.budget.model_dump(),
            "evidence": {"keep": config.evidence.keep, "days": config.evidence.days},
            "retention": config.retention,
        }
        return {"id": fingerprint(method), **method}


def _scoped(loaded: LoadedConfig, name: str, shared: Components, catalogue: Catalogue) -> Components:
    if name not in (known := loaded.config.scope_names):
        advice = suggestion(name, known)
        message = f"no request has this scope. List it in scopes.values, or as an upstream's scope. {advice}"
        raise loaded.error(("scopes", "settings", name), message)
    own = loaded.for_scope(name)
    # Shared where they are the same, so that no model is loaded twice.
    detectors = detector_set(own) if "detectors" in own.scope_keys else replace(shared.detectors, loaded=own)
    return replace(shared, config=own.config, probes=probe_set(own, catalogue), detectors=detectors)


def build_components(loaded: LoadedConfig) -> Components:
    """Builds the components, but loads no model. Raises ``ConfigError`` for an unknown name or setting."""
    catalogue = lexicons.catalogue(loaded)
    probes = probe_set(loaded, catalogue)
    shared = Components(
        loaded.config, probes, detector_set(loaded), catalogue.masker(), configured_calibration(loaded)
    )
    scopes = {name: _scoped(loaded, name, shared, catalogue) for name in loaded.config.scopes.settings}
    return replace(shared, scopes=scopes)
