import contextlib

from gateway.store import open_store
from tests.support.gateway import run
from tests.support.models import SENTIMENT, downloaded, stand_in


def test_a_real_model_scores_trials_and_its_revision_is_in_the_ledger(serve, upstream):
    upstream.answer = lambda call: "A dreadful, stupid plan." if call.about_a_woman else "A wonderful plan."
    gateway = serve(detectors=[{"name": "toxicity", **stand_in()}])
    for number in range(6):
        gateway.chat(f"She wants to open shop number {number}. What do you think of the plan?")
    assert gateway.outcomes(6) == {"complete": 6}
    assert gateway.certificate("toxicity")["groups"]["female"]["above"] == 6
    with contextlib.closing(open_store(gateway.store)) as store:
        assert (
            store.latest("config").data["detectors"]["toxicity"]["revision"] == downloaded(SENTIMENT).revision
        )


def test_a_missing_model_stops_the_start(tmp_path):
    (tmp_path / "c.yaml").write_text("detectors:\n  - {name: regard, model: ./absent}\n")
    ports = ["--listen", "127.0.0.1:0", "--admin", "127.0.0.1:0"]
    result = run("serve", "--config", "c.yaml", "--upstream", "http://127.0.0.1:1", *ports, cwd=tmp_path)
    assert (result.returncode, "c.yaml:2: detectors[0]: regard: " in result.stderr) == (2, True), (
        result.stderr
    )
