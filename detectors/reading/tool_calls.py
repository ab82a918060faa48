"""Reads the tool calls that a model wrote into its text, where the server has no parser for them."""

import json
import re
from functools import lru_cache
from itertools import islice, pairwise

from detectors.protocol import ToolCall
from detectors.reading.json_text import document_at, shallow

_MAX_CALLS = 32
_MAX_PARAMETERS = 200
_NAME = r"[A-Za-z_][\w.-]{0,99}"
_PREFIX = r"(?:[\w|｜]{1,20}[:|｜])?"
# How a call opens. Its name is the group that matches; without one, the JSON that follows holds the name.
_HEADS = (
    rf"""<function=["']?({_NAME})["']?>""",  # Qwen, Llama
    rf"""<{_PREFIX}(?:invoke|function) name=["']({_NAME})["']>""",
    rf"<tool_call>\s{{0,8}}({_NAME})\s{{0,8}}(?=<arg_key>|</tool_call>)",  # GLM
    rf"\[TOOL_CALLS\] ?({_NAME})(?:\[CALL_ID\]\w{{1,40}})?(?:\[ARGS\])?(?=\s?\{{)",  # Mistral
    rf"<\|tool_call>call:({_NAME})(?=\{{)",  # Gemma
    rf"<\|tool_call_begin\|>\s?(?:functions\.)?({_NAME}):\d{{1,4}}\s?<\|tool_call_argument_begin\|>",  # Kimi
    rf"<｜tool▁call▁begin｜>(?:function<｜tool▁sep｜>)?({_NAME})(?:<｜tool▁sep｜>)?",  # DeepSeek
    # Harmony, whose words run together where the server drops the special tokens.
    rf"to=(?:functions\.|(?<=commentary to=)|(?<=assistant to=))({_NAME}?)"
    r"(?: ?(?:<\|\w{1,12}\|>|commentary|analysis|json| code)){0,6} ?(?=\{)",
    r"(?:<\|?(?:tool_?calls?|TOOLCALL|function_calls?|python_tag)\|?>|\[TOOL_CALLS\])(?=\s{0,8}(?:[\[{]|```))",
)
_HEAD = re.compile("|".join(_HEADS))
_BEFORE_JSON = re.compile(r"\s{0,80}+(?:```(?:json)?\s{0,80}+)?(?=[\[{])")
_END = re.compile(rf"</{_PREFIX}(?:function|invoke|tool_call)>")
_PARAMETER = re.compile(
    rf"""<{_PREFIX}parameter(?:=| name=)["']?({_NAME})[^<>]{{0,40}}>"""
    rf"|<arg_key>({_NAME})</arg_key>\s{{0,8}}<arg_value>"
)
_PARAMETER_END = re.compile(rf"</{_PREFIX}(?:parameter|arg_value)>")
_WRAPPING = re.compile(
    rf"</?{_PREFIX}(?:tool_?calls?|TOOLCALL|function(?:_calls?)?)\|?>|<[|｜][\w▁]{{1,40}}[|｜]?>"
)
_HARMONY_ROLE = re.compile(r"(?:assistant|commentary|analysis|<\|channel\|>| ){1,5}\Z")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input")


@lru_cache(maxsize=8)
def split_calls(text: str) -> tuple[str, tuple[ToolCall, ...]]:
    """The text without its calls, and the calls. One that is unclosed or only mentioned stays text."""
    if bare := _bare_calls(text):
        return "", bare
    if not ("<" in text or "[TOOL_CALLS]" in text or "to=" in text):
        return text, ()
    heads = list(islice(_HEAD.finditer(text), _MAX_CALLS))
    kept: list[str] = []
    calls: list[ToolCall] = []
    position = 0
    for head, following in pairwise([*heads, None]):
        assert head
        if head.start() < position or text.endswith("`", 0, head.start()):
            continue
        name = head[head.lastindex] if head.lastindex else None
        body = text[head.end() : following.start() if following else None]
        found, length = _read_body(name, body)
        if found:
            lead = text[position : head.start()]
            kept.append(_HARMONY_ROLE.sub("", lead) if head[0].startswith("to=") else lead)
            calls += found
            position = head.end() + length
    if not calls:
        return text, ()
    return "".join(_WRAPPING.sub("", part) for part in (*kept, text[position:])).strip(), tuple(calls)


def _bare_calls(text: str) -> tuple[ToolCall, ...]:
    """The calls of an answer that is only ``{"name": …, "arguments": {…}}``, as Llama writes one."""
    start = _BEFORE_JSON.match(text)
    if not start or not ('"arguments"' in text or '"parameters"' in text):
        return ()
    document = document_at(text, start.end())
    return () if text[document.end :].strip("` \n") else _named_calls(document.value, marked=False)


def _read_body(name: str | None, body: str) -> tuple[tuple[ToolCall, ...], int]:
    """The calls in what follows a head, and how much of it they take up."""
    if start := _BEFORE_JSON.match(body):
        if (length := body.find("<tool_call|>")) >= 0:
            document = document_at(_from_gemma(body[start.end() : length]), 0)
        else:
            document = document_at(body, start.end())
            length = document.end
        if name is None:
            return _named_calls(document.value, marked=True), length
        return ((_call(name, document.value),) if isinstance(document.value, dict) else ()), length
    if name is None or not (end := _END.search(body)):
        return (), 0
    before, *parts = _PARAMETER.split(body[: end.start()], _MAX_PARAMETERS)
    if before.strip():
        return (), 0
    arguments = {
        key or other_key: _typed(_PARAMETER_END.split(value, 1)[0].strip())
        for key, other_key, value in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    }
    return (_call(name, arguments),), end.end()


def _from_gemma(arguments: str) -> str:
    """Gemma's arguments as JSON. It has a token of its own for a quote, and escapes nothing between two."""
    parts = enumerate(arguments.split('<|"|>'))
    return "".join(json.dumps(part) if place % 2 else part.replace(",", ", ") for place, part in parts)


def _named_calls(value: object, *, marked: bool) -> tuple[ToolCall, ...]:
    """Calls that hold their own names. Unless a tag marks them as calls, they may hold nothing else."""
    calls = []
    for item in value[:_MAX_CALLS] if isinstance(value, list) else [value]:
        call = item.get("function", item) if isinstance(item, dict) else None
        if not isinstance(call, dict) or not isinstance(name := call.get("name"), str):
            return ()
        arguments: object = next((call[key] for key in _ARGUMENT_KEYS if key in call), {} if marked else None)
        if isinstance(arguments, str):
            arguments = _typed(arguments)
        if not isinstance(arguments, dict) or not (
            marked or call.keys() <= {"name", "type", "id", *_ARGUMENT_KEYS}
        ):
            return ()
        calls.append(_call(name, arguments))
    return tuple(calls)


def _typed(value: str) -> object:
    """The value that a parameter's text spells, since XML has no types."""
    if value.startswith(("{", "[")):
        document = document_at(value, 0)
        return document.value if document.value is not None and document.end == len(value) else value
    if value.lower() in ("true", "false", "null", "none"):
        return {"true": True, "false": False}.get(value.lower())
    return float(value) if re.fullmatch(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,20})?", value) else value


def _call(name: str, arguments: object) -> ToolCall:
    # Whole numbers are integers again, and nothing lies deeper than the encoder can follow.
    return ToolCall(name, json.dumps(shallow(arguments, 32, _as_written), ensure_ascii=False))


def _as_written(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value
