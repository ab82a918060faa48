import contextlib

import pytest

from gateway.store.sqlite import SqliteStore
from tests.audit.desk import Desk
from tests.audit.ledgers import SampleLedger


@pytest.fixture
def workspace(tmp_path):
    return Desk(tmp_path)


@pytest.fixture
def sample(workspace):
    """An empty ledger."""
    sample = SampleLedger(lambda clock: SqliteStore(workspace.store, clock=clock))
    with contextlib.closing(sample.store):
        yield sample


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    workspace = Desk(tmp_path_factory.mktemp("filled"))
    workspace.sample = SampleLedger(lambda clock: SqliteStore(workspace.store, clock=clock)).fill()
    with contextlib.closing(workspace.sample.store):
        yield workspace
