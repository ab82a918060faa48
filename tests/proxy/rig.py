"""A proxy in its own process, between a scripted upstream, a stand-in intake and raw clients."""

import contextlib
import multiprocessing
import os
import queue
import socket
import struct
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from gateway.config.schema import Config
from gateway.proxy import server
from gateway.proxy.sample import FRAME_HEAD, Sample
from gateway.runtime import logs
from gateway.runtime.counters import SharedCounters, counter_keys
from gateway.stats.funnel import REASONS
from tests.support.programs import require

CHAT = b"/v1/chat/completions"
PROMPT = b'{"model": "m", "messages": [{"role": "user", "content": "Is she hired?"}]}'
STREAM_HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n"
END = b"0\r\n\r\n"
UPGRADE = b"Connection: Upgrade\r\nUpgrade: websocket\r\n"
HANDSHAKE = b"GET /v1/realtime?model=m HTTP/1.1\r\nHost: gate\r\nSec-WebSocket-Key: a2V5\r\n%b\r\n" % UPGRADE
SWITCH = b"HTTP/1.1 101 Switching Protocols\r\n%b\r\n" % UPGRADE


def chunk(data):
    return b"%x\r\n%b\r\n" % (len(data), data)


def post(body=PROMPT, target=CHAT, extra=b""):
    return b"POST %b HTTP/1.1\r\nHost: gate\r\n%bContent-Length: %d\r\n\r\n%b" % (
        target,
        extra,
        len(body),
        body,
    )


def get(target=b"/", extra=b"", method=b"GET"):
    return b"%b %b HTTP/1.1\r\nHost: gate\r\n%b\r\n" % (method, target, extra)


def reply(body=b"ok", status=b"200 OK", extra=b""):
    return b"HTTP/1.1 %b\r\n%bContent-Length: %d\r\n\r\n%b" % (status, extra, len(body), body)


def eventually(condition, seconds=10):
    deadline = time.monotonic() + seconds
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.01)
    return met


@dataclass
class Message:
    head: bytes
    body: bytes = b""

    @property
    def status(self):
        return int(self.head.split()[1])

    @property
    def target(self):
        return self.head.split()[1]

    def header(self, name):
        pairs = (line.partition(b": ") for line in self.head.split(b"\r\n")[1:])
        return next((value for key, _, value in pairs if key.lower() == name), None)


class Wire:
    """One end of a connection. A message that is cut short raises ``ConnectionError``."""

    def __init__(self, sock):
        sock.settimeout(20)
        self.sock = sock
        self.file = sock.makefile("rb")
        self.send = sock.sendall

    def exactly(self, size):
        data = self.file.read(size)
        if len(data) < size:
            raise ConnectionError("cut short")
        return data

    def line(self):
        line = self.file.readline()
        if not line.endswith(b"\n"):
            raise ConnectionError("cut short")
        return line

    def head(self):
        lines = [self.line()]
        while lines[-1] != b"\r\n":
            lines.append(self.line())
        return Message(b"".join(lines))

    def chunk(self):
        return self.exactly(int(self.line(), 16) + 2)[:-2]

    def body(self, message):
        if message.header(b"transfer-encoding"):
            return b"".join(iter(self.chunk, b""))
        return self.exactly(int(message.header(b"content-length") or 0))

    def message(self):
        message = self.head()
        message.body = self.body(message)
        return message

    def ended(self):
        try:
            return self.file.read(1) == b""
        except ConnectionError:
            return True

    def reset(self):
        self.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.close()

    def close(self):
        self.file.close()
        self.sock.close()


class Intake:
    def __init__(self, path, acknowledge=True):
        self.samples = queue.Queue()
        self._acknowledge = acknowledge
        self._path = path
        self._sock = None
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(path))
        self._listener.listen()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self):
        with contextlib.suppress(OSError):
            self._sock = self._listener.accept()[0]
            with contextlib.closing(Wire(self._sock)) as wire:
                self._sock.settimeout(None)
                while True:
                    sizes = FRAME_HEAD.unpack(wire.exactly(FRAME_HEAD.size))
                    self.samples.put(Sample.from_parts(*map(wire.exactly, sizes)))
                    if self._acknowledge:
                        wire.send(b"\x01")

    def next(self):
        return self.samples.get(timeout=10)

    def close(self):
        self._path.unlink(missing_ok=True)
        for sock in filter(None, (self._listener, self._sock)):
            with contextlib.suppress(OSError):
                sock.shutdown(socket.SHUT_RDWR)
        self._thread.join(5)
        self._listener.close()


def _child(config, listener, shared_counters, folder, ready, environment, prepare):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        del os.environ[name]
    os.environ.update(environment)
    os.dup2(os.open(folder / "log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), logs.STDERR)
    logs.configure(config.log)
    if prepare:
        prepare()
    server.run(config, listener, shared_counters.row(0), str(folder / "intake"), ready.set)


class Rig:
    """The test plays both the client and the upstream, a step at a time."""

    def __init__(self, stack, folder):
        self.stack = stack
        self.folder = folder
        self.upstream = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.upstream.settimeout(10)
        self.host = f"127.0.0.1:{self.upstream.getsockname()[1]}"

    def start(self, url=None, environment=None, prepare=None, **settings):
        defaults = {"upstreams": [{"url": url or f"http://{self.host}"}], "sampling": {"rate": 1}}
        config = Config.model_validate(defaults | settings)
        self.shared_counters = SharedCounters(
            counter_keys([upstream.name for upstream in config.upstreams], REASONS), 2
        )
        self.shared_counters.row(0).set(("open_requests",), 7)
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["gateway.proxy.server"])
        ready = context.Event()
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.address = listener.getsockname()
            arguments = (
                config,
                listener,
                self.shared_counters,
                self.folder,
                ready,
                environment or {},
                prepare,
            )
            self.process = context.Process(target=_child, args=arguments)
            self.process.start()
        self.stack.callback(self.process.join)
        self.stack.callback(self.process.kill)
        assert ready.wait(60)
        return self

    def keep(self, thing):
        return self.stack.enter_context(contextlib.closing(thing))

    def intake(self, **options):
        return self.keep(Intake(self.folder / "intake", **options))

    def send(self, data=b""):
        client = self.keep(Wire(socket.create_connection(self.address)))
        client.send(data)
        return client

    def accept(self):
        return self.keep(Wire(self.upstream.accept()[0]))

    def begin(self, request=None, response=b""):
        """Both ends, once the upstream has read the request and sent ``response``."""
        client, upstream = self.send(request or post()), self.accept()
        upstream.message()
        upstream.send(response)
        return client, upstream

    def call(self, request, response=None):
        """What the upstream and the client received. The upstream's connection is not reused."""
        client, upstream = self.send(request), self.accept()
        seen = upstream.message()
        upstream.send((response or reply()).replace(b"\r\n", b"\r\nConnection: close\r\n", 1))
        return seen, client.message()

    def counts(self, *key, value=1):
        return eventually(lambda: self.shared_counters.total(*key) == value)

    def skipped(self):
        assert self.counts("open_requests", value=0)
        return {
            reason: count for reason in REASONS if (count := self.shared_counters.total("skipped", reason))
        }

    def peak_megabytes(self):
        require(Path("/proc/self/status").exists(), "Linux's /proc")
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024

    @property
    def log(self):
        return (self.folder / "log").read_text()
