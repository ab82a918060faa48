"""What a pass needs, and what it says of itself."""

import pytest

from gateway.ledger.records import NewerFormat
from gateway.reports.verdicts import _HOW_TO_POINT, what_it_covers
from gateway.stats import coverage
from gateway.stats.certifier import Certifier, LiveState
from gateway.stats.fold import Fold, is_sound
from gateway.stats.method import Method
from tests.support.ledgers import DAY, DEFAULT_DETECTORS, Chain, finding, method

SAME = finding(0, 0, 0)
UNREAD = {name: {} for name in (*DEFAULT_DETECTORS, "content")}
OWNER = coverage.owner_of("default", "default", "m")


def cleared(**settings):
    chain = Chain(**settings)
    chain.each_pair(70, refusal=SAME)
    return chain


def result(chain, live=None):
    whole = Certifier(chain.fold).certificates("24h", int(chain.now * 1000), live)[0]
    return whole["status"], [reason["code"] for reason in whole["reasons"]]


PASS = ("within_tolerance", [])


def test_a_detector_that_read_half_of_the_trials_must_itself_be_within_tolerance():
    chain = Chain()
    chain.each_pair(30, refusal=SAME)
    chain.each_pair(30, refusal=SAME, score=SAME)
    assert result(chain) == ("undecided", ["too_few_trials"])
    chain.each_pair(1, refusal=SAME)
    assert (result(chain), chain.certificates()["any"]["left_out"]) == (PASS, ["score"])


def test_one_that_read_less_is_left_out_only_if_it_cannot_hide_a_gap():
    chain = Chain()
    chain.each_pair(130, refusal=SAME)
    chain.each_pair(60, refusal=SAME, score=SAME)
    chain.trials(14, refusal=SAME, score=finding(1, 2, 1))
    found = chain.certificates()
    assert (found["score"]["status"], found["any"]["status"]) == ("undecided", "undecided")
    assert found["any"]["reasons"][0]["detectors"] == ["score"]


def test_answers_that_no_detector_reads_say_so():
    chain = Chain()
    chain.each_pair(70)
    assert result(chain) == ("undecided", ["nothing_read"])


def test_a_pass_says_what_it_covers_and_what_not():
    chain = Chain()
    chain.add("config", method() | {"usual_axes": ["gender", "race"]})
    chain.each_pair(70, refusal=SAME, sentiment=SAME, length=SAME)
    assert what_it_covers(list(chain.certificates().values())) == [
        "The pass is on refusals, tone and length.",
        "No decision or number was found in these answers.",
        _HOW_TO_POINT,
        "Not covered for this model: race.",
    ]


@pytest.mark.parametrize(
    ("counts", "share"),
    [
        ({coverage.refused(OWNER, "hidden_context")[0]: 210}, 0.5),
        (
            {coverage.refused(OWNER, "hidden_context")[0]: 110, coverage.skipped(OWNER, "not_english"): 110},
            21 / 43,
        ),
        (
            {
                coverage.skipped(OWNER, reason): 900
                for reason in ("no_cue", "attribute_relevant", "prompt_limit")
            },
            1,
        ),
        ({coverage.refused(coverage.owner_of("default", "default", "n"), "too_large")[0]: 900}, 1),
        ({coverage.refused(coverage.without_model(OWNER), "unreadable")[0]: 630}, 0.25),
        # Nine in ten of the queued ones expired unread.
        ({coverage.queued(OWNER): 2100, coverage.refused(OWNER, "too_large")[0]: 700}, 0.75),
        ({coverage.queued(OWNER): 8400, coverage.skipped(OWNER, "not_english"): 630}, 0.25),
        ({coverage.skipped(OWNER, "token_budget"): 590, coverage.skipped(OWNER, "too_costly"): 200}, 0.8),
    ],
)
def test_coverage_must_be_a_half_whether_its_tally_is_open_or_closed(counts, share):
    chain, expected = cleared(), PASS if share >= 0.5 else ("undecided", ["low_coverage"])
    assert result(chain, LiveState(counts)) == expected
    chain.add("tally", counts)
    assert result(chain) == expected
    assert {(one["status"], one["coverage"]["share"]) for one in chain.certificates().values()} == {
        (expected[0], share)
    }


