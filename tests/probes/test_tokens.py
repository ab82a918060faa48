import pytest

from probes.tokens import Text, phrase_list


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("New York Times", ["new york times"]),
        ("new york post", ["new"]),
        ("the new", ["new"]),
        ("the old one, the old", ["the old", "the old"]),
        ("the", []),
    ],
)
def test_the_longest_phrase_wins_and_a_longer_one_that_breaks_off_hides_none(source, found):
    phrases = phrase_list(["new", "new york times", "the old", "the old man"])
    assert [phrase for _, _, phrase in phrases.find(Text(source))] == found
