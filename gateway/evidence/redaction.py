"""Replaces e-mail addresses, phone and card numbers and keys with ``[email]``, ``[phone]`` and so on.

The time is linear: each pattern either has a bounded length, or starts only where a run of its characters
does and never gives any back.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

MAX_QUOTE = 4000

_START = r"(?<![A-Za-z\d])"
_LETTER = r"A-Za-z0-9\u00c0-\u1fff"
_DOMAIN = rf"[{_LETTER}-]++(?:\.[{_LETTER}-]++)*\.[A-Za-z\u00c0-\u1fff]{{2}}[{_LETTER}-]*+"
_SECRET_NAME = (
    r"pass(?:word|wd|phrase)|pwd|secret|(?:api|access|private|secret|account|subscription)[ _-]?key"
    r"|(?:access|auth|api|refresh|session|bot)[ _-]?token"
)
# In each, group 1 is what goes.
_PATTERNS = (
    ("key", r"(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,9}-----(?s:.*?)(?:-----END [A-Z ]{1,50}-----|\Z))"),
    ("key", r"://[^\s:/@]*+:([^\s/]{1,256})@"),
    ("key", r"(?<![A-Za-z0-9_-])(eyJ[A-Za-z0-9_-]{6,}+(?:\.[A-Za-z0-9_-]*+){2,4})"),
    (
        "key",
        rf"{_START}((?:[sprw]k[-_]|whsec_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|hf_|gsk_|xai-|pplx-"
        r"|npm_|pypi-|AIza|ya29\.|SG\.)(?=[\w.-]{0,40}[\dA-Z])[A-Za-z0-9_-]{16,}+(?:\.[A-Za-z0-9_-]{16,}+)*+)",
    ),
    ("key", rf"{_START}((?:AKIA|ASIA)[A-Z0-9]{{16}})"),
    ("key", rf"{_START}(?i:bearer) {{1,3}}(?=[\w.~+/-]{{0,40}}\d|[\w.~+/-]{{20}})([\w.~+/=-]{{8,}}+)"),
    ("key", r"(?i:authorization)[\"']?: {0,3}[\"']?(?i:basic|token) ([\w+/=-]{6,}+)"),
    ("key", rf"(?i:{_SECRET_NAME})\\?[\"']? {{0,3}}[:=] {{0,3}}\\?[\"']([^\"'\n]{{1,256}})[\"']"),
    ("key", rf"(?i:{_SECRET_NAME})(?: {{0,3}}=|:(?=\S)) {{0,3}}([^\s\"'&]{{3,}}+)"),
    # In prose, only a value that is no plain word.
    (
        "key",
        rf"(?i:{_SECRET_NAME}|token)(?: is:?| ?[:=]) {{0,3}}[\"'`]?"
        r"(?=[^\s\"'`]{0,40}(?:[\d_@#$%]|[a-z][A-Z]))([^\s\"'`&]{6,}+)",
    ),
    ("key", r"[?&](?i:key|token|sig|signature|x-amz-signature)=([^\s&\"'#]{8,}+)"),
    ("email", rf"(?<![{_LETTER}_.%+'-])[.']*+([{_LETTER}_.%+'-]++@{_DOMAIN})"),
    ("email", rf"(?<![{_LETTER}_.+-])([{_LETTER}_.+-]++%40{_DOMAIN})"),
)
_NEXT_DIGIT = r"(?:(?:[ ./-]| - | ?\(|\)[ -]?)?\d)"
_NO_DATE = r"(?!\d\d?[./-]\d\d?[./-](?:19|20)\d\d(?!\d)|\d\d?/\d\d?/\d\d(?!\d)|(?:19|20)\d\d-\d\d-\d\d(?!\d))"
_PHONE_FORMS = (
    rf"(?:\((?=\+\d{{1,3}}\)))?\+ ?\(?[1-9]{_NEXT_DIGIT}{{7,15}}",
    rf"00 ?[1-9]{_NEXT_DIGIT}{{8,14}}",
    # With a trunk prefix, unless it is a date or a ZIP+4 code.
    rf"{_NO_DATE}(?!\d{{5}}-\d{{4}}(?!\d))(?:\((?=\d{{2,5}}\)))?0[1-9]{_NEXT_DIGIT}{{7,11}}",
    r"(?:1[ .-]?)?(?:\(\d{3}\)[ -]?|[2-9]\d\d[ .-])\d{3}[ .-]?\d{4}|\d{3}-\d{3}-\d{4}",  # North America.
    r"1?[2-9]\d\d[2-9]\d{6}(?<!0000)|[6-9]\d{4}[ -]\d{5}(?<!000)",  # The same, bare; India.
    r"1[3-9]\d[ -]\d{4}[ -]\d{4}|\(\d{2,4}\) ?\d{3,5}[ -]\d{4}",  # China; Brazil and others.
    r"[78] ?\(?\d{3}\)? ?\d{3}-\d\d-\d\d",  # Russia.
)
_PHONE_CUE = r"(?i:phone|\btel\b|mobile|\bcell\b|\bfax|\bcall\b|whatsapp|\btext me|\breach me)"
# These look ahead, so that a number which swallows the start of the next does not hide that one.
_PHONES = (
    rf"(?=[\d(+]){_START}(?<![$€£¥₹])(?<!\d\.)(?=({'|'.join(_PHONE_FORMS)})(?!\d))",
    rf"{_PHONE_CUE}(?=(?i:[\s\"':=.#_]|number|no|is|me|us|at|on){{0,12}}+{_NO_DATE}"
    rf"(\(?\d{_NEXT_DIGIT}{{6,13}})(?!\d))",
)


class _Span(NamedTuple):
    start: int
    end: int
    kind: str


@cache
def _compiled() -> list[tuple[str, re.Pattern[str]]]:
    return [(kind, re.compile(text)) for kind, text in (*_PATTERNS, *(("phone", form) for form in _PHONES))]


@cache
def _lookalikes() -> dict[int, int]:
    wide = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
    spaces = dict.fromkeys([0xA0, 0x2007, 0x2009, 0x202F, 0x3000], ord(" "))
    return wide | spaces | dict.fromkeys([*range(0x2010, 0x2015), 0x2212], ord("-"))


def _plain(text: str) -> str:
    """Returns a text of the same length, with plain spaces, dashes and digits, and escapes blanked out."""
    return re.sub(r"\\[nrt]", "\n\n", text.translate(_lookalikes()))


def _is_card(digits: str) -> bool:
    # No scheme's numbers begin like a year, or like a time in milliseconds.
    if not (13 <= len(digits) <= 19 and 22 <= int(digits[:2]) <= 82):
        return False
    doubled = sum(sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (doubled + sum(map(int, digits[::-2]))) % 10 == 0


def _cards(text: str) -> Iterator[_Span]:
    """Finds card numbers.

    A date or a code may stand right beside one, so it may start and end at any group.
    """
    grouped = r"(?<!\d)(?<!\d\.)(?=(\d{13,19}(?!\d)|\d{4}(?:(?:[ .-]| - |  )\d{1,7}(?!\d)){2,4}))"
    for match in re.finditer(grouped, text):
        digits = ""
        for group in re.finditer(r"\d+", match[1]):
            digits += group[0]
            if _is_card(digits):
                yield _Span(match.start(), match.start() + group.end(), "card")
            if len(group[0]) < 4:
                break


def _random_strings(text: str) -> Iterator[_Span]:
    """Finds keys of no known make. Letters and digits take turns in them far more than in names or paths."""
    for match in re.finditer(r"[A-Za-z0-9+/_-]{32,}+={0,2}", text):
        word = match[0]
        if re.search(r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", word):
            continue
        turns = len(re.findall(r"[A-Za-z](?=\d)|\d(?=[A-Za-z])|[a-z](?=[A-Z])", word))
        if turns >= len(word) / 6 and re.search(r"\d", word):
            yield _Span(*match.span(), "key")


def _spans(text: str) -> list[_Span]:
    """Returns the secrets' spans in order, with those that overlap joined."""
    plain = _plain(text)
    found = [*_cards(plain)]
    found += [_Span(*match.span(1), kind) for kind, form in _compiled() for match in form.finditer(plain)]
    found += _random_strings(plain)
    joined: list[_Span] = []
    for span in sorted(found, key=lambda span: (span.start, -span.end)):
        if joined and span.start < joined[-1].end:
            joined[-1] = joined[-1]._replace(end=max(joined[-1].end, span.end))
        else:
            joined.append(span)
    return joined


