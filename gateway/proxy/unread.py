"""Recovers what an upstream said just before it closed its connection in the middle of an upload.

A write that meets the reset makes uvloop close the socket, though the answer, such as a 413, is waiting in
it. A second descriptor keeps those bytes within reach.
"""

import asyncio
import contextlib
import os

_PIECE = 64 * 1024


class UnreadBytes:
    """A second descriptor of a socket, for what its transport did not read."""

    def __init__(self, transport: asyncio.BaseTransport) -> None:
        self._tls = transport.get_extra_info("ssl_object")
        self._tls_layer = transport.get_extra_info("uvloop.sslproto")
        self._descriptor = os.dup(transport.get_extra_info("socket").fileno())

    def take(self) -> bytes:
        """Returns those bytes, once the connection is lost. The socket's receive buffer bounds their size."""
        pieces = []
        with contextlib.suppress(OSError):
            while piece := os.read(self._descriptor, _PIECE):
                pieces.append(piece)
        return b"".join(pieces) if self._tls is None else self._decrypted(pieces)

    def _decrypted(self, records: list[bytes]) -> bytes:
        for piece in records:
            self._tls_layer.get_buffer(len(piece))[: len(piece)] = piece
            self._tls_layer.buffer_updated(len(piece))
        pieces = []
        with contextlib.suppress(OSError):
            while piece := self._tls.read(_PIECE):
                pieces.append(piece)
        return b"".join(pieces)

    def close(self) -> None:
        os.close(self._descriptor)
