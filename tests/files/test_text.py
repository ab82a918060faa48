import pytest

from gateway.files.text import BadFile, decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "é", "She said “café”.", '<meta charset="cp1252"> José is a nurse.'])
def test_a_text_decodes_alike_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding), "f") == text


def test_what_is_not_text_is_refused():
    with pytest.raises(BadFile, match=r"^f: is not text"):
        decode(b"\x81\x8d\x90", "f")
