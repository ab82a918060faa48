"""Separates a model's answer from the reasoning that it wrote on the way there."""

import re

from detectors.reading.harmony import without_analysis
from detectors.reading.mentions import is_mention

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
    text = without_analysis(text)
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
        if not open_tags and (closes_mention or is_mention(mark)):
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
