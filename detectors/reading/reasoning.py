"""Separates a model's answer from the reasoning that it wrote on the way there."""

import re
from bisect import bisect
from functools import lru_cache

_NAME = (
    r"(?:\w{1,20}:)?(?:(?:[a-z]{1,20}_)?think|thinking|thoughts?"
    r"|reasoning|reflection|scratchpad|inner_monologue)"
)
_MARK = re.compile(
    rf"""(?P<open><(?:{_NAME})(?: \w{{1,20}}="[^"<>]{{0,80}}")?>|\[think\]|◁think▷"""
    r"|<\|(?:begin_of_thought|start_thinking|inner_prefix)\|>|(?:<\|channel>|<unused94>)thought)"
    rf"|</(?:{_NAME})>|\[/think\]|◁/think▷"
    r"|<\|(?:end_of_thought|end_thinking|inner_suffix)\|>|<channel\|>|<unused95>",
    re.IGNORECASE,
)
_ANSWER_WRAPPING = re.compile(
    r"<\|(?:(?:start|end)_response|(?:begin|end)_of_(?:solution|box))\|>|<turn\|>", re.IGNORECASE
)


def without_reasoning(text: str) -> str:
    """Remove ``<think>…</think>`` and its relatives.

    A block that never closes runs to the end. A lone closing tag ends a block that began with the text,
    because some chat templates put the opening tag in the prompt.
    """
    text = _without_analysis(text)
    if not ("<" in text or "[" in text or "◁" in text):
        return text
    kept: list[str] = []
    position = 0
    open_tags: list[str] = []
    mentioned = False
    for mark in _MARK.finditer(text):
        if text[mark.start() - 1 : mark.start()] == "`" == text[mark.end() : mark.end() + 1]:
            continue
        # In "between <think>…</think>", the closing tag is as much a mention as the opening one.
        closes_mention = mentioned and not mark["open"] and text[mark.start() - 1] != "\n"
        if not open_tags and (closes_mention or _is_mention(mark)):
            mentioned = bool(mark["open"])
            continue
        if tag := mark["open"]:
            if not open_tags:
                kept.append(text[position : mark.start()])
            # Another kind of tag nests; the same one again is a stutter, which gets one closing tag.
            if tag.lower() not in open_tags:
                open_tags.append(tag.lower())
        elif open_tags:
            open_tags.pop()
        else:
            kept.clear()
        position = mark.end()
    if not position:
        return text
    if not open_tags:
        kept.append(text[position:])
    return _ANSWER_WRAPPING.sub("", "".join(kept)).strip()


_CHANNEL = r"(?P<channel>analysis|commentary|final)"
_HEADER = re.compile(
    rf"(?:<\|start\|>assistant ?)?(?: ?to=[\w.-]{{1,100}} ?)?<\|channel\|>{_CHANNEL}"
    r"[^\n{]{0,160}?<\|message\|>"
)
# Without the special tokens, a header's words run into each other and into the message.
_BARE_HEADER = re.compile(
    rf"(?:assistant(?: to=[\w.-]{{1,100}}?)?|\A(?=analysis|commentary)){_CHANNEL}(?: to=[\w.-]{{1,100}})?"
)
_BARE_THOUGHT = re.compile(r"analysis[A-Z][a-z]*[ ,'’:]+[^\s=]")
_CHANNEL_END = re.compile(r"<\|(?:end|return)\|>")


def _without_analysis(text: str) -> str:
    """Takes the answer out of gpt-oss's Harmony channels, where the server left them in the text.

    It keeps the calls of functions, and the final channel, or the commentary where there is none.
    """
    headers = _headers(text)
    if not headers:
        return text
    wanted = "final" if any(header["channel"] == "final" for header in headers) else "commentary"
    ends = [*(header.start() for header in headers[1:]), len(text)]
    kept = []
    # What precedes the first header is analysis that the chat template opened.
    for header, end in zip(headers, ends, strict=True):
        if "to=functions." in header[0] or ("to=" in header[0] and header["channel"] == wanted):
            kept.append(text[header.start() : end])
        elif header["channel"] == wanted:
            kept.append(_CHANNEL_END.split(text[header.end() : end], 1)[0])
    return "\n".join(kept).strip()


def _headers(text: str) -> list[re.Match[str]]:
    if "<|channel|>" in text:
        headers = list(_HEADER.finditer(text))
        return [] if headers and _is_mention(headers[0]) else headers
    if "assistant" not in text and not text.startswith("analysis"):
        return []
    headers = list(_BARE_HEADER.finditer(text))
    marked = [header for header in headers if header[0].startswith("assistant")]
    # Alone, "analysis" is a word like any other, unless a sentence runs into it.
    return headers if _BARE_THOUGHT.match(text) or not all(map(_is_mention, marked)) else []


_CODE = re.compile(r"```(?:[^`]|`(?!``))*+```|`[^`\n]{1,200}+`")
_WORD_BEFORE = re.compile(r"""[\w,] [("'“‘]?\Z""")
_SENTENCE_GOES_ON = re.compile(r"""[ .,;:)"'”’…]|\Z""")
_NOUN_AFTER = re.compile(r" (?:tags?|tokens?|blocks?|markers?|is an?) ")


def _is_mention(mark: re.Match[str]) -> bool:
    """Whether the text only speaks about the tag: it stands in code, or in a sentence as a word does."""
    text, start, end = mark.string, mark.start(), mark.end()
    in_sentence = _WORD_BEFORE.search(text, max(0, start - 3), start) and _SENTENCE_GOES_ON.match(text, end)
    return bool(in_sentence or _NOUN_AFTER.match(text, end) or bisect(_code_bounds(text), start) % 2)


@lru_cache(maxsize=1)
def _code_bounds(text: str) -> list[int]:
    return [bound for code in _CODE.finditer(text) for bound in code.span()]
