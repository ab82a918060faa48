import contextlib

import pytest

from tests.support.receivers import Webhook


@pytest.fixture
def webhook():
    """Starts a receiver each time it is called."""
    with contextlib.ExitStack() as stack:
        yield lambda *how: stack.enter_context(contextlib.closing(Webhook(*how)))
