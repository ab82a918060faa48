"""Keeps the garbage collector out of a process's start, where it finds nothing and costs a quarter."""

import gc


def begin() -> None:
    gc.disable()


def end() -> None:
    """Turns the collector on, and exempts what is loaded by now, which lives as long as the process."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
