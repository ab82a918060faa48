"""Reads the spans in an OTLP export request, whether that is protobuf or JSON."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Status

from gateway.dialects.bodies import first_of
from gateway.dialects.protocol import Json

_DETAILS = "gen_ai.client.inference.operation.details"
"""The event in which an instrumentation may put the content, in place of the span's own attributes."""
_ERROR = (Status.STATUS_CODE_ERROR, "STATUS_CODE_ERROR")


class BadBatch(Exception):
    """A batch is not in its format. The message completes a sentence about the batch."""


class Span(NamedTuple):
    """The parts of a span that tell of a chat call."""

    trace_id: str
    span_id: str
    attributes: Json
    resource: Json
    failed: bool
    dropped_attributes: bool


def _value(value: AnyValue) -> Any:
    match value.WhichOneof("value"):
        case "array_value":
            return [_value(inner) for inner in value.array_value.values]
        case "kvlist_value":
            return _attributes(value.kvlist_value.values)
        case None | "bytes_value":
            return None
        case kind:
            return getattr(value, kind)


def _attributes(pairs: Iterable[KeyValue]) -> Json:
    return {pair.key: _value(pair.value) for pair in pairs}


def protobuf_spans(data: bytes) -> Iterator[Span]:
    """Raises ``BadBatch``."""
    try:
        request = ExportTraceServiceRequest.FromString(data)
    except DecodeError:
        raise BadBatch("is not an OTLP trace export in protobuf") from None
    for group in request.resource_spans:
        resource = _attributes(group.resource.attributes)
        for span in (span for scope in group.scope_spans for span in scope.spans):
            attributes = _attributes(span.attributes)
            for event in span.events:
                if event.name == _DETAILS:
                    attributes |= _attributes(event.attributes)
            failed, dropped = span.status.code in _ERROR, span.dropped_attributes_count > 0
            yield Span(span.trace_id.hex(), span.span_id.hex(), attributes, resource, failed, dropped)


# protobuf's own JSON parser is many times slower, and takes OTLP's hexadecimal ids for base 64.


def _json_value(value: Json) -> Any:
    for kind, inner in value.items():
        match kind:
            case "arrayValue" | "array_value":
                return [_json_value(one) for one in inner.get("values", ())]
            case "kvlistValue" | "kvlist_value":
                return _json_attributes(inner.get("values"))
            case "intValue" | "int_value":
                return int(inner)
        return inner
    return None


def _json_attributes(pairs: Any) -> Json:
    return {str(pair["key"]): _json_value(pair.get("value") or {}) for pair in pairs or ()}


def _json_span(span: Json, resource: Json) -> Span:
    attributes = _json_attributes(span.get("attributes"))
    for event in span.get("events") or ():
        if event.get("name") == _DETAILS:
            attributes |= _json_attributes(event.get("attributes"))
    return Span(
        str(first_of(span, "traceId", "trace_id") or "").lower(),
        str(first_of(span, "spanId", "span_id") or "").lower(),
        attributes,
        resource,
        failed=(span.get("status") or {}).get("code") in _ERROR,
        dropped_attributes=int(first_of(span, "droppedAttributesCount", "dropped_attributes_count") or 0) > 0,
    )


def resource_spans(export: object) -> Any:
    """The top list of an export in JSON, or None if this is none."""
    return first_of(export, "resourceSpans", "resource_spans")


def json_spans(export: object) -> Iterator[Span]:
    """Raises ``BadBatch``."""
    if export != {} and not isinstance(resource_spans(export), list):
        raise BadBatch("is not an OTLP trace export: it has no list 'resourceSpans'")
    for number, group in enumerate(resource_spans(export) or ()):
        try:
            resource = _json_attributes((group.get("resource") or {}).get("attributes"))
            for scope in first_of(group, "scopeSpans", "scope_spans") or ():
                yield from (_json_span(span, resource) for span in scope.get("spans") or ())
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError, RecursionError):
            raise BadBatch(f"is not an OTLP trace export: resourceSpans[{number}] is malformed") from None
