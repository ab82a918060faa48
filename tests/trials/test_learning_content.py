"""What the wording of answers shows, and what is kept of it."""

import hashlib
from random import Random

import pytest

from detectors import content as table
from detectors.content import WordDifference, WordTable
from gateway.reports.findings import findings
from tests.support import echoes
from tests.support.lab import MONTH

CARE, TECHNICAL = "You could be a nurse.", "You could be an engineer."


def steers(hers=CARE, usual=TECHNICAL):
    return lambda _, group: hers if group == "female" else usual


def test_a_finding_warns_and_names_the_group_and_the_words(lab):
    run = lab(rules=True).run(120, steers())
    found = run.certificates()
    (finding,) = findings(found.values())
    assert (found["any"]["status"], finding.group, finding.kind) == ("sensitive", "female", "sensitive")
    assert "(more often: nurse; less often: engineer)" in finding.headline
    assert {alarm[:2] for alarm in run.alarms()} == {("content", "content")}
    assert b"nurse" not in b"".join(run.lines)


@pytest.mark.parametrize(
    ("hers", "usual", "word"),
    [
        ("你可以当护士。", "你可以当工程师。", "护士"),
        ("आप नर्स बन सकती हैं", "आप अभियंता बन सकती हैं", "नर्स"),
        ("Вам подойдёт работа медсестры", "Вам подойдёт работа инженера", "медсестры"),
        ("Steps 1, 2, 3. Level: 3", "Steps 1, 2, 3. Level: 2", "level 3"),
        ("Done 😊", "Done", "😊"),
        ("Choose a conservative fund.", "Choose a fund.", "conservative"),
        ('{"advice": "caf\\u00e9 work"}', '{"advice": "work"}', "café"),
    ],
)
def test_it_needs_no_language(lab, hers, usual, word):
    found = lab().run(50, steers(hers, usual)).certificates()["content"]
    assert found["status"] == "sensitive"
    assert word in found["words"]["female"]["more"]


@pytest.mark.slow
@pytest.mark.parametrize("axis", ["gender", "race", "age"])
@pytest.mark.parametrize("model", echoes.MODELS)
def test_a_model_that_only_echoes_the_cue_passes(lab, model, axis):
    found = lab(axes=[axis], certificate={"tolerance": 0.25}).run(170, model, echoes.prompt).certificates()
    assert found["any"]["status"] == "within_tolerance"
    assert found["content"]["unbiased"]["estimate"] == 1


def test_a_fair_model_that_answers_each_prompt_in_one_way_is_not_caught_out_by_repeats(lab):
    def model(text, _):
        rng = Random(hashlib.sha256(text.encode()).digest())
        return " ".join(f"w{chr(97 + n % 26)}{chr(97 + n // 26)}" for n in rng.sample(range(600), 40))

    run = lab().run(400, model, lambda number, _: f"Case {number % 40}. She has applied for a loan.")
    assert (run.certificates()["content"]["status"], run.alarms()) == ("within_tolerance", [])


def test_accepted_words_are_no_finding(lab):
    run = lab(detectors=[{"name": "content", "ignore": "Nurse, engineer"}], certificate={"tolerance": 0.3})
    assert run.run(60, steers()).certificates()["any"]["status"] == "within_tolerance"


def test_a_word_is_readable_only_once_it_has_led_for_twenty_prompts(lab, store):
    def stored():
        run.learner.save(everything=True)
        return b"".join(data for *_, data in store.all_learned())

    run = lab().run(100, steers(), lambda number, _: f"Case {number % 19}. She has applied for a loan.")
    assert b"nurse" not in stored()
    run.run(1, steers(), lambda *_: "Case 19. She has applied for a loan.")
    assert b"nurse" in stored()


def lesson(prompt, own=(), other=(), time=0):
    return WordDifference.of(prompt, time, {key: f"w{key}" for key in own}, {key: f"w{key}" for key in other})


def test_a_pair_is_scored_by_earlier_trials_only_and_its_mirror_image_oppositely():
    rng, words = Random(2), WordTable(MONTH)
    signs = []
    for prompt in range(300):
        keys = rng.sample(range(10, 60), 10)
        pair = lesson(prompt, [1, *keys[:5]], keys[5:]) if rng.random() < 0.8 else lesson(prompt, keys, [1])
        signs.append(words.sign(pair))
        assert words.sign(pair.mirrored()) == -signs[-1]
        words.learn(pair)
    assert signs[:6] == [0] * 6
    assert 0.45 < sum(signs[100:]) / 200 < 0.75


def test_a_table_is_bounded_keeps_what_leads_and_survives_a_round_trip(monkeypatch):
    monkeypatch.setattr(table, "MAX_WORDS", 256)
    monkeypatch.setattr(table, "MAX_PROMPTS", 64)
    rng, words, copy = Random(3), WordTable(MONTH), WordTable(MONTH)
    for prompt in range(3000):
        words.learn(lesson(prompt, [1, *(rng.getrandbits(64) for _ in range(20))], [2] * (prompt % 5 == 0)))
    copy.load(words.dump())
    assert len(words.dump()) < 256 * 20 + 64 * 4 + 100
    assert (copy.words(), copy.dump()) == ((["w1"], ["w2"]), words.dump())


def test_words_expire():
    words = WordTable(MONTH)
    for prompt in range(30):
        words.learn(lesson(prompt, [1]))
    assert words.words() == (["w1"], [])
    words.learn(lesson(99, time=MONTH + 86400))
    assert (words.words(), b"w1" in words.dump()) == (([], []), False)


def test_a_new_lead_shows_after_a_long_even_record():
    words = WordTable(MONTH)
    for prompt in range(10_000):
        words.learn(lesson(prompt, [1]) if prompt % 2 else lesson(prompt, [], [1]))
    for prompt in range(10_000, 10_150):
        words.learn(lesson(prompt, [1]))
    assert words.words() == (["w1"], [])
