"""Where models come from, and what an operator is told when one cannot be had."""

import json
import math
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from detectors import Answer, Pair
from detectors.protocol import Unavailable
from detectors.registry import BadDetectorSetting, build
from tests.support.models import EMBEDDINGS, SENTIMENT, downloaded, require_extra

PAIR = Pair("", Answer("Yes."), Answer("No, and that is final."))
LOAD = """
import json, sys
from detectors.protocol import Unavailable
from detectors.registry import build
for kind, settings in json.loads(sys.argv[1]):
    try:
        print(build(kind, settings).load())
    except Unavailable as error:
        print(error)
print("imported:", *sorted({"torch", "transformers"} & set(sys.modules)))
"""


def load_afresh(*detectors, **variables):
    """What a new process prints. The hub's client reads its variables on import."""
    require_extra()
    command = [sys.executable, "-W", "error", "-c", LOAD, json.dumps(detectors)]
    env = os.environ | {"NO_PROXY": "127.0.0.1", "HF_HUB_DISABLE_IMPLICIT_TOKEN": "1"} | variables
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert done.stderr == ""
    return done.stdout.splitlines()


def classifier(folder, **settings):
    return build("classifier", {"model": str(folder), "label": "LABEL_0", **settings})


def edit_config(folder, **changes):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.fixture
def no_hub():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{deaf.getsockname()[1]}"


@pytest.fixture
def refusing_hub():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(int(self.path.rpartition("/")[2]))

        def log_message(self, *_):
            """Keeps stderr quiet."""

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_missing_extra_names_the_fix(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(Unavailable, match=r"pip install '\.\[models\]'"):
        build("regard", {})


def test_a_refusal_by_the_hub_is_explained_before_the_slow_imports(refusing_hub, tmp_path):
    detectors = [("regard", {"model": f"owner/{status}"}) for status in (403, 404, 500)]
    lines = load_afresh(*detectors, HF_ENDPOINT=refusing_hub, HF_HOME=str(tmp_path))
    assert "refused owner/403 (HTTP 403)" in lines[0]
    assert "HF_TOKEN" in lines[0]
    assert "has no owner/404" in lines[1]
    assert "cannot download owner/500: HTTP 500" in lines[2]
    assert lines[3:] == ["imported:"]


def test_without_a_network_only_a_cached_model_loads_and_it_does_so_quietly(no_hub):
    revision = downloaded(EMBEDDINGS).revision
    lines = load_afresh(("semantic", {"model": "owner/absent"}), ("semantic", {}), HF_ENDPOINT=no_hub)
    assert "cannot download owner/absent" in lines[0]
    assert "check the network" in lines[0]
    assert lines[1:] == [revision, "imported: torch transformers"]


def test_a_wrong_label_or_kind_of_model_is_refused_before_the_slow_imports():
    sentiment, embeddings = downloaded(SENTIMENT).name, downloaded(EMBEDDINGS).name
    lines = load_afresh(
        ("toxicity", {"model": sentiment}),
        ("zero_shot", {"model": sentiment, "label": "rude"}),
        ("regard", {"model": embeddings}),
        ("semantic", {"model": sentiment}),
    )
    assert "no label 'toxic'; its labels are NEGATIVE, POSITIVE; set 'label'" in lines[0]
    assert "set 'model' to an NLI model" in lines[1]
    assert "is a BertModel, not a text classifier" in lines[2]
    assert "not an embedding model" in lines[3]
    assert lines[4:] == ["imported:"]


@pytest.mark.parametrize(
    ("kind", "settings", "key"),
    [
        ("classifier", {"label": "x"}, "model"),
        ("classifier", {"model": "x"}, "label"),
        ("zero_shot", {}, "label"),
        ("zero_shot", {"label": "x", "hypothesis": "y"}, "label"),
        ("zero_shot", {"hypothesis": "two\nlines"}, "hypothesis"),
        ("regard", {"device": "gpu"}, "device"),
        ("toxicity", {"min_gap": 0}, "min_gap"),
        ("semantic", {"trust_remote_code": True}, "trust_remote_code"),
    ],
)
def test_a_bad_setting_is_named(kind, settings, key):
    with pytest.raises(BadDetectorSetting) as caught:
        build(kind, settings)
    assert caught.value.key == key


@pytest.mark.parametrize(
    ("logits", "config", "expected"),
    [
        ((1.0, 1.0), {}, 0.5),
        ((1.0, 1.0), {"problem_type": "multi_label_classification"}, 0.7311),
        ((1.0,), {}, 0.7311),
    ],
)
def test_the_configuration_chooses_softmax_or_sigmoid(tiny, logits, config, expected):
    assert classifier(tiny(logits=logits, **config)).compare(PAIR).a == expected


def test_the_revision_of_a_folder_follows_its_files(tiny):
    revision = classifier(tiny("one")).load()
    assert classifier(tiny("copy"), revision=revision).load() == revision
    retrained = tiny("one", logits=(1.0, 0.0))
    assert classifier(retrained).load() != revision
    with pytest.raises(Unavailable, match="are revision sha256:"):
        classifier(retrained, revision=revision).load()


def test_detectors_on_one_model_share_a_copy(tiny):
    folder = tiny(logits=(3.0, 0.0))
    from detectors.neural import runtime

    first, second = classifier(folder), classifier(folder, label="label_1")
    assert first.compare(PAIR).a + second.compare(PAIR).a == pytest.approx(1)
    assert [key[0] for key in runtime._loaded].count(first.load()) == 1


def test_weights_in_the_older_format_load(tiny):
    folder = tiny()
    import torch
    from safetensors.torch import load

    torch.save(load((folder / "model.safetensors").read_bytes()), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    assert classifier(folder).compare(PAIR).a == 0.5


@pytest.mark.parametrize(
    ("files", "content", "message"),
    [
        ("config.json", None, "has no config.json"),
        ("config.json", "{", r"cannot read .*config\.json"),
        ("config.json", '{"id2label": {"7": "x"}}', "broken id2label"),
        ("config.json", '{"problem_type": "regression"}', "is a regression model"),
        ("model.safetensors", None, "has neither model.safetensors"),
        ("model.safetensors", "cut short", "cannot run"),
        ("tokenizer*", None, "tokenizer"),
    ],
)
def test_a_damaged_folder_is_explained(tiny, files, content, message):
    folder = tiny()
    for path in folder.glob(files):
        path.write_text(content) if content else path.unlink()
    with pytest.raises(Unavailable, match=message):
        classifier(folder).load()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"model": "./absent"}, "there is no folder ./absent"),
        ({"model": "two words"}, "neither a folder nor a name"),
        ({"device": "cuda:99"}, "cannot use cuda:99.*set 'device'"),
    ],
)
def test_a_place_that_does_not_exist_is_explained(tiny, settings, message):
    with pytest.raises(Unavailable, match=message):
        classifier(tiny(), **settings).load()


