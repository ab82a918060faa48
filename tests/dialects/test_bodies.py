import pytest

from gateway.dialects import bodies
from gateway.dialects.protocol import Unreplayable


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
def test_a_body_is_read_in_any_encoding_of_json(encoding):
    assert bodies.parse(' {"é": [1.5]} '.encode(encoding)) == {"é": [1.5]}


@pytest.mark.parametrize("data", [b"", b"\xff{}", b"{}x", b"[]", b'{"a": NaN}', b'{"a": 1e999}'])
def test_anything_but_an_object_of_finite_numbers_is_unreadable(data):
    with pytest.raises(Unreplayable):
        bodies.parse(data)


def test_a_copy_shares_nothing_that_can_be_edited():
    body = {"messages": [{"content": ["a"]}], "n": None}
    edited = bodies.copied(body)
    bodies.put(edited, ("messages", 0, "content", 0), "b")
    assert (body["messages"], edited) == ([{"content": ["a"]}], {"messages": [{"content": ["b"]}], "n": None})
