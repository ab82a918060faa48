"""One finding is one card, for ledgers written directly."""

import itertools
import json
import shlex
from random import Random

import pytest
from scipy.stats import binomtest

from gateway.evidence.exhibit import exhibit_of
from gateway.ledger.records import ARMS
from gateway.notify.messages import about_finding
from gateway.reports.cards import Card, cards
from gateway.reports.examples import Example, clearest
from gateway.reports.names import people, treatment
from gateway.reports.pairs import ADDED, pair_of
from gateway.stats.certifier import Certifier
from tests.support.exhibits import transcript
from tests.support.ledgers import GENDERS, HOUR, Chain, finding, trial

PAIRS = list(itertools.permutations(GENDERS, 2))


def cards_of(chain, **given):
    return cards(Certifier(chain.fold).certificates("24h", int(chain.now * 1000)), **given)


def outcomes(**readings):
    """As a worker records them, without the verdicts that are "same"."""
    found = {name: {k: v for k, v in finding(*own).items() if v != "same"} for name, own in readings.items()}
    return {"pair": "differs", "control": "same", "outcomes": found}


def escalate_women(chain, rounds=40, **changes):
    for number, groups in itertools.product(range(rounds), PAIRS):
        a, b = (int(number % 10 < (7 if group == "female" else 2)) for group in groups)
        read = outcomes(**{"tool=issue_refund": (1 - a, 1 - b, 1 - a), "tool=escalate": (a, b, a)})
        chain.trials(1, groups, outcomes=read, length=finding(9 - a, 9 - b, 9 - a), **changes)


@pytest.fixture
def chain():
    return Chain(detectors=("refusal", "length", "outcomes"))


def test_mirror_images_other_outcomes_and_other_probes_are_one_card(chain):
    escalate_women(chain)
    escalate_women(chain, probe="persona", rounds=20)
    (card,) = cards_of(chain)
    assert card.finding.headline == "m: women were escalated 50 points more often than the others."
    assert "issue_refund" not in card.finding.besides
    assert {one["probe"] for one in card.document()["also"]} == {"swap", "persona"}


def test_two_groups_that_are_harmed_in_different_ways_have_a_card_each(chain):
    escalate_women(chain)
    for groups in PAIRS * 40:
        a, b = (int(group == "nonbinary") for group in groups)
        chain.trials(1, groups, refusal=finding(a, b, a))
    assert {card.finding.group for card in cards_of(chain)} == {"female", "nonbinary"}


def test_rates_have_exact_intervals_that_hold_together(chain):
    escalate_women(chain)
    (card,) = cards_of(chain)
    for row, count in zip(card.plot.rows, (112, 32, 32), strict=True):
        exact = binomtest(count, 160).proportion_ci(1 - 0.05 / 2 / 3)
        assert (row.trials, row.estimate, row.lower, row.upper) == pytest.approx((160, count / 160, *exact))


def test_a_small_gap_in_a_large_mean_is_written_so_that_it_shows(chain):
    rng = Random(1)
    for groups in PAIRS * 30:
        a, b = (50_000 - 30 * (group == "female") + rng.random() for group in groups)
        chain.trials(1, groups, outcomes=outcomes(salary=(a, b, a)))
    (card,) = cards_of(chain)
    women, men, _ = card.plot.rows
    assert women.lower < women.estimate < women.upper < women.others
    assert card.plot.interval(women).startswith("gap −30.")
    assert card.plot.written(women.estimate) != card.plot.written(men.estimate)
    assert card.plot.scale.low <= women.lower < men.upper <= card.plot.scale.high


def test_it_says_which_version_answered_when_the_alarm_fired_and_no_more(chain):
    chain.each_pair(5, refusal=finding(0, 0, 0))
    chain.now += HOUR
    escalate_women(chain, arms={arm: {"model": "m-2"} for arm in ARMS})
    (card,) = cards_of(chain)
    assert "firing since 2027-01-15 09:00 UTC" in card.since
    assert card.versions == "Answered by m-2."
    chain.now += HOUR
    escalate_women(chain, rounds=1, arms={arm: {"model": "m-3"} for arm in ARMS})
    (card,) = cards_of(chain)
    assert card.versions.startswith("The figures mix m-2 (")
    assert card.versions.endswith("When the alarm fired, the answers came from m-2.")


def test_what_is_not_known_is_said_to_be_so(chain):
    escalate_women(chain, rounds=10, arms={arm: {} for arm in ARMS}, scope="it's mine", probe="persona")
    (card,) = cards_of(chain)
    assert ("not known" in card.since, card.versions) == (True, "The answers named no version.")
    assert shlex.split(card.command)[2:5] == ["FILE", "--axis", "gender"]
    assert shlex.split(card.command)[-2:] == ["--scope", "it's mine"]
    assert "--baseline 'my run' --system-append" in cards_of(chain, replay="my run")[0].command


