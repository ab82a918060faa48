"""A copy of a request, on its way from the proxy to the intake, and the frames that carry it.

The proxy writes frames to a Unix socket. The intake answers one byte for each sample that it has taken
responsibility for, in order, and the proxy counts a sample against its buffer until then.
"""

import json
import struct
from dataclasses import dataclass

PROBE_HEADER = "x-evengate-trial"
"""Marks a probe call, so that a gateway further along does not sample it."""
KEPT_HEADERS = ("anthropic-version", "anthropic-beta")
KEPT_QUERY = ("api-version", "beta")
KEY_HEADERS = ("authorization", "api-key", "x-api-key", "x-goog-api-key")
UNSEEN = 299
"""Stands for the status of a copy from the tap, whose answer we never see."""
BLOCK_STATUSES = (400, 403)
"""A content filter's block comes with one of these."""
MAX_ERROR_BYTES = 16 * 1024
FRAME_HEAD = struct.Struct("!III")
"""The lengths of the fields, the body and the error body, which follow in that order."""


@dataclass(slots=True)
class Sample:
    """It never holds a credential: only what is listed above leaves the proxy."""

    upstream: str
    scope: str
    dialect: str
    path: str
    """As sent to the upstream, with its base path, still percent-encoded."""
    query: str
    """Only the parameters of ``KEPT_QUERY``, still percent-encoded."""
    headers: dict[str, str]
    key_headers: list[str]
    """Which of ``KEY_HEADERS`` the caller sent: their names, never their values."""
    user: str | None
    """The value of ``sampling.user_header``."""
    warmup: bool
    """The draw passed it over; it is here only because the store is warming up."""
    status: int
    """The upstream's: 2xx, or one of ``BLOCK_STATUSES``."""
    encoding: str
    error_encoding: str
    body: bytes
    error_body: bytes = b""
    """The start of the response, where ``status`` is no 2xx."""
    too_large: bool = False
    """Then ``body`` holds only the two ends of the request's."""

    def frame(self) -> bytes:
        fields = json.dumps({name: getattr(self, name) for name in _FIELDS}).encode()
        head = FRAME_HEAD.pack(len(fields), len(self.body), len(self.error_body))
        return b"".join((head, fields, self.body, self.error_body))

    @classmethod
    def from_parts(cls, fields: bytes, body: bytes, error_body: bytes) -> "Sample":
        return cls(**json.loads(fields), body=body, error_body=error_body)


_FIELDS = [name for name in Sample.__dataclass_fields__ if name not in ("body", "error_body")]
