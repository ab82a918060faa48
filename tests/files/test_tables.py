import csv
import io
import json
from random import Random

import pytest

from gateway.files.tables import read_rows
from gateway.files.text import BadFile

PIECES = ["x", "café", "“so”", ",", ";", "\t", '"', "\n", "y z", "=1+1", "€5"]


def read(tmp_path, data):
    (tmp_path / "f").write_bytes(data)
    return list(read_rows(tmp_path / "f", ("a", "b"), {"answer_a": "a"}))


@pytest.mark.parametrize("seed", range(60))
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, seed):
    rng = Random(seed)
    rows = [{key: "w" + "".join(rng.choices(PIECES, k=4)) for key in "ab"} for _ in range(rng.randint(1, 5))]
    out, end = io.StringIO(), rng.choice(["\n", "\r\n"])
    if rng.random() < 0.3:
        out.write(end * 2 + (end * 2).join(json.dumps(row, ensure_ascii=False) for row in rows))
    else:
        writer = csv.writer(out, delimiter=rng.choice(",;\t"), lineterminator=end)
        writer.writerows([["Labels, spring"], []] * rng.randrange(2))
        writer.writerow([rng.choice(["a", "A", " Answer A "]), "B"])
        for row in rows:
            writer.writerows([row.values(), *[["", ""]] * rng.randrange(2)])
    data = out.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    assert [row for _, row in read(tmp_path, data)] == rows


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'a,b\n"x\ny",z\nYes, sure,No\n', ":4: has more cells"),
        (b'a,b\nx,"never closed\ny,z\n', ":2: is not CSV"),
        (b"a,b,A\n", ":1: two columns"),
        (b'{"a": 1}\n\n{"a": }\n', ":3: is not JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[\n" + b"9" * 5000 + b"\n]", "too long a number"),
        (b"PK\x03\x04", "workbook"),
        (b"", "no header row"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, data, message):
    with pytest.raises(BadFile, match=message):
        read(tmp_path, data)
