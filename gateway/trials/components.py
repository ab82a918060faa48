"""A configuration's probes, detectors and masker together, and the record of the method that they make up."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from gateway import __version__
from gateway.config import lexicons
from gateway.config.errors import suggestion
from gateway.config.loading import LoadedConfig
from gateway.config.schema import DEFAULT_AXES, Config
from gateway.ledger.records import fingerprint
from gateway.stats.method import STATISTICS
from gateway.trials.calibration import Calibration, configured_calibration
from gateway.trials.detector_set import DetectorSet, detector_set
from gateway.trials.masking import checked_languages
from gateway.trials.probe_set import ProbeSet, probe_set
from probes.language_folder import LanguageFolder
from probes.languages.en.masking import Masker
from probes.registry import Catalogue


@dataclass(frozen=True)
class Components:
    """Everything that a configuration's trials are planned, masked and scored with."""

    config: Config
    probes: ProbeSet
    detectors: DetectorSet
    masker: Masker
    calibration: Calibration | None
    languages: Mapping[str, LanguageFolder]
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
        loaded.config,
        probes,
        detector_set(loaded),
        catalogue.masker(),
        configured_calibration(loaded),
        checked_languages(loaded),
    )
    scopes = {name: _scoped(loaded, name, shared, catalogue) for name in loaded.config.scopes.settings}
    return replace(shared, scopes=scopes)
