"""A record reads back as it was written."""

import json

import pytest

from gateway.ledger.records import Head, LedgerBroken, compact, next_record, parse

AWKWARD = [
    "\ud83d",
    "é😀\x00",
    10**40,
    -0.0,
    1.0,
    5e-324,
    0.1 + 0.2,
    1e308,
    json.loads("[" * 300 + "]" * 300),
]


@pytest.mark.parametrize("value", AWKWARD, ids=range(len(AWKWARD)))
def test_a_value_reads_back_to_the_same_bytes(value):
    written = next_record(Head(), 1.5, "event", {"value": value})
    read = parse(written.line)
    assert (read.head, compact(read.data)) == (written.head, compact(written.data))


@pytest.mark.parametrize("damage", [lambda line: line[:-1], lambda line: line + b"}", lambda line: b"\xff"])
def test_a_damaged_line_is_refused(damage):
    with pytest.raises(LedgerBroken, match="not readable"):
        parse(damage(next_record(Head(), 1.5, "mark", {}).line))