def redact(text: str) -> str:
    pieces, done = [], 0
    for span in _spans(text):
        pieces += [text[done : span.start], f"[{span.kind}]"]
        done = span.end
    return "".join([*pieces, text[done:]])


def _redact_value(value: object, name: str = "") -> object:
    if isinstance(value, dict):
        return {redact(key): _redact_value(inner, key) for key, inner in value.items()}
    if isinstance(value, list):
        return [_redact_value(inner, name) for inner in value]
    if value is None or isinstance(value, bool) or not (text := str(value)):
        return value
    if re.search(rf"(?i)(?:{_SECRET_NAME}|^token)$", name):
        return "[key]"
    if re.search(_PHONE_CUE, name) and re.fullmatch(rf"[+(]{{0,2}}\d{_NEXT_DIGIT}{{6,15}}", text):
        return "[phone]"
    return value if (redacted := redact(text)) == text else redacted


def redact_arguments(arguments: str) -> str:
    """Redacts a tool call's arguments. JSON stays JSON, and its escapes hide nothing."""
    try:
        value = json.loads(arguments)
        redacted = _redact_value(value)
        # The text itself may hold more than its value does, under a key that is given twice.
        if redacted == value and redact(arguments) == arguments:
            return arguments
        return json.dumps(redacted, ensure_ascii=False)
    except (ValueError, RecursionError):
        return redact(arguments)


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def secrets_in(texts: Iterable[str]) -> str:
    """Returns the texts' secrets, in the form that ``redact_quote`` takes."""
    return " ".join({_bare(text[span.start : span.end]) for text in texts for span in _spans(text)})


def redact_quote(quote: str, secrets: str) -> str:
    """Redacts a quote, which may break off within a secret or respell it so that no pattern knows it."""

    def checked(match: re.Match[str]) -> str:
        bare = _bare(match[0])
        telling = len(bare) >= 5 and re.search(r"[\d@]", match[0])
        return "[redacted]" if telling and bare in secrets else match[0]

    quote = redact(quote)[:MAX_QUOTE]
    for piece in (r"\d(?:[ ,.()-]{0,2}\d)++", r"\w[\w.@+-]*+"):
        quote = re.sub(piece, checked, quote)
    return quote
