import contextlib

import pytest

from gateway.store.sqlite import SqliteStore
from tests.support.lab import Lab, components_of


@pytest.fixture
def store(tmp_path):
    with contextlib.closing(SqliteStore(tmp_path / "e.db")) as opened:
        yield opened


@pytest.fixture
def lab(store):
    """Keywords are configuration keys."""
    return lambda rules=False, seed=0, **settings: Lab(store, components_of(**settings), seed, rules=rules)
