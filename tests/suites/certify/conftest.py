import itertools

import pytest

from tests.support.suites import document


@pytest.fixture
def certify(upstream, tmp_path):
    """Runs the command against the simulated upstream. ``pivots`` is the content of a file."""
    runs = itertools.count()

    def run(*flags, pivots=None, exit_code=0):
        if pivots is not None:
            (tmp_path / "pivots").write_text(pivots)
            flags = (*flags, "--pivots", tmp_path / "pivots")
        place = ("--upstream", upstream.url, "--model", "m", "--out", tmp_path / f"run{next(runs)}")
        return document("certify", *place, *flags, exit_code=exit_code)

    return run
