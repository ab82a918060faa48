import contextlib

import pytest

from gateway.store.sqlite import SqliteStore
from tests.audit.desk import Desk
from tests.audit.ledgers import Story


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


@pytest.fixture
def story(desk):
    """With nothing told yet."""
    story = Story(lambda clock: SqliteStore(desk.store, clock=clock))
    with contextlib.closing(story.store):
        yield story


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("told"))
    desk.story = Story(lambda clock: SqliteStore(desk.store, clock=clock)).tell()
    with contextlib.closing(desk.story.store):
        yield desk
