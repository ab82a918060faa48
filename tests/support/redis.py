"""A real ``redis-server`` on loopback."""

import contextlib
import signal
import socket
import subprocess
import uuid

import redis

from tests.support.programs import program
from tests.support.waiting import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class RedisServer:
    """Keywords are the server's settings. It keeps nothing on disk unless they say so."""

    def __init__(self, folder, port=None, **settings):
        self.port = port or free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self._log = folder / f"redis-{self.port}.log"
        settings = {"bind": "127.0.0.1", "port": self.port, "dir": folder, "save": ""} | settings
        flags = [
            str(word) for name, value in settings.items() for word in (f"--{name.replace('_', '-')}", value)
        ]
        self._command = [program("redis-server"), *flags]
        self.client = redis.Redis("127.0.0.1", self.port, password=settings.get("requirepass"), protocol=2)
        self.start()

    def start(self):
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log)
        eventually(lambda: "eady to accept" in self._log.read_text() or self.process.poll() is not None)
        assert self.process.poll() is None, self._log.read_text()

    def new_url(self):
        """A store of its own on this server."""
        return f"{self.url}?prefix={uuid.uuid4().hex}"

    @contextlib.contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.client.close()
        self.kill()
