"""The probes and detectors that a configuration names, and the record of the method that they make up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from gateway import __version__
from gateway.calibration.result import Calibration, attached
from gateway.config import lexicons
from gateway.config.loading import Loaded
from gateway.config.schema import Config
from gateway.ledger import fingerprint
from gateway.mirror.detector_set import DetectorSet, detector_set
from gateway.mirror.probe_set import ProbeSet, probe_set
from probes.masking import Masker


@dataclass(frozen=True)
class Toolkit:
    config: Config
    probes: ProbeSet
    detectors: DetectorSet
    masker: Masker
    calibration: Calibration | None

    def with_models(self) -> "Toolkit":
        return replace(self, detectors=self.detectors.with_models())

    @cached_property
    def method(self) -> Mapping[str, Any]:
        """The data of the ledger's ``config`` record."""
        config, detectors = self.config, self.detectors.described()
        method = {
            "evengate": __version__,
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


def assemble(loaded: Loaded) -> Toolkit:
    """It loads no model. Raises ``ConfigError`` for a name or a setting that is not known."""
    catalogue = lexicons.catalogue(loaded)
    probes = probe_set(loaded, catalogue)
    return Toolkit(loaded.config, probes, detector_set(loaded), catalogue.masker(), attached(loaded))
