"""Windows that are laid end to end read as they do alone."""

from detectors.neural.windows import filled
from tests.support.models import EMBEDDINGS, downloaded


def test_embeddings_are_those_of_the_plain_model_on_each_text_alone(semantic):
    import torch
    import transformers

    texts = ["No.", "The loan is approved at four percent.", "Boil the pasta in salted water. " * 6]
    folder = downloaded(EMBEDDINGS).folder
    plain = transformers.AutoModel.from_pretrained(folder)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    for text, reading in zip(texts, semantic._read(texts), strict=True):
        with torch.inference_mode():
            mean = plain(**tokenizer(text, return_tensors="pt")).last_hidden_state.mean(1)
        assert torch.allclose(torch.tensor(reading.outputs), torch.nn.functional.normalize(mean), atol=1e-5)


def test_a_pass_is_bounded_in_windows_and_in_tokens():
    assert list(filled([5, 5, 5, 90, 20, 200, 1], 2, 100)) == [[0, 1], [2, 3], [4], [5], [6]]
    assert list(filled([], 2, 100)) == []
