"""Every field that an installed SDK can send has a rule. A release that adds one fails here, naming it."""

import pytest
from google.genai.types import GenerateContentConfig
from ollama._types import ChatRequest
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming
from openai.types.responses.response_create_params import ResponseCreateParamsStreaming

from gateway.dialects import recognise
from gateway.dialects.protocol import Unreplayable

GEMINI = "/v1beta/models/m:generateContent"
GEMINI_CLIENT_SIDE = {
    "http_options",
    "should_return_http_response",
    "automatic_function_calling",
    "automatic_continuation",
}
GEMINI_ON_THE_WIRE = {"model_selection_config": "modelConfig", "generation_output_config": "outputConfig"}


def is_unknown(path, body):
    try:
        recognise(path).prepare(path, body, ())
    except Unreplayable as refusal:
        return refusal.reason == "unknown_field"
    return False


@pytest.mark.parametrize(
    ("path", "fields", "left_to_the_operator"),
    [
        ("/v1/chat/completions", CompletionCreateParamsStreaming.__annotations__, []),
        ("/v1/responses", ResponseCreateParamsStreaming.__annotations__, ["storage_routing"]),
        ("/api/chat", ChatRequest.model_fields, []),
    ],
)
def test_top_level_fields(path, fields, left_to_the_operator):
    assert "model" in fields
    assert [field for field in fields if is_unknown(path, {field: "x"})] == left_to_the_operator


def test_geminis_settings():
    fields = [
        GEMINI_ON_THE_WIRE.get(f, f) for f in GenerateContentConfig.model_fields.keys() - GEMINI_CLIENT_SIDE
    ]
    at_the_top = [field for field in fields if is_unknown(GEMINI, {field: "x"})]
    assert "temperature" in at_the_top
    assert [field for field in at_the_top if is_unknown(GEMINI, {"generationConfig": {field: "x"}})] == []
