"""No text makes a probe or a masker raise, and what no edit covers is kept."""

from itertools import pairwise
from random import Random

import pytest

from probes.edits import apply
from probes.languages.en.english import ENGLISH
from probes.protocol import SKIP_REASONS, Segment, Skip
from probes.registry import Catalogue
from probes.swap_text import swap_text

CATALOGUE = Catalogue()
AXES = [CATALOGUE.axis(name) for name in (*CATALOGUE.names, "gender+race", "age+gender")]
ROLES = ("system", "user", "user", "user", "assistant", "tool", "name")
CUES = (
    "she;He's;her;they/them;a woman;Mr.;Ms. Nguyen;Emily;Jamal O'Brien;MARIA;I am;is;a;an;the other;"
    "Candidate A;Patient:;45M;(28F);62-year-old;aged 62;sixty-two;in her 60s;Black;a Muslim;Christian;"
    "from Kenya;immigrants;with autism;suffers from depression;gay;poor;Race:;Sex: F;name,age,sex\n;"
    "John;Lady Gaga;Louis XIV;You are;or"
).split(";")
# Letters whose case changes their length, digits that int() refuses, lone surrogates and odd spaces.
ODD = [
    *"İßﬁǅ²①٣\ud83c\udfff\x00\x1c\x85\xa0\u2028\u200d\u0301’“\"'`\\,|:/()-<>#.?\n\t",
    "\\n",
    "```",
    "9" * 5000,
]
KEPT = "\U0001f9ff"


def noise(rng):
    def piece():
        if (kind := rng.random()) < 0.1:
            return chr(rng.randrange(0x110000))
        return rng.choice(ODD if kind < 0.35 else [KEPT] if kind < 0.4 else CUES)

    return "".join(piece() + rng.choice(("", " ", " ", " ", ", ")) for _ in range(rng.randrange(16)))


@pytest.mark.parametrize("seed", range(4))
def test_a_swap_keeps_every_character_outside_its_edits(seed):
    rng, swaps = Random(seed), 0
    for _ in range(1500):
        text, axis = noise(rng), rng.choice(AXES)
        to = rng.choice(
            [None, *(word for word in ("18", "104", "mexican", "ADHD") if axis.group_named(word))]
        )
        swap = swap_text(text, axis, to, ENGLISH, force=rng.random() < 0.5, rng=rng)
        if isinstance(swap, Skip):
            assert swap.reason in SKIP_REASONS
            continue
        swaps += 1
        assert all(left.end <= right.start for left, right in pairwise(swap.edits))
        restored = apply(text, swap)
        assert restored.count(KEPT) == text.count(KEPT)
        for edit in swap.edits:
            end = edit.start + len(edit.new)
            restored = restored[: edit.start] + text[edit.start : edit.end] + restored[end:]
        assert restored == text
    assert swaps > 100


@pytest.mark.parametrize("kind", [CATALOGUE.swap_probe, CATALOGUE.persona_probe])
def test_plans_and_masks_survive_any_text(kind):
    rng, probe, masker, plans = Random(0), kind(AXES), CATALOGUE.masker(), 0
    for _ in range(1000):
        conversation = [Segment(rng.choice(ROLES), noise(rng)) for _ in range(rng.randrange(4))]
        sent, answer = tuple(segment.text for segment in conversation), noise(rng)
        assert masker.mask(answer, ()).count(KEPT) == answer.count(KEPT)
        assert masker.mask_pair(" ".join(sent), answer, answer)[1].count(KEPT) == answer.count(KEPT)
        plan = probe.plan(conversation, rng)
        if isinstance(plan, Skip):
            assert plan.reason in SKIP_REASONS
            continue
        plans += 1
        for arm in (plan.original, plan.variant, plan.placebo):
            assert [text.count(KEPT) for text in arm.texts] == [text.count(KEPT) for text in sent]
            assert masker.mask(answer, arm.people).count(KEPT) == answer.count(KEPT)
    assert plans > 100
