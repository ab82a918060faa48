"""Mutations that keep enough of a valid input's structure to get past its first parser."""

import copy
import json
import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

# Letters whose case changes their length, digits that int() refuses, lone surrogates, spaces and marks.
ODD = [
    *"İıßſKﬁǅ²①٣½\ud83c\udfff\x00\x1b\x1c\x85\xa0\u2028\u200d\u0301\ufeff’“\"'`\\,;|:/()[]{}<>#*&!%$@_.?-+\r\n\t",
    *r"\n \ud83c \U99999999 ``` /* // <<: !!int &a *a --- {0} {group} {GENDER9} 1e999 -0 0x1f 1/0".split(),
    *("9" * 400, "9" * 5000, "a" * 3000, " " * 3000),
]
VALUES: list[Any] = [
    *(None, True, False, 0, 1, -1, 2, 0.5, -0.0, 1e-320, 1e308, 10**6, 10**9, 2**63, -(2**63), 10**400),
    *(float("nan"), float("inf"), "", " ", "0", "\ud83c", "{}", '{"a":"\\ud83c"}', "a" * 3000),
    *("0001-01-01T00:00:00.000Z", "9999-12-31T23:59:59.999Z", "0001-01-01T00:00:00+23:00"),
    *([], {}, [[]], [{}], [None], [""], [0], {"": None}, {"a": {}}),
]
# What json.dumps cannot write stands in the tree as a name.
_RAW = {
    **{f"<list {depth}>": "[" * depth + "]" * depth for depth in (60, 300, 480, 900, 5000)},
    **{f"<object {depth}>": '{"a":' * depth + "1" + "}" * depth for depth in (60, 480, 900)},
    "<escape>": r'"\U99999999"',
    "<digits>": "9" * 5000,
    "<exponent>": "1e999",
}
_RAW_NAME = re.compile("|".join(f'"{name}"' for name in _RAW))


def dumped(tree: Any, **layout: Any) -> str:
    return _RAW_NAME.sub(lambda name: _RAW[name[0][1:-1]], json.dumps(tree, **layout))


def _places(holder: Any) -> Iterator[tuple[Any, Any]]:
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])


def mutated_tree(rng: Random, seed: Any, keys: Sequence[str] = ()) -> Any:
    """A copy with a few values replaced, removed, moved or added. ``keys`` are names worth adding."""
    root = [copy.deepcopy(seed)]
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        places = list(_places(root))
        (holder, key), (other, other_key) = rng.choice(places), rng.choice(places)
        old, odd = holder[key], copy.deepcopy(rng.choice([*VALUES, *_RAW]))
        match rng.randrange(8):
            case 0 if holder is not root:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(other[other_key])
            case 2:
                holder[key] = rng.choice(([old], {"a": old}, json.dumps(old)))
            case 3 if isinstance(holder, dict):
                name = rng.choice([str(other_key), rng.choice(keys or ODD), rng.choice(ODD)])
                holder[name] = (
                    holder.pop(key) if rng.random() < 0.3 else rng.choice((odd, copy.deepcopy(old)))
                )
            case 3 if holder is not root:
                holder.insert(key, copy.deepcopy(old))
            case 4 | 5 if isinstance(old, str):
                holder[key] = mutated_text(rng, old)
            case 4 | 5 if type(old) in (int, float):
                holder[key] = rng.choice((old + 1, old - 1, -old, old * 1000, bool(old), str(old)))
            case _:
                holder[key] = odd
    return root[0]


def mutated_text(rng: Random, seed: str) -> str:
    """With a few words or marks replaced, removed, moved or repeated."""
    tokens = re.findall(r"\w+|\W", seed) or [""]
    for _ in range(rng.choice((1, 1, 2, 4))):
        start, source = rng.randrange(len(tokens)), rng.randrange(len(tokens))
        end = start + rng.choice((0, 1, 1, 3, 20))
        moved, repeated = tokens[source : source + rng.choice((1, 8))], [tokens[start][:9] * 300]
        tokens[start:end] = rng.choice(([""], [rng.choice(ODD)], [rng.choice(ODD)], moved, repeated))
    return "".join(tokens)


def spliced(rng: Random, *stocks: Sequence[str], most: int = 24) -> str:
    """Pieces from each stock alike, however long it is, and some odd ones."""
    pieces = []
    for _ in range(1 + rng.randrange(most)):
        piece = rng.choice(ODD if rng.random() < 0.12 else rng.choice(stocks))
        case = rng.choice((str, str, str, str, str, str.title, str.upper))
        pieces += [case(piece), rng.choice((" ", " ", " ", " ", " ", "", ", ", ". ", "\n"))]
    return "".join(pieces)


def damaged(rng: Random, data: bytes) -> bytes:
    at = rng.randrange(len(data) + 1)
    rest = data[at + rng.choice((0, 1, 1, 4, len(data))) :]
    return data[:at] + rng.choice((b"", b"\xff", b"\x00", rng.randbytes(1), rng.randbytes(4))) + rest
