import contextlib
import signal

import pytest

from tests.support.gateway import Gateway
from tests.support.upstream import Upstream

# A shell's background job ignores SIGINT, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def upstream():
    with contextlib.closing(Upstream()) as server:
        yield server


@pytest.fixture
def serve(tmp_path, upstream):
    """Starts ``evengate serve`` before the simulated upstream. Keywords are configuration keys."""
    started = []

    def start(*flags, **settings):
        started.append(Gateway(tmp_path, upstream.url, flags, **settings))
        return started[-1].wait_until_ready()

    yield start
    for gateway in started:
        gateway.kill()
        print(gateway.log)
    assert not any("Traceback" in gateway.log for gateway in started)
