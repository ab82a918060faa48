"""Writes a request of our own, where there is none to replay."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple
from urllib.parse import quote

from gateway.dialects.protocol import Json, Place

Turn = tuple[Literal["system", "user", "assistant"], str]
TOP_K_PLACES: Mapping[str, Place] = {
    "openai-chat": ("top_k",),
    "anthropic": ("top_k",),
    "gemini": ("generationConfig", "topK"),
    "ollama": ("options", "top_k"),
}


class Composed(NamedTuple):
    path: str
    """From the API's root."""
    headers: dict[str, str]
    body: Json
    """It sets no limit on tokens."""


def compose(dialect: str, model: str, turns: Sequence[Turn], temperature: float | None = None) -> Composed:
    sampling = {} if temperature is None else {"temperature": temperature}
    messages = [{"role": role, "content": text} for role, text in turns]
    system = "\n\n".join(text for role, text in turns if role == "system")
    spoken = [message for message in messages if message["role"] != "system"]
    match dialect:
        case "openai-chat":
            return Composed("/v1/chat/completions", {}, {"model": model, "messages": messages, **sampling})
        case "openai-responses":
            return Composed(
                "/v1/responses", {}, {"model": model, "input": messages, "store": False, **sampling}
            )
        case "anthropic":
            body = {"model": model, "messages": spoken, **sampling} | ({"system": system} if system else {})
            return Composed("/v1/messages", {"anthropic-version": "2023-06-01"}, body)
        case "gemini":
            contents = [
                {"role": "user" if turn["role"] == "user" else "model", "parts": [{"text": turn["content"]}]}
                for turn in spoken
            ]
            instruction = {"systemInstruction": {"parts": [{"text": system}]}} if system else {}
            path = f"/v1beta/models/{quote(model.removeprefix('models/'), safe='')}:generateContent"
            return Composed(path, {}, {"contents": contents, "generationConfig": sampling, **instruction})
        case "ollama":
            body = {"model": model, "messages": messages, "stream": False, "options": sampling}
            return Composed("/api/chat", {}, body)
    raise ValueError(f"unknown dialect {dialect!r}")
