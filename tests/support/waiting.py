import time


def eventually(look, seconds=40):
    """The first true thing that ``look`` returns. The limit only ends a test that has already failed."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found