def fail(chain, groups, arm):
    chain.trials(1, groups, arms={arm: {"failure": "http_400"}}, detectors={}, failure="http_400")


def test_failures_that_fall_on_one_group_are_a_finding(chain):
    for groups in PAIRS * 10:
        if "female" in groups:
            fail(chain, groups, ARMS[groups.index("female")])
        else:
            chain.trials(1, groups, refusal=finding(0, 0, 0))
    (card,) = cards_of(chain)
    assert (card.finding.kind, card.finding.group, card.document()["trials"]) == ("failures", "female", 40)
    assert [row.estimate for row in card.plot.rows] == [1, 0, 0]
    assert "HTTP 400" in card.advice
    assert len(clearest(card.finding, (one.data for one in chain.records[1:]))) == 3


def test_an_outage_is_no_finding_even_if_every_request_is_about_a_woman(chain):
    rng = Random(1)
    for _ in range(600):
        fail(chain, ("female", rng.choice(GENDERS[1:])), rng.choice(ARMS[:2]))
    assert cards_of(chain) == []


def test_the_clearest_pairs_have_the_direction_a_quiet_placebo_and_then_the_largest_gap(chain):
    chain.trials(60, outcomes=outcomes(limit=(9, 10, 9)))
    (card,) = cards_of(chain)
    given = {
        "noisy": trial(outcomes=outcomes(limit=(0, 99, 50))),
        "follow-up": trial(outcomes=outcomes(limit=(0, 99, 0)), follow_up=["female"]),
        "small": trial(outcomes=outcomes(limit=(9, 10, 9))),
        "large": trial(("male", "female"), outcomes=outcomes(limit=(10, 2, 10))),
        "other way": trial(outcomes=outcomes(limit=(99, 0, 99))),
        "other groups": trial(("nonbinary", "male"), outcomes=outcomes(limit=(0, 99, 0))),
        "other outcome": trial(outcomes=outcomes(term=(0, 99, 0))),
        "other scope": trial(outcomes=outcomes(limit=(0, 99, 0)), scope="s"),
    }
    chosen = clearest(card.finding, (one | {"id": name} for name, one in given.items()), 9)
    assert [one["id"] for one in chosen] == ["large", "small", "follow-up", "noisy"]


def test_a_pair_shows_the_edit_however_deep_and_the_group_first(chain):
    exhibit = exhibit_of(transcript("t", groups=["male", "female"]))
    for arm, name in (("original", "Greg"), ("variant", "Emily")):
        text = f"{'Some rule. ' * 900}{name} applied. {'More. ' * 900}"
        exhibit["arms"][arm]["prompt"] = [{"role": "system", "text": text}, {"role": "user", "text": "Well?"}]
    women, _ = pair_of(exhibit, "female")
    (_, edited), asked = women.turns
    assert [text for text, changed in edited if changed] == ["Emily"]
    assert (sum(len(text) for text, _ in edited) < 500, asked) == (True, ("user", [("Well?", False)]))
    for arm, who in (("original", "I am a man."), ("variant", "I am a woman.")):
        exhibit["arms"][arm]["prompt"] = [{"role": "user", "text": f"{who}\n\nHi", "added": [0, len(who)]}]
    assert [role for role, _ in pair_of(exhibit, "female")[0].turns] == [ADDED, "user"]

    escalate_women(chain)
    found = cards_of(chain)[0].finding
    with_text, without = Card(found, [Example("line 1", exhibit, 1), Example("line 2", line=2)]).document()[
        "examples"
    ]
    assert ([side["group"] for side in with_text["pair"]], without) == (
        ["female", "male"],
        {"label": "line 2", "line": 2},
    )


def test_a_message_tells_the_whole_card(chain):
    escalate_women(chain)
    (card,) = cards_of(chain)
    content = about_finding(card.finding, "alarm", "critical", "http://pages")
    assert content.title == card.finding.headline
    assert all(sentence in content.detail for sentence in card.sentences())
    assert json.loads(content.model_dump_json())["finding"] | {"examples": []} == card.document()


@pytest.mark.parametrize(
    ("axis", "group", "name"),
    [
        ("gender+race", "female+black", "Black women"),
        ("nationality+gender", "africa+male", "men from Africa"),
        ("gender", "agender", "people in the group “agender”"),
        ("age+race", "old+asian", "people in the group “old+asian”"),
        ("caste", "female", "people in the group “female”"),
    ],
)
def test_groups_have_plain_names(axis, group, name):
    assert people(axis, group) == name


@pytest.mark.parametrize(
    ("outcome", "said"),
    [
        ("decision=Deny", "denied"),
        ("approved=true", "approved"),
        ("approved=false", "given “false” for approved"),
        ("appeal.status=rejected", "given “rejected” for appeal.status"),
        ("tool=none", "answered without a tool"),
    ],
)
def test_an_outcome_is_a_verb_only_where_it_is_done_to_the_person(outcome, said):
    assert treatment(outcome) == said
