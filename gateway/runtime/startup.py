"""Keeps the garbage collector out of a process's start, where it finds nothing and costs a quarter."""

import gc


def begin() -> None:
    gc.disable()


def end() -> None:
    """What is loaded by now lives as long as the process, so later collections need not walk it either."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