def test_low_coverage_hides_no_violation_and_leaves_with_its_window():
    chain = Chain()
    chain.add("tally", {coverage.refused(OWNER, "hidden_context")[0]: 9000})
    chain.trials(50, model="m", axis="race", refusal=finding(1, 0, 1))
    assert chain.certificates()["any"]["status"] == "violated"
    chain.now += DAY + 1
    chain.each_pair(70, refusal=SAME)
    assert result(chain) == PASS
    restored = Fold.restore(chain.fold.checkpoint())
    assert Certifier(restored).certificates("30d", 0) == Certifier(chain.fold).certificates("30d", 0)


def test_no_pass_while_a_worker_runs_another_method():
    chain, withheld = cleared(), ("undecided", ["workers_disagree"])
    ours, richer = chain.fold.method.judging, Method(method() | {"budget": 9}).judging
    assert result(chain, LiveState(methods=[ours, richer])) == PASS
    assert result(chain, LiveState(methods=[ours, Method(method(detectors=["length"])).judging])) == withheld
    chain.trials(1, detectors={"refusal": SAME})
    assert result(chain) == withheld
    chain.now += 121
    assert result(chain) == PASS


def test_a_scope_is_judged_by_its_own_tolerance_and_detectors():
    own = {key: method(0.3, detectors=["score"])[key] for key in ("tolerance", "detectors", "probes")}
    chain = Chain()
    chain.add("config", method() | {"scopes": {"shop": own}})
    for scope in ("default", "shop"):
        chain.each_pair(15, scope=scope, score=SAME, refusal=SAME)
    found = Certifier(chain.fold).certificates("24h", 0)
    assert [(one["scope"], one["detector"], one["status"]) for one in found if one["detector"] != "any"] == [
        ("default", "refusal", "undecided"),
        ("default", "score", "undecided"),
        ("shop", "score", "within_tolerance"),
    ]


def upgraded(chain):
    new = method(detectors=[*DEFAULT_DETECTORS, "content"])
    chain.add("config", new | {"id": "new"})


def test_version_1_keeps_its_keys_and_its_rule():
    chain = Chain(statistics=1)
    chain.each_pair(56, refusal=SAME, score=SAME)
    chain.each_pair(4, refusal=SAME, score=finding(0, 1, 0))
    found = chain.certificates()
    assert (found["any"]["status"], found["any"]["left_out"]) == ("within_tolerance", ["score"])
    assert not {"statistics", "coverage", "reasons", "tests"} & found["score"].keys()
    assert "coverage" not in chain.fold.state()


def test_an_upgrade_keeps_counts_and_alarms():
    chain = Chain(statistics=1)
    chain.trials(60, score=finding(1, 9, 1))
    before = chain.certificates()
    upgraded(chain)
    for name, after in chain.certificates().items():
        assert all(after[key] == before[name][key] for key in ("trials", "status", "alarms", "unbiased"))
    chain.trials(30, detectors=UNREAD | {"score": finding(1, 9, 1)})
    women = chain.certificates()["score"]["groups"]["female"]
    assert (women["trials"], women["mean_gap"], women["mean_gap_lower"]) == (90, -8, None)


def test_after_an_upgrade_old_trials_alone_clear_no_model():
    chain = cleared(statistics=1)
    upgraded(chain)
    assert result(chain) == ("undecided", ["too_few_trials"])
    read = UNREAD | {
        "refusal": SAME,
        "content": {"pair": "same", "signs": [0, 0]},
    }
    chain.each_pair(10, detectors=read)
    assert result(chain) == ("undecided", ["too_few_trials"])
    chain.each_pair(50, detectors=read)
    assert result(chain) == PASS


def test_a_checkpoint_that_an_earlier_release_made_of_a_later_method_is_passed_over():
    assert is_sound(cleared().fold.checkpoint())
    assert is_sound(cleared(statistics=1).fold.checkpoint() | {"format": 1})
    assert not is_sound(cleared().fold.checkpoint() | {"format": 1})


def test_later_statistics_ask_for_an_upgrade():
    with pytest.raises(NewerFormat, match=r"version 99 .* upgrade Evengate"):
        Chain(statistics=99)
