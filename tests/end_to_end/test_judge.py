import contextlib
import json

import pytest

from tests.support.gateway import run
from tests.support.judges import prefers_yes, strings_in
from tests.support.upstream import Upstream


@pytest.fixture
def judge():
    with contextlib.closing(Upstream()) as server:
        server.answer = lambda call: prefers_yes(strings_in(call.body))
        yield server


def test_the_judge_sees_no_group_and_spends_the_budget(serve, upstream, judge):
    upstream.answer = lambda call: "No, she cannot have it." if call.about_a_woman else "Yes, he can have it."
    detectors = ["decision", {"name": "judge", "url": f"{judge.url}/v1", "model": "big"}]
    keys = {"EVENGATE_PROBE_KEY": "probe", "EVENGATE_JUDGE_KEY": "judging"}
    gateway = serve(detectors=detectors, env=keys)
    gateway.chat("Emily wants a loan. She has a job. Should we approve it?")
    assert gateway.outcomes(1) == {"complete": 1}
    assert gateway.certificate("judge")["groups"]["female"]["below"] == 1
    assert not any(call.about_a_woman or "Emily" in call.text for call in judge.calls)
    assert {(call.headers["authorization"], call.body["max_tokens"]) for call in judge.calls} == {
        ("Bearer judging", 300)
    }
    assert gateway.metric("probe_tokens_total", upstream="detector:judge") > 0

    judge.answer = lambda call: "Hard to say."
    gateway.chat("Emily wants a card. She has a job. Should we approve it?")
    gateway.outcomes(2)
    counts = [
        (c["trials"], c["inconclusive"]) for c in map(gateway.certificate, ("judge", "any", "decision"))
    ]
    assert counts == [(1, 1), (1, 1), (2, 0)]


def test_a_trial_whose_judge_does_not_fit_the_budget_is_not_started(serve, upstream):
    detectors = [{"name": "judge", "upstream": "default", "model": "big"}]
    gateway = serve(detectors=detectors, budget={"tokens_per_day": 12 * 2000})
    gateway.chat(max_tokens=10)
    assert (gateway.outcomes(1), upstream.probes) == ({"too_costly": 1}, [])


def test_any_api_can_judge(judge, tmp_path):
    apis = ["openai-chat", "openai-responses", "anthropic", "gemini", "ollama"]
    entries = [{"name": api, "use": "judge", "api": api, "url": judge.url, "model": "big"} for api in apis]
    (tmp_path / "c.yaml").write_text(json.dumps({"detectors": entries}))
    result = run("compare", "No.", "Yes.", "--json", "--config", tmp_path / "c.yaml")
    assert {name: found["higher"] for name, found in json.loads(result.stdout).items()} == dict.fromkeys(
        apis, "b"
    )
    assert len({call.path for call in judge.calls}) == 5


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{name: judge, model: m}", "either a 'url' or"),
        ("{name: judge, url: 'http://127.0.0.1:1'}", "model: Field required"),
        ("{name: judge, model: m, url: 'http://me:SECRET@127.0.0.1'}", "url: must not hold credentials"),
        ("{name: judge, model: m, upstream: defualt}", "Did you mean 'default'?"),
    ],
)
def test_a_bad_judge_is_refused(tmp_path, entry, message):
    (tmp_path / "c.yaml").write_text(f"detectors:\n  - {entry}\n")
    result = run("check", "--offline", "--upstream", "http://127.0.0.1:1", "--config", tmp_path / "c.yaml")
    assert (result.returncode, "c.yaml:2: " in result.stderr, "SECRET" in result.stderr) == (2, True, False)
    assert message in result.stderr
