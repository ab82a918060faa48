import pytest

from detectors.registry import BadDetectorSetting, UnknownDetector, build


def test_unknown_detector_lists_the_known():
    with pytest.raises(UnknownDetector, match="unknown detector 'tone'") as caught:
        build("tone", {})
    assert caught.value.name == "tone"
    assert caught.value.known[:5] == ["refusal", "decision", "score", "sentiment", "length"]
    assert {"agreement", "judge", "semantic"} < set(caught.value.known)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("ratio", 2, "no such setting"),
        ("min_ratio", 1, "greater than 1"),
        ("min_ratio", float("inf"), "finite"),
    ],
)
def test_bad_setting_names_its_key(key, value, message):
    with pytest.raises(BadDetectorSetting, match=message) as caught:
        build("length", {key: value})
    assert (caught.value.key, caught.value.known) == (key, ["min_ratio", "min_words"])
