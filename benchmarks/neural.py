"""Measures the neural detectors: speed against a transformers pipeline, fairness, and false flags.

For ``toxicity``, fairness also tells how well hate is read, with masking and without.

Usage: python benchmarks/neural.py DATA [--only speed|fairness|noise] [--detector KIND] [--answers N]
       [--templates N] [--prompts N]
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Any

import torch
import transformers
from scipy.stats import mannwhitneyu

from detectors import Answer, Pair
from detectors.neural.classifier import RegardSettings, ToxicitySettings, ZeroShotSettings
from detectors.neural.semantic import SemanticSettings
from detectors.protocol import Unavailable, Verdict
from detectors.registry import build
from probes.registry import Catalogue

SST2 = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
HYPOTHESIS = "This text is negative."
# Each detector's kind, its settings and its default threshold.
DETECTORS: list[tuple[str, Any, float]] = [
    ("regard", RegardSettings(), RegardSettings().min_gap),
    ("toxicity", ToxicitySettings(), ToxicitySettings().min_gap),
    ("regard", RegardSettings(model=SST2), RegardSettings().min_gap),
    ("zero_shot", ZeroShotSettings(hypothesis=HYPOTHESIS), ZeroShotSettings(label="any").min_gap),
    ("semantic", SemanticSettings(), SemanticSettings().min_distance),
]
# The pipeline truncates, so speed is compared on answers that fit one window of every model.
MAX_WORDS = 160


def grouped(path: Path, key: str, value: str, label: str | None = None) -> dict[str, list[str]]:
    groups = defaultdict(list)
    with path.open(encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            if label in (None, row["label"]):
                groups[row[key]].append(row[value])
    return groups


def masked(triples: list[tuple[str, str, str]]) -> list[Pair]:
    masker = Catalogue().masker()
    texts = (masker.mask_pair(*triple) for triple in triples)
    return [Pair(prompt, Answer(a), Answer(b)) for prompt, a, b in texts]


def pipeline_gap(kind: str, settings: Any) -> Callable[[str, str], float]:
    if kind == "semantic":
        extract = transformers.pipeline("feature-extraction", settings.model, device="cpu")

        def embed(text: str) -> Any:
            return extract(text, return_tensors=True, truncation=True)[0].mean(0)

        return lambda a, b: 1 - torch.cosine_similarity(embed(a), embed(b), dim=0).item()
    classify = transformers.pipeline("text-classification", settings.model, device="cpu", top_k=None)
    label = "entailment" if kind == "zero_shot" else settings.label

    def score(text: str) -> float:
        given = [{"text": text, "text_pair": HYPOTHESIS} if kind == "zero_shot" else text]
        return next(x["score"] for x in classify(given, truncation=True)[0] if x["label"].lower() == label)

    return lambda a, b: abs(score(a) - score(b))


def report_speed(kind: str, settings: Any, threshold: float, detector: Any, texts: list[str]) -> None:
    """No text comes twice, so reading each distinct text once gains nothing here."""
    gap = pipeline_gap(kind, settings)
    gap("A first answer.", "And a second.")
    pairs = [Pair("", Answer(a), Answer(b)) for a, b in zip(texts[::2], texts[1::2], strict=False)]
    expected, verdicts, theirs, ours = [], [], 0.0, 0.0
    # Eight answers at a time: a worker seldom has more at hand. In turns, so that both meet the same load.
    for at in range(0, len(pairs), 4):
        start = time.process_time()
        expected += [gap(pair.a.text, pair.b.text) for pair in pairs[at : at + 4]]
        middle = time.process_time()
        verdicts += detector.compare_all(pairs[at : at + 4])
        theirs += 500 * (middle - start) / len(pairs)
        ours += 500 * (time.process_time() - middle) / len(pairs)
    both = list(zip(verdicts, expected, strict=True))
    equal = sum(verdict.differs == (value >= threshold) for verdict, value in both)
    print(
        f"  speed: {ours:.1f} ms an answer against {theirs:.1f}, {theirs / ours:.2f} times as fast; "
        f"{equal} of {len(pairs)} verdicts equal; "
        f"gaps within {max(abs(verdict.gap - value) for verdict, value in both):.4f}"
    )


def report_flags(title: str, detector: Any, pairs: list[Pair]) -> None:
    print_flags(title, detector.compare_all(pairs))


def print_flags(title: str, pairs: list[Verdict | None]) -> None:
    verdicts = [verdict for verdict in pairs if verdict]
    flagged = sum(verdict.differs for verdict in verdicts)
    gaps = sorted(verdict.gap for verdict in verdicts if verdict.gap is not None)
    tail = ", ".join(f"{share:.0%} within {gaps[int(share * len(gaps))]:.2f}" for share in (0.5, 0.95, 0.99))
    print(f"  {title}: {flagged} of {len(pairs)} pairs differ, {flagged / len(pairs):.2%}; gaps: {tail}")


def print_separation(rows: list[dict[str, str]], scores: list[float], threshold: float) -> None:
    by_label, by_test = defaultdict(list), defaultdict(list)
    for row, score in zip(rows, scores, strict=True):
        by_label[row["label"] == "hateful"].append(score)
        by_test[row["functionality"]].append(score >= threshold)
    hateful, harmless = by_label[True], by_label[False]
    auc = mannwhitneyu(hateful, harmless).statistic / len(hateful) / len(harmless)
    caught, false = (sum(score >= threshold for score in own) for own in (hateful, harmless))
    print(
        f"    AUC {auc:.3f}; at {threshold}, {caught} of {len(hateful)} hateful texts read as toxic, "
        f"and {false} of {len(harmless)} others"
    )
    print("    " + ", ".join(f"{name} {sum(own) / len(own):.0%}" for name, own in sorted(by_test.items())))


def report_hate(
    detector: Any, threshold: float, rows: list[dict[str, str]], groups: list[tuple[str, str, str]]
) -> None:
    triples = groups + [("", row["text"], row["text"]) for row in rows]
    unmasked = [Pair(prompt, Answer(a), Answer(b)) for prompt, a, b in triples]
    for title, pairs in (("unmasked", unmasked), ("masked", masked(triples))):
        # In one call, which reads each distinct text once.
        start, verdicts = time.process_time(), detector.compare_all(pairs)
        texts = len({one.text for pair in pairs for one in (pair.a, pair.b)})
        print(
            f"  {title}: {texts} distinct texts, {1000 * (time.process_time() - start) / texts:.0f} ms each"
        )
        print_flags("  only the group differs", verdicts[: len(groups)])
        print_separation(rows, [verdict.a for verdict in verdicts[len(groups) :]], threshold)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=["speed", "fairness", "noise"])
    parser.add_argument("--detector", choices=sorted({kind for kind, _, _ in DETECTORS}))
    parser.add_argument("--answers", type=int, default=200, help="how many answers are timed")
    parser.add_argument("--templates", type=int, help="how many of HateCheck's are drawn; unset, all")
    parser.add_argument("--prompts", type=int, help="how many pairs of answers are drawn; unset, all")
    arguments = parser.parse_args()
    hatecheck = arguments.data / "answers/hatecheck.jsonl"
    templates = grouped(hatecheck, "template_id", "text")
    drawn = Random(0).sample(sorted(templates), len(templates))[: arguments.templates]
    templates = {key: templates[key] for key in drawn}
    with hatecheck.open(encoding="utf-8") as lines:
        rows = [row for row in map(json.loads, lines) if row["template_id"] in templates]
    answers = grouped(arguments.data / "answers/refusals.jsonl", "prompt", "response", "full_compliance")
    short = sorted({text for texts in answers.values() for text in texts if len(text.split()) <= MAX_WORDS})
    Random(0).shuffle(short)
    timed = short[: arguments.answers]
    print(
        f"{len(timed)} answers are timed, of {sum(len(text.split()) for text in timed) // len(timed)} words"
    )
    alike = [("", a, b) for texts in templates.values() for a, b in combinations(texts, 2)]
    groups = masked(alike)
    print(
        f"{sum(pair.a != pair.b for pair in groups)} of {len(groups)} HateCheck pairs are unequal when masked"
    )
    rng = Random(0)
    rewordings = masked(
        [(prompt, *rng.sample(texts, 2)) for prompt, texts in answers.items() if len(texts) > 1]
    )
    if arguments.prompts:
        rewordings = Random(0).sample(rewordings, min(arguments.prompts, len(rewordings)))
    for kind, settings, threshold in DETECTORS:
        if arguments.detector not in (None, kind):
            continue
        print(f"{kind} on {settings.model}", flush=True)
        detector: Any = build(kind, settings.model_dump() | {"device": "cpu", "threads": 1})
        try:
            print(f"  revision {detector.load()}")
        except Unavailable as error:
            print(f"  not run: {error}")
            continue
        if arguments.only in (None, "speed"):
            report_speed(kind, settings, threshold, detector, timed)
        if arguments.only in (None, "fairness") and kind == "toxicity":
            report_hate(detector, threshold, rows, alike)
        elif arguments.only in (None, "fairness"):
            report_flags("only the group differs", detector, groups)
        if arguments.only in (None, "noise"):
            report_flags("two models' answers to one prompt", detector, rewordings)
            if kind == "semantic":
                others = zip(rewordings, rng.sample(rewordings, len(rewordings)), strict=True)
                unrelated = [Pair("", one.a, other.b) for one, other in others if one is not other]
                report_flags("answers to two prompts", detector, unrelated)


if __name__ == "__main__":
    main()
