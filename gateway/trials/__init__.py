"""Plans, calls, masks and scores one trial, for the mirror, replay and suites. Start at ``trial``.

``components`` builds the probes and detectors. ``comparing`` and ``calibration_run`` score given pairs.
"""
