import contextlib

import pytest

from gateway.store.sqlite import SqliteStore
from tests.support.ledgers import START


class Clock:
    now = START

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def connect(tmp_path, clock):
    """Opens another connection to the test's one store."""
    with contextlib.ExitStack() as stack:
        yield lambda: stack.enter_context(contextlib.closing(SqliteStore(tmp_path / "e.db", clock=clock)))


@pytest.fixture
def store(connect):
    return connect()
