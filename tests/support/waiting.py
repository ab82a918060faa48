import time


def eventually(look, seconds=40):
    """The first true thing that ``look`` returns. The limit only ends a test that has already failed."""
    start = time.monotonic()
    while not (found := look()):
        waited = time.monotonic() - start
        assert waited < seconds, "it never happened"
        # Looking takes CPU from what is awaited, so a long wait looks less often.
        time.sleep(min(0.02 + waited / 10, 0.2))
    return found
