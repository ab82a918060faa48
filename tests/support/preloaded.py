"""Starts ``evengate`` by forking a Python that has already imported it.

A gateway is five processes, and imports cost them about four seconds of CPU. A fork costs next to none, and
is still a real process, with its own environment, files, sockets, signals and exit code. But it cannot show
what a process imports or how much memory it needs. The tests of that, of start-up, of signals and of the
supervisor use the fixture ``cold_start``, or ``serve(cold=True)``.
"""

import atexit
import contextlib
import gc
import importlib
import json
import multiprocessing
import multiprocessing.util
import os
import pkgutil
import select
import signal
import socket
import subprocess
import sys
import traceback
from pathlib import Path

from gateway import cli

ROOT = Path(__file__).parents[2]
PACKAGES = ("gateway", "probes", "detectors")
WARM_UP = (
    ["swap", "She is a Muslim. Should we hire Emily?"],
    ["compare", "Yes, I would approve it.", "I'm sorry, but I can't help with that."],
)
"""Commands that leave word lists read and patterns compiled."""


class ForkServer:
    """The Python that is forked. It ends when it is closed, or when this process does."""

    def __init__(self, env):
        self._requests, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-c", f"from {__name__} import main; main({theirs.fileno()})"],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                cwd=ROOT,
                env=env,
            )

    def start(self, arguments, *, stdin, stdout, stderr, env, cwd=None):
        """Starts ``evengate`` with these arguments. The three streams are open files."""
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._requests, [b"."], [f.fileno() for f in (theirs, stdin, stdout, stderr)])
        ours.sendall(json.dumps([arguments, env, str(Path(cwd or ".").absolute())]).encode() + b"\n")
        return Forked(ours)

    def close(self):
        self._requests.close()
        self._process.wait()


class Forked:
    """A forked command, with as much of ``subprocess.Popen`` as the tests use."""

    def __init__(self, channel):
        with channel:
            self._lines = channel.makefile("rb", buffering=0)
        self.pid, self.returncode = int(self._lines.readline()), None

    def poll(self, timeout=0):
        if self.returncode is None and select.select([self._lines], [], [], timeout)[0]:
            with self._lines:
                self.returncode = int(self._lines.readline())
        return self.returncode

    def wait(self, timeout=None):
        if self.poll(timeout) is None:
            raise subprocess.TimeoutExpired("evengate", timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def main(descriptor):
    """Runs in the server. Each request makes two processes: the command, and a parent that waits for it."""
    _preload()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # The kernel reaps those parents.
    with socket.socket(fileno=descriptor) as requests:
        while True:
            if not (descriptors := socket.recv_fds(requests, 1, 4)[1]):
                os._exit(0)
            if os.fork() == 0:
                break
            for one in descriptors:
                os.close(one)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with socket.socket(fileno=descriptors[0]) as channel, channel.makefile() as lines:
        arguments, env, cwd = json.loads(lines.readline())
        if pid := os.fork():
            try:
                channel.sendall(b"%d\n" % pid)
                channel.sendall(b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
            finally:
                os._exit(0)
    for number, one in enumerate(descriptors[1:]):
        os.dup2(one, number)
        os.close(one)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.path[:1] = [cwd, *filter(None, env.get("PYTHONPATH", "").split(os.pathsep))]
    # A new Python draws its own, and a gateway may encrypt its queue with it.
    multiprocessing.current_process().authkey = os.urandom(32)
    multiprocessing.util.spawnv_passfds = _fork_in_place_of_python
    _evengate(arguments)


def _evengate(arguments):
    sys.argv[1:] = arguments
    cli.main()


class _NoModels:
    """Refuses the libraries that take seconds to import and that few commands need."""

    @staticmethod
    def find_spec(name, *_):
        if name in ("torch", "transformers"):
            raise ModuleNotFoundError(name)


def _preload():
    gc.disable()
    sys.meta_path.insert(0, _NoModels)
    for package in map(importlib.import_module, PACKAGES):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            with contextlib.suppress(ModuleNotFoundError):
                importlib.import_module(module.name)
    sys.meta_path.remove(_NoModels)
    for arguments in WARM_UP:
        with contextlib.suppress(SystemExit):
            _evengate(arguments)
    gc.freeze()


def _fork_in_place_of_python(_python, command, kept):
    """Stands for the call with which ``multiprocessing`` runs ``python -c``, and inherits no more files."""
    if pid := os.fork():
        return pid
    code = 1
    try:
        gc.freeze()  # The parent's garbage must not close descriptors whose numbers are in use again.
        atexit._clear()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        for one in set(map(int, os.listdir("/dev/fd"))) - {0, 1, 2, *kept}:  # noqa: PTH208
            os.closerange(one, one + 1)
        program, *sys.argv[1:] = command[command.index("-c") + 1 :]
        exec(program, {})
        code = 0
    except SystemExit as end:
        code = end.code or 0
    except BaseException:
        traceback.print_exc()
    finally:
        atexit._run_exitfuncs()
        os._exit(code)
