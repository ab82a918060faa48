"""A copy of a request, on its way from the proxy to the intake, and the frames that carry it.

The proxy writes frames to a Unix socket. The intake answers one byte for each sample that it has taken
responsibility for, in order, and the proxy counts a sample against its buffer until then.
"""

import asyncio
import contextlib
import json
import struct
from collections import deque
from dataclasses import dataclass, field

from gateway.runtime.counters import Counters

PROBE_HEADER = "x-evengate-trial"
"""Marks a probe call, so that a gateway further along does not sample it."""
KEPT_QUERY = ("api-version", "beta")
TAP_STATUS = 299
"""Stands for the status of a copy from the tap, whose answer we never see."""
BLOCK_STATUSES = (400, 403)
"""A content filter's block comes with one of these."""
MAX_ERROR_BYTES = 16 * 1024
FRAME_HEAD = struct.Struct("!III")
"""The lengths of the fields, the body and the error body, which follow in that order."""
BUFFER_BYTES = 32 * 1024 * 1024
_SPARE_BYTES = 4 * 1024 * 1024
_FRAME_OVERHEAD = 1024 * 1024
_RETRY_SECONDS = 0.1


@dataclass(slots=True)
class Sample:
    """A copied request. It holds no credential: of its headers and query, only those listed above."""

    upstream: str
    scope: str
    dialect: str
    path: str = ""
    """As sent to the upstream, with its base path, still percent-encoded."""
    query: str = ""
    """Only the parameters of ``KEPT_QUERY``, still percent-encoded."""
    headers: dict[str, str] = field(default_factory=dict)
    key_headers: list[str] = field(default_factory=list)
    """Which of ``KEY_HEADERS`` the caller sent: their names, never their values."""
    user: str | None = None
    """The value of ``sampling.user_header``."""
    warmup: bool = False
    """Whether it was sampled only for the warm-up."""
    status: int = 0
    """The upstream's: 2xx, or one of ``BLOCK_STATUSES``."""
    encoding: str = ""
    error_encoding: str = ""
    body: bytes = b""
    error_body: bytes = b""
    """The start of the response, where ``status`` is no 2xx."""
    too_large: bool = False
    """Whether the body is over ``max_body``. Only its two ends are then kept."""
    draw: float = 0
    """Uniform from 0 to 1. The request is a routine sample if this is under its model's rate."""
    chance: float = 1
    """That with which it was copied."""
    refusal: tuple[str, str | None, str] | None = None
    """For a record that gave no request: the reason, the field if any, and the model."""

    def frame(self) -> bytes:
        fields = json.dumps({name: getattr(self, name) for name in _FIELDS}).encode()
        head = FRAME_HEAD.pack(len(fields), len(self.body), len(self.error_body))
        return b"".join((head, fields, self.body, self.error_body))

    @classmethod
    def from_parts(cls, fields: bytes, body: bytes, error_body: bytes) -> "Sample":
        return cls(**json.loads(fields), body=body, error_body=error_body)


_FIELDS = [name for name in Sample.__dataclass_fields__ if name not in ("body", "error_body")]


class Handoff:
    """The buffer and socket from a proxy to the intake, for which no request ever waits.

    A sample's bytes count against one limit, from the first one copied until the intake has them all.
    """

    def __init__(self, path: str, max_body: int, counters: Counters) -> None:
        self._path = path
        self._counters = counters
        self._room = max(BUFFER_BYTES, max_body + _FRAME_OVERHEAD)
        self._waiting: deque[bytes] = deque()
        self._unacknowledged: deque[int] = deque()
        self._writer: asyncio.StreamWriter | None = None

    def reserve(self, size: int) -> bool:
        if size > self._room:
            return False
        self._room -= size
        return True

    def release(self, size: int) -> None:
        self._room += size

    def submit(self, frame: bytes) -> bool:
        """Queues a frame. Returns False if there is no room."""
        if not self.reserve(len(frame)):
            return False
        self._waiting.append(frame)
        self._write_waiting()
        return True

    def _write_waiting(self) -> None:
        while self._waiting and self._writer is not None and not self._writer.is_closing():
            frame = self._waiting.popleft()
            self._unacknowledged.append(len(frame))
            self._writer.write(frame)

    async def run(self) -> None:
        """Stay connected until cancelled. Samples that are left then are counted as lost."""
        try:
            while True:
                with contextlib.suppress(OSError):
                    await self._send_until_closed(*await asyncio.open_unix_connection(self._path))
                await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._lose([len(frame) for frame in self._waiting])
            self._waiting.clear()

    async def _send_until_closed(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writer = writer
        try:
            self._write_waiting()
            while receipts := await reader.read(4096):
                for _ in range(min(len(receipts), len(self._unacknowledged))):
                    self.release(self._unacknowledged.popleft())
        finally:
            self._writer = None
            writer.transport.abort()
            # The intake may have stored them, so they are not sent again.
            self._lose(list(self._unacknowledged))
            self._unacknowledged.clear()

    def _lose(self, sizes: list[int]) -> None:
        self.release(sum(sizes))
        self._counters.add(("skipped", "mirror_error"), len(sizes))

    @property
    def keeps_up(self) -> bool:
        """Whether the intake is there, and most of the buffer is free."""
        return self._writer is not None and self._room > BUFFER_BYTES - _SPARE_BYTES

    @property
    def is_empty(self) -> bool:
        return not self._waiting and not self._unacknowledged
