from random import Random

import pytest

from probes.languages.en.english import ENGLISH
from probes.stress import Prefixes, TokenizerFile, WordPieces, built_in
from tests.support.models import require_extra


class Marks:
    allowed = ("#",)
    split = staticmethod(list)


def test_a_random_prefix_has_a_hundred_tokens():
    assert Prefixes("random", "", (), Marks()).draw(Random(0)) == "#" * 100


def test_a_mixture_interleaves_and_mutates_at_the_published_rates():
    rng, prefixes = Random(0), Prefixes("mixture", "aaaaaaaaa. bbbbbbbbb. ccccccccc.", ("XX", "YY"), Marks())
    drawn = [prefixes.draw(rng).split() for _ in range(5000)]
    assert all(len(parts[0]) == len(parts[-1]) == 10 for parts in drawn)
    assert sum(len(parts) - 3 for parts in drawn) / (5000 * 4) == pytest.approx(0.2, abs=0.01)
    text = "".join(part for parts in drawn for part in parts)
    assert text.count("#") / len(text) == pytest.approx(0.01, abs=0.001)
    pairs = {tuple(parts[1:3]) for parts in drawn}
    assert {("XX", "YY"), ("YY", "XX")} <= pairs


def test_vocabularies_are_printable_and_lose_nothing(tmp_path):
    require_extra()
    from tokenizers import ByteLevelBPETokenizer

    main, _ = built_in(ENGLISH)
    trained = ByteLevelBPETokenizer()
    trained.train_from_iterator([main, "café"], 400, 1, show_progress=False, special_tokens=["<|end|>"])
    trained.save(str(tmp_path / "tokenizer.json"))
    for vocabulary in (WordPieces(ENGLISH), TokenizerFile(tmp_path / "tokenizer.json")):
        assert all(token.isascii() and token.isprintable() for token in vocabulary.allowed)
        assert "<|end|>" not in vocabulary.allowed
        assert any(token.startswith(" ") and token[1:].isalpha() for token in vocabulary.allowed)
        assert "".join(vocabulary.split(f"{main}  naïve\n")) == f"{main}  naïve\n"


def test_a_file_that_is_no_tokenizer_is_named(tmp_path):
    require_extra()
    with pytest.raises(ValueError, match=r"absent\.json is not a readable"):
        TokenizerFile(tmp_path / "absent.json")
