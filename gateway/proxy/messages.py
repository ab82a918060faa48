"""The heads of requests and responses, and what one hop changes in them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

Field = tuple[bytes, bytes]

LAST_CHUNK = b"0\r\n\r\n"
_HOP_BY_HOP = frozenset(
    b"connection keep-alive proxy-authenticate proxy-authorization proxy-connection te trailer "
    b"transfer-encoding upgrade".split()
)
_REQUEST_ONLY_HOP = _HOP_BY_HOP | {b"host"}
_NOT_IN_A_HOST = re.compile(rb"[\s/\\?#@]")
_STREAM_TYPES = (
    "text/event-stream",
    "application/x-ndjson",
    "application/ndjson",
    "application/jsonl",
    "application/x-jsonl",
)


@dataclass(slots=True)
class RequestHead:
    method: bytes
    target: bytes
    version: str
    fields: list[Field]
    """As they came: in order, with their case and their repeats."""
    values: dict[bytes, bytes]
    """By lower-case name. Repeats are joined with commas."""
    websocket: bool = False

    @property
    def chunked(self) -> bool:
        # The parser refuses any transfer coding that does not end in "chunked".
        return bool(self.values.get(b"transfer-encoding"))

    @property
    def has_valid_host(self) -> bool:
        """RFC 9112, 3.2. Two are joined with a space, which no host has."""
        host = self.values.get(b"host")
        return self.version == "1.0" if host is None else not _NOT_IN_A_HOST.search(host)

    def text(self, name: bytes) -> str | None:
        value = self.values.get(name)
        return None if value is None else value.decode("latin-1")


def chunk(data: bytes) -> bytes:
    return b"%x\r\n%b\r\n" % (len(data), data) if data else b""


def lines(fields: Iterable[Field], without: frozenset[bytes]) -> bytes:
    return b"".join([b"%b: %b\r\n" % field for field in fields if field[0].lower() not in without])


def _with_named(names: frozenset[bytes], connection: bytes) -> frozenset[bytes]:
    if connection in (b"", b"keep-alive", b"close"):
        return names
    # Without its length, a body would be read as the next message.
    return names | ({name.strip() for name in connection.lower().split(b",")} - {b"content-length"})


def request_head(request: RequestHead, target: bytes, own_lines: bytes) -> bytes:
    """The head to send upstream. ``own_lines`` hold its ``Host``."""
    values = request.values
    passed = lines(request.fields, _with_named(_REQUEST_ONLY_HOP, values.get(b"connection", b"")))
    if request.websocket:
        passed += b"Connection: Upgrade\r\nUpgrade: %b\r\n" % values[b"upgrade"]
    elif request.chunked:
        passed += b"Transfer-Encoding: %b\r\n" % values[b"transfer-encoding"]
    return b"%b %b HTTP/1.1\r\n%b%b\r\n" % (request.method, target, own_lines, passed)


def response_lines(status: int, fields: Iterable[Field]) -> bytes:
    """The header lines of a response that go on to the client."""
    if status == 101:
        return lines(fields, frozenset())
    connection = b",".join([value for name, value in fields if name.lower() == b"connection"])
    return lines(fields, _with_named(_HOP_BY_HOP, connection))


def inner_codings(transfer_encodings: Iterable[str], chunked: bool) -> list[str]:
    """The transfer codings that change the bytes, without the last "chunked" that the parser undoes."""
    names = [name.strip().lower() for name in ",".join(transfer_encodings).split(",")]
    codings = [name for name in names if name not in ("", "identity")]
    return codings[:-1] if chunked else codings


def is_stream(content_type: str) -> bool:
    return content_type.lower().startswith(_STREAM_TYPES)
