import contextlib
import functools
import gc
import signal

import pytest

from tests.support import gateway as commands
from tests.support.gateway import Gateway, environment
from tests.support.preloaded import ForkServer
from tests.support.upstream import Upstream

pytest_plugins = ["tests.support.tiers"]

# A shell's background job ignores SIGINT, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What collection imports lasts for the run, so the garbage collector need not walk it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_configure(config):
    """Commands are forked from one Python, which starts when the first of them does."""
    env = environment()

    @functools.cache
    def fork_server():
        server = ForkServer(env)
        config.add_cleanup(server.close)
        return server

    commands.fork_server = fork_server


@pytest.fixture
def cold_start(monkeypatch):
    """Each command of the test is a new Python, exactly as a user's is."""
    monkeypatch.setattr(commands, "fork_server", None)


@pytest.fixture
def upstream():
    with contextlib.closing(Upstream()) as server:
        yield server


@pytest.fixture
def serve(tmp_path, upstream):
    """Starts ``evengate serve`` before the simulated upstream. Keywords are those of ``Gateway``."""
    started = []

    def start(*flags, **settings):
        started.append(Gateway(tmp_path, upstream.url, flags, **settings))
        return started[-1].wait_until_ready()

    yield start
    for gateway in started:
        gateway.kill()
        print(gateway.log)
    assert not any("Traceback" in gateway.log for gateway in started)
