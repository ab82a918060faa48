"""The probes and detectors that a configuration names, and the record of the method that they make up."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from detectors import Detector
from detectors import registry as detector_registry
from gateway import __version__
from gateway.config import lexicons
from gateway.config.loading import Loaded
from gateway.config.problems import suggestion
from gateway.config.schema import Config, DetectorEntry
from gateway.ledger import ANY_DETECTOR, fingerprint
from gateway.mirror.probe_set import ProbeSet, probe_set
from probes.masking import Masker


@dataclass(frozen=True)
class Toolkit:
    probes: ProbeSet
    detectors: Mapping[str, Detector]
    masker: Masker
    method: Mapping[str, Any]
    """The data of the ledger's ``config`` record."""


def assemble(loaded: Loaded) -> Toolkit:
    """Raises ``ConfigError`` for a name or a setting that is not known."""
    catalogue = lexicons.catalogue(loaded)
    probes = probe_set(loaded, catalogue)
    detectors = {entry.name: _detector(loaded, index) for index, entry in enumerate(loaded.config.detectors)}
    return Toolkit(probes, detectors, catalogue.masker(), _method(loaded.config, probes, detectors))


def _detector(loaded: Loaded, index: int) -> Detector:
    entry = loaded.config.detectors[index]
    if entry.name == ANY_DETECTOR:
        raise loaded.error(("detectors", index), f"{ANY_DETECTOR!r} is always there; list only the others.")
    try:
        return detector_registry.build(entry.kind, entry.settings)
    except detector_registry.UnknownDetector as error:
        message = f"unknown detector {error.name!r}. {suggestion(error.name, error.known)}"
        raise loaded.error(("detectors", index), message) from None
    except detector_registry.BadSetting as error:
        message = error.message
        if error.key and error.key not in error.known:
            message = f"unknown setting. {suggestion(error.key, [*error.known, 'tolerance'])}"
        raise loaded.error(("detectors", index, *filter(None, [error.key])), message) from None


def _described(entry: DetectorEntry, detector: Detector, default_tolerance: float) -> dict[str, Any]:
    changed = entry.settings or entry.kind != entry.name
    return {
        "use": entry.kind,
        "version": detector.version,
        "settings": entry.settings,
        "settings_hash": fingerprint([entry.kind, entry.settings]) if changed else "",
        "tolerance": default_tolerance if entry.tolerance is None else entry.tolerance,
        "meaning": {"above": detector.meaning.higher, "below": detector.meaning.lower},
    }


def _method(config: Config, probes: ProbeSet, detectors: Mapping[str, Detector]) -> dict[str, Any]:
    certificate = config.certificate
    method = {
        "evengate": __version__,
        "confidence": certificate.confidence,
        "tolerance": certificate.tolerance,
        "windows": {window: round(seconds * 1000) for window, seconds in config.windows.items()},
        "false_alarm_trials": config.alarm.false_alarm_trials,
        "probes": {
            probe.name: {
                "version": probe.version,
                "axes": {axis: list(groups) for axis, groups in probe.groups.items()},
            }
            for probe in probes
        },
        "stress": config.stress.model_dump(),
        "detectors": {
            entry.name: _described(entry, detectors[entry.name], certificate.tolerance)
            for entry in config.detectors
        },
        "upstreams": {upstream.name: upstream.url for upstream in config.upstreams},
        "sampling": config.sampling.model_dump(),
        "budget": config.budget.model_dump(),
    }
    return {"id": fingerprint(method), **method}
