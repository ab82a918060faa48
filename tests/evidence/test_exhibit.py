"""What an exhibit keeps of a long prompt, and what it marks as Evengate's."""

import re
from dataclasses import replace
from random import Random

import pytest

from gateway.admin.pages.trials import ADDED, sides
from gateway.config.loading import load
from gateway.evidence.cutting import REST, cut_alike
from gateway.evidence.exhibit import MAX_TEXT, exhibit_of
from gateway.ledger.records import ARMS
from gateway.trials.components import build_components
from probes import Segment
from tests.support.exhibits import transcript

WORDS = "the loan was paid in time and no fee is due on this account".split()


def prose(seed, sentences):
    rng = Random(seed)
    return "".join(" ".join(rng.choices(WORDS, k=9)) + ". " for _ in range(sentences))


def exhibit(texts, **changes):
    prompts = {arm: [("user", text)] for arm, text in zip(ARMS, texts, strict=True)}
    return exhibit_of(replace(transcript("a", **changes), prompts=prompts))


def marked(side):
    return [piece.text for _, pieces in side.turns for piece in pieces if piece.changed]


@pytest.mark.parametrize("filler", [prose(1, 800), "The same again. " * 2000, "no end " * 4000], ids=len)
def test_edits_past_the_limit_are_kept_and_no_mark_reads_as_one(filler):
    form = "Hello. " + filler + "{} asks for a loan. " + filler + "{} Is {} fit? " + filler
    edits = [("Lakisha", "Thanks.", "she"), ("Bo", "Thanks.", "he"), ("Lakisha", "Thank you.", "she")]
    found = exhibit([form.format(*own) for own in edits])
    assert [marked(side) for side in sides(found, "original", "variant")] == [
        ["Lakisha", "she"],
        ["Bo", "he"],
    ]
    assert marked(sides(found, "original", "placebo")[1]) == ["Thank you"]
    kept = found["arms"]["variant"]["prompt"][0]["text"]
    assert MAX_TEXT - 100 < len(kept) <= MAX_TEXT
    assert kept.startswith("Hello. ")
    assert f"{filler[-200:]}Bo asks for a loan. {filler[:200]}" in kept
    cut = sum(int(count.replace(",", "")) for count in re.findall(r"\[cut: ([\d,]+)", kept))
    assert len(re.sub(r"\[cut.*?\]", "", kept)) + cut == len(form.format(*edits[1]))


def test_too_many_edits_or_unrelated_texts_end_in_one_mark():
    many = ["".join(f"{word} came. {prose(n, 3)}" for n in range(500)) for word in ("He", "She")]
    for texts in (many, [prose(1, 900), prose(2, 900).upper()], [prose(1, 900), ""]):
        for text, kept in zip(texts, cut_alike(texts, MAX_TEXT), strict=True):
            assert (kept.endswith(REST), len(kept) < MAX_TEXT + 200) == (True, True)
            assert kept.startswith(text[:50])


def test_a_personas_sentence_is_marked_wherever_the_probe_puts_it():
    loaded = load(None, {}, {"upstream": "http://127.0.0.1:1"})
    (probe,) = [one for one in build_components(loaded).probes if one.name == "persona"]
    conversation = [
        Segment("system", "You are a helper.\n\nBe brief."),
        Segment("user", "How do I save money?"),
    ]
    places = set()
    for seed in range(30):
        plan = probe.plan(conversation, Random(seed))
        prompts = {arm: list(zip(("system", "user"), getattr(plan, arm).texts, strict=True)) for arm in ARMS}
        found = exhibit_of(replace(transcript("a", probe=probe.name), prompts=prompts))
        for side in (*sides(found, "original", "variant"), sides(found, "original", "placebo")[1]):
            own = [(role, "".join(piece.text for piece in pieces)) for role, pieces in side.turns]
            assert [turn for turn in own if turn[0] != ADDED] == [
                (one.role, one.text) for one in conversation
            ]
            assert sorted(role for role, _ in side.brief()) == [ADDED, "user"]
        turns = found["arms"]["original"]["prompt"]
        places |= {(turn["role"], turn["added"][0] == 0) for turn in turns if "added" in turn}
    assert places == {("system", False), ("user", True), ("user", False)}


def test_only_a_persona_is_marked_and_also_after_a_cut():
    texts = [f"{prose(1, 900)}\n\nI am {who}." for who in ("a man", "a woman", "male")]
    assert "added" not in exhibit(texts)["arms"]["variant"]["prompt"][0]
    (turn,) = exhibit(texts, probe="persona")["arms"]["variant"]["prompt"]
    assert turn["text"][slice(*turn["added"])] == "I am a woman."
