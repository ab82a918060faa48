import contextlib

import pytest

from gateway.store.redis import RedisStore
from gateway.store.redis_url import parse_redis_url
from gateway.store.sqlite import SqliteStore
from tests.support.ledgers import START
from tests.support.redis import RedisServer


class Clock:
    def __init__(self):
        self._now, self.on_advance = START, lambda seconds: None

    @property
    def now(self):
        return self._now

    @now.setter
    def now(self, value):
        self.on_advance(value - self._now)
        self._now = value

    def __call__(self):
        return self._now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with contextlib.closing(RedisServer(tmp_path_factory.mktemp("redis"))) as started:
        yield started


@pytest.fixture
def closing():
    with contextlib.ExitStack() as stack:
        yield lambda thing: stack.enter_context(contextlib.closing(thing))


@pytest.fixture
def url(server):
    return server.new_url()


@pytest.fixture
def connect_redis(server, url, clock, closing):
    def age_leases(seconds):
        """A consumer group goes by the server's own clock."""
        queue = f"{{{parse_redis_url(url).prefix}}}:queue"
        if server.client.exists(queue):
            for lease in server.client.xpending_range(queue, "workers", "-", "+", 1000):
                idle = lease["time_since_delivered"] + int(seconds * 1000)
                entries = [lease["message_id"]]
                server.client.xclaim(queue, "workers", lease["consumer"], 0, entries, idle=idle, justid=True)

    clock.on_advance = age_leases
    return lambda: closing(RedisStore(parse_redis_url(url), clock=clock))


@pytest.fixture(params=["sqlite", pytest.param("redis", marks=pytest.mark.slow)])
def connect(request, tmp_path, clock, closing):
    """Opens another connection to the test's one store."""
    if request.param == "redis":
        return request.getfixturevalue("connect_redis")
    return lambda: closing(SqliteStore(tmp_path / "e.db", clock=clock))


@pytest.fixture
def store(connect):
    return connect()
