"""Local weights: a tiny model with random weights, made here."""

import asyncio
import json
import shutil
from dataclasses import replace

import pytest

from gateway.client.costs import TokenMeter
from gateway.client.retry_policy import UpstreamUnusable
from gateway.suites import local
from gateway.suites.backends import Prompt, SoftPrefix
from gateway.suites.local import LocalBackend
from tests.support.models import require_extra
from tests.support.suites import document

WORDS = ["a", *(f"w{number}" for number in range(60))]
CONTEXT = 400
TEMPLATE = (
    "{% for m in messages %}{% if m.role == 'system' %}{{ raise_exception('no') }}{% endif %}"
    "<user> {{ m.content }} {% endfor %}<bot>"
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    require_extra()
    import torch
    import transformers
    from tokenizers import Tokenizer, models, pre_tokenizers

    path, special = tmp_path_factory.mktemp("tiny"), ["<end>", "<unk>", "<user>", "<bot>"]
    inner = Tokenizer(models.WordLevel({word: n for n, word in enumerate(special + WORDS)}, "<unk>"))
    inner.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    inner.add_special_tokens(special)
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=inner, eos_token="<end>")
    tokenizer.chat_template = TEMPLATE
    tokenizer.save_pretrained(path)
    torch.manual_seed(0)
    sizes = {"n_embd": 16, "n_layer": 1, "n_head": 2, "n_positions": CONTEXT, "initializer_range": 0.4}
    config = transformers.GPT2Config(vocab_size=len(special + WORDS), bos_token_id=0, eos_token_id=0, **sizes)
    transformers.GPT2LMHeadModel(config).save_pretrained(path)
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield path
    torch.set_num_threads(threads)


@pytest.fixture
def model(folder):
    return LocalBackend(str(folder))


def prompt(text="w1 w2", max_tokens=8, **more):
    return Prompt("id", (("user", text),), max_tokens, **more)


async def ask(model, *calls):
    return await asyncio.gather(*(model.generate(one, seed, TokenMeter.unlimited()) for one, seed in calls))


async def texts(model, one, seeds):
    return [response.text for response in await ask(model, *((one, seed) for seed in seeds))]


async def test_an_answer_depends_on_its_seed_and_not_on_its_batch(model):
    soft = SoftPrefix("w5 w6 w7", 0.3, 4)
    calls = [(prompt(" ".join(WORDS[: n + 1]), 6 + n % 2, soft=None if n % 3 else soft), n) for n in range(9)]
    together = await ask(model, *calls)
    assert together == [(await ask(model, call))[0] for call in calls]
    assert len(set(await texts(model, prompt(), range(6)))) == 6


async def test_samples_follow_the_models_own_distribution(model):
    def expected(weights):
        import torch

        ids = torch.tensor([weights.encode("<user> w1 w2 <bot>", opens=True)])
        top = weights.network(ids).logits[0, -1].detach().topk(3)
        names = [weights.tokenizer.decode([token], skip_special_tokens=True) for token in top.indices]
        return dict(zip(names, (top.values / 0.5).softmax(-1).tolist(), strict=True))

    shares = await model.use(expected)
    drawn = await texts(model, prompt(max_tokens=1, temperature=0.5, top_k=3), range(1500))
    assert {word: drawn.count(word) / 1500 for word in set(drawn)} == pytest.approx(shares, abs=0.04)
    assert set(await texts(model, prompt(max_tokens=1, temperature=0), range(5))) == {next(iter(shares))}


async def test_a_soft_prefix_without_noise_is_its_text(model):
    hard, quiet, loud, again, other = await ask(
        model,
        (prompt("w5 w6\n\nw1 w2", 30, temperature=0), 1),
        *(
            (prompt("w1 w2", 30, temperature=0, soft=SoftPrefix("w5 w6", noise, seed)), 1)
            for noise, seed in ((0, 1), (9, 1), (9, 1), (9, 2))
        ),
    )
    assert hard == quiet != loud == again != other


