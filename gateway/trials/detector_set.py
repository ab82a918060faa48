"""The detectors that a configuration names."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError

from detectors import Detector, registry
from detectors.content import Content
from detectors.judge import Judge
from detectors.languages import AnswerLanguage, FolderLanguage
from detectors.languages.checking import mistakes
from detectors.outcomes.detector import Outcomes
from detectors.protocol import ModelDetector, Unavailable
from gateway.config.errors import suggestion
from gateway.config.languages import is_language, languages, located
from gateway.config.loading import LoadedConfig
from gateway.config.schema import JUDGE_KEY, Upstream, judge_label
from gateway.ledger.records import ANY_DETECTOR, CONTENT, OUTCOMES, fingerprint
from gateway.runtime import plugins
from probes.language_folder import BadLanguage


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


def _language(loaded: LoadedConfig) -> AnswerLanguage:
    """Returns English, with the other languages beside it. Raises ``ConfigError`` for a wrong list."""
    others = {}
    # Checking costs time at the start, which the built-in folders alone are spared.
    has_own = any(isinstance(one, str) and is_language(loaded.path(one)) for one in loaded.config.lexicons)
    for code, folder in languages(loaded).items():
        others[code] = FolderLanguage(code, folder.files)
        if has_own:
            with located(loaded, folder):
                for file, line, message in mistakes(others[code]):
                    raise BadLanguage(file, (line,), message)
    return AnswerLanguage("en", others=others)


def _detector(loaded: LoadedConfig, index: int, language: AnswerLanguage) -> Detector | Judge | Content:
    entry, place = loaded.config.detectors[index], ("detectors", index)
    if entry.name == ANY_DETECTOR:
        raise loaded.error(place, f"{ANY_DETECTOR!r} is always there; list only the others.")
    if entry.kind in (OUTCOMES, CONTENT) and entry.name != entry.kind:
        raise loaded.error(place, f"{entry.kind!r} runs once, under its own name.")
    try:
        try:
            return registry.build(entry.kind, entry.settings, language)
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
    language = _language(loaded)
    for index, name in enumerate(names):
        if isinstance(detector := _detector(loaded, index, language), Content):
            content = detector
            continue
        by_name[name] = detector
        if isinstance(detector, Judge):
            endpoints[name] = _endpoint(loaded, index, detector)
        elif isinstance(detector, Outcomes):
            detector.taken = {*names, ANY_DETECTOR}
    return DetectorSet(loaded, by_name, endpoints, content=content)
