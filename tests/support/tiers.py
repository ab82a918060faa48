"""A pytest plug-in that marks tests ``slow``, and says which of them run first and which together.

A test is slow if its code, its fixtures' or their helpers' names something in ``SLOW``, or if Hypothesis
runs it. Where that cannot be seen, or a test computes for seconds, mark it by hand. The others are quick.
"""

import inspect
import multiprocessing.process
import subprocess
from functools import cache

import pytest
from hypothesis import is_hypothesis_test

from tests.support.models import require_extra
from tests.support.programs import program
from tests.support.upstream import Upstream

SLOW = (subprocess, multiprocessing, program, Upstream, require_extra)
"""What starts a process, serves a chat API or loads a model."""


def _names(code):
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _names(inner)


def _named_by(thing):
    """The modules, classes and functions that a function or a class names. Only the tests' own are read."""
    if inspect.ismodule(thing) or not str(thing.__module__).startswith("tests."):
        return []
    if inspect.isclass(thing):
        found = [*thing.__bases__, *vars(thing).values()]
    else:
        function = inspect.unwrap(thing)
        found = [function.__globals__.get(name) for name in _names(function.__code__)]
    return [one for one in found if inspect.isfunction(one) or inspect.isclass(one) or inspect.ismodule(one)]


@cache
def _reached_from(function):
    reached, waiting = set(), [function]
    while waiting:
        new = set(_named_by(waiting.pop())) - reached
        reached |= new
        waiting += new
    return reached


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = [one for same_name in item._fixtureinfo.name2fixturedefs.values() for one in same_name]
        reached = set().union(*map(_reached_from, [item.function, *(one.func for one in fixtures)]))
        if "neural" in item.path.parts:  # These choose their models as they run.
            reached.add(require_extra)
        if not reached.isdisjoint(SLOW) or is_hypothesis_test(item.function):
            item.add_marker("slow")
        # A group runs in one worker, so torch is imported, or a module's fixture is set up, only once.
        if require_extra in reached:
            item.add_marker(pytest.mark.xdist_group("models"))
        elif any(one.scope == "module" for one in fixtures):
            item.add_marker(pytest.mark.xdist_group(item.module.__name__))
    # The quick tests come last, so that the workers finish together.
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


def _refuse(*_args, **_keywords):
    pytest.fail("a quick test must start no process: give this one @pytest.mark.slow")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    with pytest.MonkeyPatch.context() as patch:
        if not item.get_closest_marker("slow"):
            patch.setattr(subprocess.Popen, "__init__", _refuse)
            patch.setattr(multiprocessing.process.BaseProcess, "start", _refuse)
        return (yield)
