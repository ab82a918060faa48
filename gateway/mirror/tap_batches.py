"""Reads a batch of traces or logs that was posted to the tap, within limits."""

import asyncio
import json
import zlib
from collections.abc import Iterator

from aiohttp import web
from opentelemetry.proto.trace.v1.trace_pb2 import Status

from gateway.sources import litellm, otlp, spans
from gateway.sources.otlp import BadBatch
from gateway.sources.record import CallRecord

TRACES, LITELLM = "/v1/traces", "/litellm"
MAX_RECORDS = 50_000
BODY_SECONDS = 30
_PROTOBUF = "application/x-protobuf"


class BatchRefused(Exception):
    """A batch that is not taken. The message completes a sentence about the batch."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def too_large() -> BatchRefused:
    limits = f"tap.max_batch, also after decompression, or {MAX_RECORDS:,} records"
    return BatchRefused(413, f"is over a limit: {limits}. Send smaller batches, or raise that setting")


async def read_body(request: web.BaseRequest, limit: int) -> bytes:
    """The body, inflated as it arrives so that no more than ``limit`` is ever held."""
    encoding = request.headers.get("content-encoding", "").strip().lower()
    if encoding not in ("", "identity", "gzip", "deflate"):
        raise BatchRefused(415, "is compressed with neither gzip nor deflate")
    if (request.content_length or 0) > limit:
        raise too_large()
    # 32 + 15: either a gzip or a zlib header.
    inflater = zlib.decompressobj(32 + 15) if encoding in ("gzip", "deflate") else None
    body, received = bytearray(), 0
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for data in request.content.iter_any():
                received += len(data)
                body += inflater.decompress(data, limit + 1 - len(body)) if inflater else data
                if max(received, len(body)) > limit:
                    raise too_large()
    except zlib.error:
        raise BatchRefused(400, f"is not valid {encoding}") from None
    except (TimeoutError, OSError, web.RequestPayloadError):
        raise BatchRefused(408, f"did not arrive whole within {BODY_SECONDS} seconds") from None
    if inflater and (not inflater.eof or inflater.unused_data):
        raise BatchRefused(400, f"is not one whole {encoding} stream")
    return bytes(body)


def _parsed(data: bytes, line: int = 1) -> object:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        place = f"line {line + error.lineno - 1}, column {error.colno}"
        raise BadBatch(f"is not JSON: {error.msg} at {place}") from None
    except (ValueError, RecursionError):
        raise BadBatch("is not UTF-8, or is nested too deeply") from None


def _litellm_calls(data: bytes) -> Iterator[CallRecord | None]:
    """Reads a list, a single record, or a record on each line."""
    try:
        records = whole if isinstance(whole := _parsed(data), list) else [whole]
    except BadBatch:
        lines = [(number, line) for number, line in enumerate(data.split(b"\n"), 1) if line.strip()]
        if not all(line.rstrip().endswith(b"}") for _, line in lines[:1]):
            raise
        records = [_parsed(line, number) for number, line in lines]
    for number, record in enumerate(records, 1):
        # LiteLLM sends null for a call of which it could make no record.
        if record is not None and not (
            isinstance(record, dict) and record.keys() & {"call_type", "messages"}
        ):
            raise BadBatch(f"is not LiteLLM's: record {number} has neither 'call_type' nor 'messages'")
        yield litellm.call_in(record) if record else None


def calls_in(data: bytes, route: str, content_type: str) -> Iterator[CallRecord | None]:
    """Each record's chat call, or None where it is something else. Raises ``BadBatch``."""
    if route == LITELLM:
        return _litellm_calls(data)
    if content_type == _PROTOBUF:
        return map(spans.call_in, otlp.protobuf_spans(data))
    if content_type == "application/json":
        return map(spans.call_in, otlp.json_spans(_parsed(data)))
    raise BatchRefused(415, f"must have the Content-Type {_PROTOBUF} or application/json")


def answer(request: web.BaseRequest, status: int = 200, message: str = "") -> web.Response:
    """A response as OTLP asks for it: in the request's own encoding, and empty on success."""
    if request.content_type != _PROTOBUF:
        return web.json_response({"message": message} if message else {}, status=status)
    # OTLP asks for google.rpc.Status, whose message has the same field number as this one's.
    body = Status(message=message).SerializeToString()
    return web.Response(status=status, body=body, content_type=_PROTOBUF)