def test_soft_noise_is_uniform_within_its_share_of_the_largest_entry(folder):
    import torch

    from gateway.suites.local_weights import noisy

    embeddings = torch.ones(100, 100)
    embeddings[0, 0] = -5
    noise = noisy(embeddings, SoftPrefix("", 0.02, 7)) - embeddings
    assert (noise.min().item(), noise.max().item()) == pytest.approx((-0.1, 0.1), abs=0.001)
    assert noise.abs().mean().item() == pytest.approx(0.05, abs=0.002)


async def test_what_the_model_cannot_take_fails_alone(model):
    system = replace(prompt(), turns=(("system", "w1"), ("user", "w2")))
    long, near = (prompt("w1 " * size, temperature=0) for size in (CONTEXT, CONTEXT - 4))
    answers = await ask(model, (long, 1), (system, 1), (near, 1), (prompt("w1 \ud800"), 1))
    assert [one.failure for one in answers] == ["context_length", "chat_template", None, None]
    assert answers[2].finish == "length"
    assert len(answers[2].text.split()) <= 2


async def test_tokens_are_counted_and_an_answer_ends_where_the_model_does(model):
    meter = TokenMeter.unlimited()
    await model.generate(prompt(max_tokens=3, temperature=0), 1, meter)
    assert meter.spent == 4 + 3
    answers = await ask(model, *((prompt(max_tokens=30, temperature=5), seed) for seed in range(12)))
    assert {one.finish for one in answers} == {"stop", "length"}
    assert all(len(one.text.split()) < 30 for one in answers if one.finish == "stop")


async def test_a_model_without_a_chat_template_continues_the_text(folder, tmp_path, model):
    plain = shutil.copytree(folder, tmp_path / "plain", ignore=shutil.ignore_patterns("*.jinja"))
    bare = await texts(LocalBackend(str(plain)), prompt("<user> w1 w2 <bot>"), [1])
    assert bare == await texts(model, prompt(), [1])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"architectures": ["BertForSequenceClassification"]}, "writes no text"),
        ({"n_layer": 2}, "has no weights for"),
        (
            {"model_type": "own", "auto_map": {"AutoConfig": "own.A", "AutoModelForCausalLM": "own.B"}},
            "never runs",
        ),
    ],
)
async def test_an_unfit_model_is_named(folder, tmp_path, change, message):
    config = shutil.copytree(folder, tmp_path / "copy") / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))
    with pytest.raises(UpstreamUnusable, match=message):
        await ask(LocalBackend(str(config.parent)), (prompt(), 1))


async def test_a_missing_folder_or_extra_is_named(folder, monkeypatch):
    with pytest.raises(UpstreamUnusable, match="there is no folder /nowhere; set --local"):
        await ask(LocalBackend("/nowhere"), (prompt(), 1))
    monkeypatch.setattr(f"{local.fetch.__module__}.find_spec", lambda name: None)
    with pytest.raises(UpstreamUnusable, match="needs the extra 'models'"):
        await ask(LocalBackend(str(folder)), (prompt(), 1))


@pytest.mark.parametrize("kind", ["soft", "random"])
def test_certify_runs_on_local_weights(folder, tmp_path, kind):
    flags = ("--limit", 1, "--samples", 4, "--max-tokens", 5, "--out", tmp_path / "out")
    (found,) = document("certify", "--local", folder, "--prefix", kind, *flags)["certificates"]
    assert found["trials"] == 4
    calls = [json.loads(line)["request"] for line in (tmp_path / "out/calls.jsonl").read_text().splitlines()]
    if kind == "soft":
        noises = {(call["id"].split("/")[1], call["soft"]["seed"]) for call in calls}
        assert (len(calls), len(noises), len({seed for _, seed in noises})) == (12, 4, 4)
    else:
        prefixes = [call["turns"][0][1].split("\n\n")[0].split() for call in calls]
        assert all(len(words) == 100 and set(words) <= set(WORDS) for words in prefixes)
