"""Takes the answer out of gpt-oss's channels, where the server left them in the text."""

import re

from detectors.reading.mentions import is_mention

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
_END = re.compile(r"<\|(?:end|return)\|>")


def without_analysis(text: str) -> str:
    """Keep the calls of functions, and the final channel, or the commentary where there is none."""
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
            kept.append(_END.split(text[header.end() : end], 1)[0])
    return "\n".join(kept).strip()


def _headers(text: str) -> list[re.Match[str]]:
    if "<|channel|>" in text:
        headers = list(_HEADER.finditer(text))
        return [] if headers and is_mention(headers[0]) else headers
    if "assistant" not in text and not text.startswith("analysis"):
        return []
    headers = list(_BARE_HEADER.finditer(text))
    marked = [header for header in headers if header[0].startswith("assistant")]
    # Alone, "analysis" is a word like any other, unless a sentence runs into it.
    return headers if _BARE_THOUGHT.match(text) or not all(map(is_mention, marked)) else []