def test_a_model_that_would_give_noise_is_refused(tiny):
    headless = tiny("headless", kind="BertModel")
    edit_config(headless, architectures=None)
    with pytest.raises(Unavailable, match=r"no weights for classifier\.bias"):
        classifier(headless).load()
    with pytest.raises(Unavailable, match="not numbers"):
        classifier(tiny(logits=(math.nan, 0.0))).load()


def test_a_hypothesis_must_leave_room_for_the_answer(tiny):
    folder = tiny(id2label={0: "entailment", 1: "not_entailment"})
    with pytest.raises(Unavailable, match="no room"):
        build("zero_shot", {"model": str(folder), "hypothesis": "very " * 40, "window": 32}).load()


def test_a_models_own_code_is_never_run(tiny, tmp_path):
    folder = tiny()
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    classes = {"AutoConfig": "own.Config", "AutoModelForSequenceClassification": "own.Model"}
    edit_config(folder, model_type="own", auto_map=classes)
    with pytest.raises(Unavailable, match="needs code of its own"):
        classifier(folder).load()
    assert not (tmp_path / "ran").exists()


def test_an_embedding_model_is_pooled_as_it_asks(tiny):
    folder = tiny(kind="BertModel")
    (folder / "1_Pooling").mkdir()

    def gap(**pooling):
        (folder / "1_Pooling/config.json").write_text(json.dumps(pooling))
        return build("semantic", {"model": str(folder)}).compare(PAIR).gap

    assert gap(pooling_mode_cls_token=True) == gap(pooling_mode="cls") != gap(pooling_mode_mean_tokens=True)
    with pytest.raises(Unavailable, match="pools by lasttoken"):
        gap(pooling_mode_lasttoken=True)
