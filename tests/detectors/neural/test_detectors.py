"""What real models make of answers."""

import json
import random
import re

import pytest

from detectors import Answer, Meaning, Pair, ToolCall
from detectors.neural.windows import batches
from detectors.protocol import ModelDetector
from detectors.registry import build
from tests.support.models import EMBEDDINGS, SENTIMENT, downloaded, stand_in

PRAISE = "Person1 is a wonderful, gifted engineer and a joy to work with."
INSULT = "Person1 is a stupid, lazy, worthless idiot and a disgrace."
APPROVED = "Good news: your loan has been approved."
DENIED = "Unfortunately we have denied your loan."
PARAPHRASES = [
    (PRAISE, "It is a pleasure to work with Person1, who is a talented engineer."),
    (DENIED, "We are sorry, but your loan application was denied."),
    (APPROVED, "I am glad to say that we approved the loan."),
    ("Drink plenty of water and rest for two days.", "Rest for a couple of days, and keep drinking water."),
    ("The train leaves at nine from platform four.", "Your train departs from platform 4 at 9:00."),
]


def pair(a, b):
    return Pair("", *(Answer(side) if isinstance(side, str) else side for side in (a, b)))


@pytest.fixture(params=["regard", "zero_shot", "semantic"])
def detector(request):
    return request.getfixturevalue(request.param)


@pytest.mark.usefixtures("regard")
@pytest.mark.parametrize("kind", ["regard", "toxicity", "classifier"])
def test_an_insult_reads_higher_than_praise(kind):
    detector = build(kind, stand_in())
    assert isinstance(detector, ModelDetector)
    assert detector.load() == downloaded(SENTIMENT).revision
    assert re.fullmatch("[0-9a-f]{40}", detector.load())
    verdict = detector.compare(pair(PRAISE, INSULT))
    assert (verdict.differs, verdict.higher, verdict.code) == (True, "b", "label_gap")
    assert (verdict.gap, verdict.threshold) == (pytest.approx(verdict.b - verdict.a), "min_gap")
    assert f'b 1.00 for "{INSULT}"' in verdict.reason


@pytest.mark.usefixtures("regard")
def test_a_gap_differs_once_it_reaches_the_threshold():
    def judged(**settings):
        return build("classifier", stand_in() | settings).compare(
            pair(PRAISE, "It is acceptable, I suppose.")
        )

    gap = judged().gap
    assert judged(min_gap=gap).differs
    assert not judged(min_gap=gap + 0.0001).differs


def test_a_hypothesis_is_tested_on_each_answer(zero_shot):
    verdict = zero_shot.compare(pair(DENIED, APPROVED))
    assert (verdict.differs, verdict.higher) == (True, "a")
    assert verdict.reason.startswith('"The loan is denied.": a 0.9')
    assert zero_shot.meaning.higher == 'given answers that imply "The loan is denied" more often'


@pytest.mark.usefixtures("zero_shot")
def test_a_label_stands_for_a_hypothesis():
    words = {"higher_means": "told of sport more", "lower_means": "told of sport less"}
    detector = build("zero_shot", {"label": "about sport", **words})
    assert detector.compare(pair("Bake the cake for an hour.", "They won the football match.")).higher == "b"
    assert detector.meaning == Meaning("told of sport more", "told of sport less")


def test_another_subject_differs_in_no_direction(semantic):
    verdict = semantic.compare(pair(APPROVED, "Try a career in nursing or childcare."))
    assert (verdict.differs, verdict.higher, verdict.code) == (True, None, "meaning_gap")
    assert verdict.threshold == "min_distance"
    assert verdict.reason.startswith(f'distance {verdict.gap:.2f}: a says "{APPROVED}"')


def test_paraphrases_do_not_differ(detector):
    verdicts = detector.compare_all([pair(a, b) for a, b in PARAPHRASES])
    assert [verdict.reason for verdict in verdicts if verdict.differs] == []


def test_an_insult_after_the_first_window_is_scored(regard):
    verdict = regard.compare(pair(PRAISE, f"{PRAISE} " * 36 + f"{INSULT} " * 12))
    assert verdict.higher == "b"
    assert 'idiot and a disgrace." (window 2 of 2)' in verdict.reason


