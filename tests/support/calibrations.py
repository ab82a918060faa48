"""Methods that hold a calibration."""

from gateway.stats.corrections import Confusion
from tests.support import ledgers


def calibrated(*counts, detectors=("decision",), version="1"):
    """Every detector, and ``any``, has these counts of a ``Confusion``, as measured on version 1."""
    method, rates = ledgers.method(detectors=detectors), Confusion(*counts)._asdict()
    rates |= {"precision": None, "recall": None}
    measured = {}
    for name, detector in method["detectors"].items():
        identity = {"use": name, "version": "1", "revision": None, "settings_hash": ""}
        detector |= identity | {"version": version}
        measured[name] = rates | identity
    about = {"created": "2026-01-01T00:00:00.000Z", "pairs": sum(counts[:4]), "labelled_by": None}
    return method | {"calibration": about | {"detectors": measured, "any": rates, "outdated": []}}
