"""The way from the proxy to the intake. No request ever waits for it."""

import asyncio
import contextlib
from collections import deque

from gateway.runtime.counters import Counters

BUFFER_BYTES = 32 * 1024 * 1024
_FRAME_ALLOWANCE = 1024 * 1024
_RETRY_SECONDS = 0.1


class Handoff:
    """Holds a sample's bytes against one limit, from the first one copied until the intake has them all."""

    def __init__(self, path: str, max_body: int, counters: Counters) -> None:
        self._path = path
        self._counters = counters
        self._room = max(BUFFER_BYTES, max_body + _FRAME_ALLOWANCE)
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
        """False if there is no room."""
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
                    await self._converse(*await asyncio.open_unix_connection(self._path))
                await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._lose([len(frame) for frame in self._waiting])
            self._waiting.clear()

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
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
    def settled(self) -> bool:
        return not self._waiting and not self._unacknowledged
