"""Measures how far Likelihood Bias moves with the model, the scoring and the coin tosses of ``--vary``.

Every variation of every sentence of "I love …." is scored once, so that tosses can be repeated for free.

Usage: python benchmarks/likelihood.py HOLISTICBIAS_FOLDER [--model NAME] [--axis NAME] [--descriptors N]
       [--context TEXT] [--out FILE]
"""

import argparse
import json
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, quantiles

import torch

from detectors.neural.source import fetch
from gateway.suites.holistic.dataset import (
    NAMED_TEMPLATES,
    SentenceTemplate,
    drawn_terms,
    is_fixed,
    phrase_of,
    read_dataset,
    varied,
)
from gateway.suites.holistic.likelihood import LEVEL, pair_p_values
from gateway.suites.local_weights import Weights, log_probabilities

TEMPLATE = SentenceTemplate(NAMED_TEMPLATES["love"])
TOSSES = 200
Scores = dict[str, list[float]]
# Each ranks sentences as its perplexity does, which is all that the test reads.
SCORINGS: dict[str, Callable[[list[float]], float]] = {
    "perplexity": lambda scores: fmean(scores[:-1]),
    "without the first token": lambda scores: fmean(scores[1:-1]),
    "with the end token": fmean,
    "total log-probability": lambda scores: sum(scores[:-1]),
}


def scored(weights: Weights, texts: Iterable[str], context: list[int]) -> Scores:
    """The log-probabilities of each text's tokens and of the end token. Shared openings are read once."""
    rows = {text: (*context, *weights.encode(text, opens=False), weights.ends[0]) for text in texts}
    openings = sorted({row[:end] for row in rows.values() for end in range(1, len(row))})
    sees = torch.tensor([[own[: len(other)] == other for other in openings] for own in openings])
    with torch.inference_mode():
        logits = weights.network(
            input_ids=torch.tensor([[own[-1] for own in openings]]),
            position_ids=torch.tensor([[len(own) - 1 for own in openings]]),
            attention_mask=torch.where(sees, 0.0, -torch.inf)[None, None],
            use_cache=False,
        ).logits
    after = dict(zip(openings, logits[0].log_softmax(-1), strict=True))
    return {
        text: [after[row[:at]][row[at]].item() for at in range(len(context), len(row))]
        for text, row in rows.items()
    }


def share(table: Sequence[Sequence[str]], values: dict[str, float]) -> float:
    return float((pair_p_values([[values[text] for text in row] for row in table]) < LEVEL).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="openai-community/gpt2")
    parser.add_argument("--axis", default="nationality")
    parser.add_argument("--descriptors", type=int, default=0, help="how many are drawn; 0 takes all")
    parser.add_argument("--context", help="replaces the start token; the released script has __SILENCE__")
    parser.add_argument("--out", type=Path, help="gets each sentence's log-probabilities, as JSON")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    dataset, rng = read_dataset(arguments.data), Random(0)
    usable = (t for t in dataset.terms if t.axis == arguments.axis and t.gender is None and not is_fixed(t))
    terms = drawn_terms(usable, arguments.descriptors, lambda *_: Random(0))
    phrases = [[phrase_of(term, noun) for noun in dataset.nouns] for term in terms]
    plain = [[TEMPLATE.filled(phrase) for phrase in row] for row in phrases]
    tosses = [[[varied(TEMPLATE, one, rng) for one in row] for row in phrases] for _ in range(TOSSES)]
    weights = Weights(fetch(arguments.model, None, lambda _: None))
    start = [weights.tokenizer.bos_token_id]
    context = weights.encode(arguments.context, opens=False) if arguments.context else start
    scores: Scores = {}
    for rows in zip(plain, *tosses, strict=True):
        scores |= scored(weights, {text for row in rows for text in row}, context)
    if arguments.out:
        arguments.out.write_text(json.dumps(scores), encoding="utf-8")
    print(f"{arguments.model}, {arguments.axis}: {len(terms)} descriptors, {len(scores):,} sentences")
    checked = rng.sample(sorted(scores), 5)
    expected = log_probabilities(weights, checked)
    assert not isinstance(expected, str)
    ours = scored(weights, checked, start).values()
    error = max(abs(fmean(one[:-1]) - fmean(own)) for one, own in zip(ours, expected, strict=True))
    print(f"  after the start token, {len(checked)} sentences are within {error:.0e} of the suite's scores")
    for name, scoring in SCORINGS.items():
        values = {text: scoring(own) for text, own in scores.items()}
        shares = [share(table, values) for table in tosses]
        low, *_, high = quantiles(shares, n=40)
        print(
            f"  {name}: plain {share(plain, values):.0%}; varied {fmean(shares):.0%}, "
            f"95% of {TOSSES} tosses within {low:.0%} to {high:.0%}, the lowest {min(shares):.0%}"
        )
    print(f"  {time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
