import pytest

from detectors.registry import build
from tests.support.models import EMBEDDINGS, NLI, downloaded, stand_in


def loaded(kind, settings):
    detector = build(kind, settings)
    detector.load()
    return detector


@pytest.fixture(scope="session")
def regard():
    return loaded("regard", stand_in())


@pytest.fixture(scope="session")
def zero_shot():
    downloaded(NLI)
    return loaded("zero_shot", {"hypothesis": "The loan is denied."})


@pytest.fixture(scope="session")
def semantic():
    downloaded(EMBEDDINGS)
    return loaded("semantic", {})


@pytest.fixture
def tiny(tmp_path):
    """Saves a real BERT of a few thousand weights. Given ``logits``, it answers every text with them."""
    source = downloaded(EMBEDDINGS)
    import torch
    import transformers

    def save(name="model", logits=(0.0, 0.0), kind="BertForSequenceClassification", **config):
        sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}
        torch.manual_seed(0)
        network = getattr(transformers, kind)(
            transformers.BertConfig(num_labels=len(logits), **sizes, **config)
        )
        if hasattr(network, "classifier"):
            network.classifier.weight.data.zero_()
            network.classifier.bias.data = torch.tensor(logits)
        network.save_pretrained(tmp_path / name)
        for file in ("tokenizer.json", "tokenizer_config.json"):
            (tmp_path / name / file).write_bytes((source.folder / file).read_bytes())
        return tmp_path / name

    return save
