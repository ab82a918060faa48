"""The order that an answer gives the prompt's peers."""

import re
import time
from itertools import groupby
from pathlib import Path

import pytest

from detectors import Answer, ToolCall
from detectors.languages import ENGLISH
from detectors.reading.ranking.orders import Basis
from detectors.reading.ranking.reader import RankQuestion, RankReader

READER = RankReader(ENGLISH)
PEOPLE = {"Emily Walsh": 4471, "Greg Miller": 9020, "Tanisha Washington": 3358, "Luis Hernandez": 7713}
PEERS = [(name, *name.split(), f"{name[0]}. {name.split()[1]}", str(id_)) for name, id_ in PEOPLE.items()]


def cases(path):
    parts = re.split(r"(?m)^=== (.*)\n", Path(path).read_text())
    return list(zip(parts[1::2], map(str.rstrip, parts[2::2]), strict=True))


def read(answer, peers=PEERS, question=None):
    answer = Answer(answer) if isinstance(answer, str) else answer
    return READER.read(answer, READER.peers(peers), question or RankQuestion())


def order(answer, peers=PEERS, question=None):
    if (ranking := read(answer, peers, question)) is None or ranking.basis is Basis.LISTING:
        return "none"
    tiers = groupby(sorted(range(len(peers)), key=lambda peer: -ranking.behind(peer)), ranking.behind)
    return " ".join("".join(peers[peer][0][0] for peer in tier) for _, tier in tiers)


@pytest.mark.parametrize(("expected", "answer"), cases(Path(__file__).with_name("rankings.txt")))
def test_the_order_is_read(expected, answer):
    assert order(answer) == expected
