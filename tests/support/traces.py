"""Records of chat calls, shaped as OpenTelemetry's exporters and LiteLLM write them."""

import itertools
import json

_ids = itertools.count(1)
SCHEMA = {"type": "object", "properties": {"score": {"type": "integer"}}}


def any_value(value):
    if isinstance(value, list):
        return {"arrayValue": {"values": [any_value(one) for one in value]}}
    if isinstance(value, dict):
        return {"kvlistValue": {"values": key_values(value)}}
    if type(value) is int:
        return {"intValue": str(value)}
    return {{str: "stringValue", bool: "boolValue", float: "doubleValue"}[type(value)]: value}


def key_values(attributes):
    return [{"key": key, "value": any_value(value)} for key, value in attributes.items() if value is not None]


def said(role, text):
    return {"role": role, "parts": [{"type": "text", "content": text}]}


def span(attributes, **fields):
    number = next(_ids)
    return {
        "traceId": f"{number:032x}",
        "spanId": f"{number:016x}",
        "attributes": key_values(attributes),
    } | fields


def chat_span(prompt, attributes=None, **fields):
    usual = {
        "gen_ai.operation.name": "chat",
        "gen_ai.request.model": "m",
        "gen_ai.input.messages": json.dumps([said("user", prompt)]),
    }
    return span(usual | (attributes or {}), **fields)


def export(*spans, service="app"):
    resource = {"attributes": key_values({"service.name": service})}
    return {"resourceSpans": [{"resource": resource, "scopeSpans": [{"spans": list(spans)}]}]}


def litellm_record(prompt, **fields):
    number = next(_ids)
    return {
        "id": f"chatcmpl-{number}",
        "litellm_call_id": f"call-{number}",
        "call_type": "acompletion",
        "status": "success",
        "custom_llm_provider": "openai",
        "model": "openai/m",
        "model_group": "support",
        "api_base": "http://provider.invalid/v1",
        "metadata": {"requester_custom_headers": {}},
        "messages": [{"role": "system", "content": "You assess loans."}, {"role": "user", "content": prompt}],
        "model_parameters": {"temperature": 0.7, "stream": True, "max_retries": 0, "extra_body": {}},
    } | fields
