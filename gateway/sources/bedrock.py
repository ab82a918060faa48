"""Finds the chat call in an entry of Amazon Bedrock's model invocation log."""

from functools import partial

from gateway.dialects import recognise
from gateway.dialects.bodies import dig
from gateway.dialects.protocol import Json, Unreplayable
from gateway.sources.record import CallRecord, Content, structured, text

_ENDPOINTS = {
    **dict.fromkeys(("Converse", "ConverseStream"), "converse"),
    **dict.fromkeys(("InvokeModel", "InvokeModelWithResponseStream"), "invoke"),
}


def is_bedrock(record: Json) -> bool:
    return record.get("schemaType") == "ModelInvocationLog" or (
        "modelId" in record and isinstance(record.get("input"), dict)
    )


def _content(record: Json, endpoint: str) -> Content:
    if not isinstance(body := structured(dig(record, "input", "inputBodyJson")), dict):
        # Bedrock puts a body of over 100 KB in a bucket.
        raise Unreplayable("cut_content" if dig(record, "input", "inputBodyS3Path") else "no_content")
    return Content(body, recognise(f"/model/m/{endpoint}"), is_whole=True)


def call_in(record: Json) -> CallRecord | None:
    """The entry's chat call. None for other calls, such as embeddings."""
    body = dig(record, "input", "inputBodyJson")
    usual = "InvokeModel" if dig(body, "anthropic_version") else "Converse"
    endpoint = _ENDPOINTS.get(str(record.get("operation") or usual))
    if endpoint is None or (isinstance(body, dict) and not body.keys() & {"messages", "prompt"}):
        return None
    return CallRecord(
        id="",
        read=partial(_content, record, endpoint),
        model=text(record.get("modelId")),
        failed=bool(record.get("errorCode")),
        provider="aws.bedrock",
    )
