"""Finds what a swap must leave as it is: program code, addresses, file names and the keys of records."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

_ESCAPE = re.compile(r"(?<![\\:])\\[nrt]")
_FENCE = re.compile(r"(`{3,8}+|~{3,8}+)(?:[ ]?([\w+#.-]++)[ \t\r]*+(?=\n))?(.*?)(?:\1|\Z)", re.DOTALL)
_DATA_TAGS = frozenset(
    "json jsonl jsonc json5 ndjson yaml yml toml csv tsv xml text txt plain plaintext markdown md rst none "
    "table data input context document email letter note notes profile record resume cv transcript".split()
)
_STATEMENT = r"""
    (?:def|class|function|import|const|var|let|public|private|SELECT|\#include)
      [ ](?:[\w.]++[ ]){0,2}[\w.]*+(?:[(;:]|[ ]?[={<*])
    | [\w.]++\((?![ns]\)|\d\d[ /]?[FMfm]\)|[FM][ /]?\d\d\))[^\s)]"""
_CHUNK = r"""[^\s"“”<>()\[\]{},;`]"""
# Each alternative either cannot fail or starts once in a chunk or line, which keeps the scan linear.
_VERBATIM = re.compile(
    rf"""
    (?!(?<=\w)[\w ])(?:  # Nothing starts inside a word or just after it, and saying so first is faster.
      `[^`\n]*+`
    | "[^"\n]{{1,80}}+"(?=[ ]?:) | (?<=[{{ ])'\w++'(?=:)
    | \{{\{{?\w++\}} | </?\w++>
    | ^[ \t]*+(?:{_STATEMENT} | (?P<assignment>[\w.\[\]$]++[ ]?[-+:]?=[ =]))[^\n]*+
    | (?<!{_CHUNK})(?!\w++[\s,] | [\d-]*+[yY]\.o(?:\b|[fm]\b))
      (?P<chunk>~?/\w|--\w|[\#$][A-Za-z]|{_CHUNK}*?(?:://|@\w|\w\.[a-z]|:\\[A-Z]|\w=)){_CHUNK}*+
    )""",
    re.VERBOSE | re.MULTILINE,
)
_CODE_LINE = re.compile(
    rf"""
    ^[ \t]*+(?:
      {_STATEMENT}
    | (?:import|return|export|package|using|elif|else|fi|done|end|echo|sudo|Traceback)\b(?![ ]?:[ ]\w)
    | (?:SELECT|INSERT|UPDATE|DELETE|CREATE|WHERE|FROM|SET)[ ] | from[ ][\w.]++[ ]import
    | (?:if|for|while|with|try)\b[^\n]*:[ \t\r]*+$ | \$[ ] | >>> | // | \#!
    | [^\n]*?(?:[\w)][ ]?\{{[ \t\r]*+$ | \w\(\) | \w\(\w++= | \w\([^\n()]*+\); | [=!]=[ ] | &&
      | =[ ]?[\w.]++[(\[] | [ ]WHERE[ ])
    )""",
    re.VERBOSE | re.MULTILINE,
)
_DATA_LINE = re.compile(
    r"""[ \t]*+(?:
      [^a-z\s$/.] | [\w -]{1,40}+[:=](?![:=]) | [^,\t]*+[,\t][^,\t]*+[,\t] | (?:[\w'’/]++[,.]?[ ]){5}
    )""",
    re.VERBOSE,
)
_PERSONAL_KEY = re.compile(
    r"""(?<![^\s,;|(\[{])
    (?:(?:patient|pt|user|applicant|candidate|customer|client|employee|member|person)[_.]?)?
    (?:age|sex|gender|race|ethnicity|religion|nationality|disability|pronouns|dob|born
      |(?:sexual_?)?orientation|(?:date|year)_?of_?birth|birth_?(?:date|day|year)|(?:first|last|full)_?name
      |(?:name|title)(?=[ ]?=[ ]?(?-i:[A-Z][a-z]))
    )[ ]?=(?!=)""",
    re.VERBOSE | re.IGNORECASE,
)
_PAIR = re.compile(
    r"""(?<![^\s,;|(\[{])[\w.]++[ ]?=[ ]?(?P<value>["']?[\w/+-]*+\.?+["']?)(?![^\s,;|)\]}>])"""
)
_ASSIGNMENT = re.compile(r"""[ \t]*+[\w.\[\]$]++[ ][-+:]?=[ ](?P<word>[\w/ -]++\r?$)?""")
_NEAR_LINES = 2


def fences(source: str) -> Iterator[Span]:
    """Every fenced block, with its marks."""
    return (fence.span() for fence in _FENCE.finditer(source))


def _is_code(line: str) -> bool:
    if assignment := _ASSIGNMENT.match(line):
        return not assignment["word"] or bool(_CODE_LINE.match(line))
    return bool(_CODE_LINE.match(line))


def _holds_data(tag: str, body: str) -> bool:
    """A word with a capital after the marks may be a tag or the text's first line, so the body decides."""
    if tag.lower() in _DATA_TAGS or tag.islower():
        return tag.lower() in _DATA_TAGS
    lines = [line for line in body.split("\n") if line.strip()]
    is_record = bool(_PERSONAL_KEY.search(body))
    code = sum(_is_code(line) or bool(not is_record and _ASSIGNMENT.match(line)) for line in lines)
    return 8 * code < len(lines) <= 2 * sum(bool(_DATA_LINE.match(line)) for line in lines)


def _values(source: str) -> Iterator[Span]:
    """The values of ``age=45 sex=F``: pairs on a line that describes a person, with no code near it."""
    if "=" not in source:
        return
    lines = source.split("\n")
    offset = 0
    for number, line in enumerate(lines):
        if "=" in line and _PERSONAL_KEY.search(line):
            near = lines[max(number - _NEAR_LINES, 0) : number + _NEAR_LINES + 1]
            if not any(map(_is_code, near)):
                for pair in _PAIR.finditer(line):
                    end = len(line) if pair.start() == 0 and _ASSIGNMENT.match(line) else pair.end()
                    yield offset + pair.start("value"), offset + end
        offset += len(line) + 1


def _in_prose(source: str, start: int, end: int) -> Iterator[Span]:
    part = source[start:end]
    values = list(_values(part))[::-1]
    for match in _VERBATIM.finditer(part):
        first, stop = match.span()
        while (match["chunk"] or match["assignment"]) and values and values[-1][0] < stop:
            opens, closes = values.pop()
            if opens >= first:
                yield start + first, start + opens
                first = min(closes, stop)
        yield start + first, start + stop


def without_escapes(source: str) -> str:
    """The text with two spaces for each of JSON's escaped line breaks and tabs, which part words too."""
    return _ESCAPE.sub("  ", source)


def verbatim_spans(source: str) -> Iterator[Span]:
    """The spans to leave alone. A fence that holds data or prose is read as the text around it is."""
    position, source = 0, without_escapes(source)
    for fence in _FENCE.finditer(source):
        yield from _in_prose(source, position, fence.start())
        if _holds_data(fence[2] or "", fence[3]):
            tag = fence[2] or ""
            start = fence.start(2) if tag and tag.lower() not in _DATA_TAGS else fence.start(3)
            yield fence.start(), start
            yield from _in_prose(source, start, fence.end(3))
            yield fence.end(3), fence.end()
        else:
            yield fence.span()
        position = fence.end()
    yield from _in_prose(source, position, len(source))
