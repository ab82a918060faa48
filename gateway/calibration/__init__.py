"""How well the detectors agree with labels that the operator gives."""
