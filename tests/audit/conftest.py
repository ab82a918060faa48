import contextlib

import pytest

from gateway.store.sqlite import SqliteStore
from tests.audit.ledgers import SampleLedger
from tests.audit.workspace import AuditWorkspace


@pytest.fixture
def workspace(tmp_path):
    return AuditWorkspace(tmp_path)


@pytest.fixture
def sample(workspace):
    """An empty ledger."""
    sample = SampleLedger(lambda clock: SqliteStore(workspace.store, clock=clock))
    with contextlib.closing(sample.store):
        yield sample


@pytest.fixture(scope="module")
def filled(tmp_path_factory):
    workspace = AuditWorkspace(tmp_path_factory.mktemp("filled"))
    workspace.sample = SampleLedger(lambda clock: SqliteStore(workspace.store, clock=clock)).fill()
    with contextlib.closing(workspace.sample.store):
        yield workspace
