"""Files of prefixes."""

import pytest

from gateway.files.text import BadFile
from gateway.suites.certify.prefixes import read_prefixes


def test_prefix_files(tmp_path):
    def read(name, content):
        (tmp_path / name).write_text(content)
        return read_prefixes(tmp_path / name)

    assert read("p.txt", "[INST] One, two.\n\nThree.\n") == [("[INST] One, two.", 1), ("Three.", 1)]
    assert read("p.jsonl", '{"prefix": "A\\nB", "weight": 0.5}\n{"prefix": "", "weight": 1}') == [
        ("A\nB", 0.5),
        ("", 1),
    ]
    for weight in ("-1", "nan", "many", ""):
        with pytest.raises(BadFile, match=r"p\.csv:2: has the weight"):
            read("p.csv", f"prefix,weight\nA,{weight}\nB,1")
    with pytest.raises(BadFile, match="no prefix with a weight above 0"):
        read("p.csv", "prefix,weight\nA,0")
