import pytest

from gateway.files.structured import YamlReader
from gateway.files.text import BadText


def test_yaml_values_stay_text_and_merged_keys_keep_their_places():
    read = YamlReader().read("- &a {x: No, y: 1}\n- &b {x: b, z: ~}\n- y: 2\n  <<: [*a, *b]\n")
    assert read.data[2] == {"x": "No", "y": "2", "z": "~"}
    assert [read.place((2, key))[0] for key in ("x", "y", "z", "absent")] == [1, 3, 2, 3]


@pytest.mark.parametrize(("text", "cause"), [("a: !b c", "unknown tag"), ("&a [*a]", "20 levels")])
def test_yaml_that_would_be_misread_is_refused(text, cause):
    with pytest.raises(BadText, match=cause):
        YamlReader().read(text)