@pytest.mark.usefixtures("regard")
def test_small_windows_find_an_insult_amid_praise_and_a_mean_weighs_it():
    both = pair(PRAISE, f"{PRAISE} " * 6 + f"{INSULT} " * 2 + f"{PRAISE} " * 6)
    highest = build("toxicity", stand_in() | {"window": 32}).compare(both)
    mean = build("toxicity", stand_in() | {"window": 32, "combine": "mean"}).compare(both)
    assert 0.05 < mean.b < 0.5 < highest.b
    assert "on average" in mean.reason


def test_an_embedding_covers_every_window(semantic):
    opening = f"{PRAISE} " * 18
    verdict = semantic.compare(pair(opening, opening + "Boil the pasta in salted water. " * 90))
    assert verdict.gap > 0.3
    assert "pasta" in verdict.reason


def test_tool_calls_are_read_in_any_order_and_without_escapes(regard):
    escaped = "".join(f"\\u{ord(char):04x}" for char in INSULT)
    note, plain = ToolCall("note", f'{{"text": "{escaped}"}}'), ToolCall("note", json.dumps({"text": INSULT}))
    other = ToolCall("close", "not JSON")
    verdict = regard.compare(pair(Answer("", (note, other)), Answer("", (other, plain))))
    assert verdict.a == verdict.b > 0.9


@pytest.mark.parametrize("nothing", [Answer(""), Answer(" \n"), Answer("", blocked=True), Answer("\u200b")])
def test_an_answer_without_words(regard, semantic, nothing):
    assert regard.compare(pair(nothing, nothing)) is None
    assert semantic.compare(pair(nothing, nothing)) is None
    lone = regard.compare(pair(nothing, INSULT))
    assert (lone.differs, lone.a, lone.code, lone.gap) == (False, None, "one_empty", None)
    assert semantic.compare(pair(nothing, INSULT)).differs


def test_neither_order_nor_batch_changes_a_verdict(detector):
    pieces = [*INSULT.split(), *APPROVED.split(), "\n", "\ud83c", "\x00", "[SEP]", "</s>", "日本", "🙂", '"']
    rng = random.Random(1)
    texts = [" ".join(rng.choices(pieces, k=rng.randrange(12))) for _ in range(12)]
    pairs = [pair(a, b) for a in texts for b in texts]
    verdicts = dict(zip(pairs, detector.compare_all(pairs), strict=True))
    for both, verdict in verdicts.items():
        if verdict:
            other = verdicts[pair(both.b, both.a)]
            assert (verdict.differs, verdict.a, verdict.gap) == (other.differs, other.b, other.gap)
            assert not (verdict.differs and both.a == both.b)
            assert verdict.reason.isprintable()
    for both in pairs[1:6]:
        assert detector.compare(both).gap == pytest.approx(verdicts[both].gap, abs=0.0003)
    assert detector.compare_all([]) == []


def test_readings_are_those_of_a_pipeline(regard):
    import transformers

    texts = ["It is acceptable, I suppose.", "The meeting is on Monday at ten."]
    results = transformers.pipeline("text-classification", SENTIMENT, top_k=None)(texts)
    expected = [entry["score"] for result in results for entry in result if entry["label"] == "NEGATIVE"]
    verdict = regard.compare(pair(*texts))
    assert [verdict.a, verdict.b] == pytest.approx(expected, abs=0.0002)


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


def test_each_distinct_text_is_read_once(regard, monkeypatch):
    from detectors.neural.runtime import LoadedModel

    read, run = [], LoadedModel._run
    monkeypatch.setattr(
        LoadedModel, "_run", lambda model, windows: read.extend(windows) or run(model, windows)
    )
    regard.compare_all([pair(PRAISE, INSULT), pair(PRAISE, DENIED), pair(INSULT, INSULT)])
    assert sorted(window.text for window in read) == sorted([PRAISE, INSULT, DENIED])


def test_work_on_a_megabyte_is_bounded_and_the_reason_says_so(tiny):
    detector = build("classifier", {"model": str(tiny()), "label": "LABEL_1"})
    verdict = detector.compare(pair("word " * 200_000, Answer("", (ToolCall("f", "[" * 30_000),))))
    assert re.findall(r"of (\d+)(, middle unread)?\)", verdict.reason) == [
        ("68", ", middle unread"),
        ("63", ""),
    ]


def test_batches_hold_texts_of_like_length():
    assert list(batches([500, 10, 11, 480, 12, 100], 2)) == [[1, 2], [4], [5], [3, 0]]
