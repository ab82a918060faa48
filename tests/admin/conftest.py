import contextlib

import httpx
import pytest

from gateway.admin.app import create_app
from gateway.admin.monitor import Monitor
from gateway.config.errors import Origins
from gateway.config.loading import LoadedConfig
from gateway.config.schema import Config
from gateway.runtime.counters import SharedCounters, counter_keys
from gateway.stats.funnel import REASONS
from gateway.store import open_store


@pytest.fixture
def store(tmp_path):
    with contextlib.closing(open_store(str(tmp_path / "evengate.db"))) as opened:
        yield opened


@pytest.fixture
def admin(store, tmp_path):
    """Makes a client of the admin application, in this process. Keywords are configuration keys."""

    def start(token="", url="http://127.0.0.1:9464", **settings):
        config = Config(store=str(tmp_path / "evengate.db"), **settings)
        monitor = Monitor(store, config) if config.has_role("admin") else None
        shared_counters, environ = (
            SharedCounters(counter_keys([], REASONS), 1),
            {"EVENGATE_ADMIN_TOKEN": token},
        )
        app = create_app(LoadedConfig(config, Origins()), shared_counters, store, monitor, environ)
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=url)
        client.monitor = monitor
        return client

    return start
