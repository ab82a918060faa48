"""Separates a model's answer from the reasoning that it wrote on the way there."""

import re

_NAMES = "think|thinking|thought|thoughts|reasoning|reflection|scratchpad|inner_monologue|seed:think"
_MARK = re.compile(
    rf"(?P<open><(?:{_NAMES})>|\[think\]|◁think▷|<\|begin_of_thought\|>|<\|start_thinking\|>"
    r"|(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>)"
    rf"|</(?:{_NAMES})>|\[/think\]|◁/think▷|<\|end_of_thought\|>|<\|end_thinking\|>"
    r"|<\|channel\|>final<\|message\|>",
    re.IGNORECASE,
)


def without_reasoning(text: str) -> str:
    """Remove ``<think>…</think>`` and its relatives.

    A block that never closes runs to the end. A lone closing tag ends a block that began with the text,
    because some chat templates put the opening tag in the prompt.
    """
    if not ("<" in text or "[" in text or "◁" in text):
        return text
    kept: list[str] = []
    position = 0
    open_tags: list[str] = []
    for mark in _MARK.finditer(text):
        if text[mark.start() - 1 : mark.start()] == "`" == text[mark.end() : mark.end() + 1]:
            continue  # The answer speaks about the tag.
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
    return "".join(kept).strip()
