import contextlib
import tempfile
from pathlib import Path

import pytest

from tests.proxy.rig import Rig


@pytest.fixture
def rig():
    # pytest's own folders can be too long a path for a Unix socket.
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        rig = Rig(stack, Path(folder))
        yield rig
        assert "in the proxy" not in rig.log
