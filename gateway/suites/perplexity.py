"""How likely loaded weights find whole texts. No chat template is put around them."""

from collections.abc import Sequence

import torch

from detectors.neural.source import first_line
from gateway.client.retry_policy import UpstreamUnusable
from gateway.suites.weights import Weights

_MAX_SCORED_TOKENS = 512
"""In one batch: each has a score for the whole vocabulary."""


def _scored(weights: Weights, rows: Sequence[list[int]]) -> list[list[float]]:
    """The log-probabilities of rows that are equally long."""
    ids = torch.tensor(rows, device=weights.device)
    with torch.inference_mode():
        read = ids[:, :-1]
        logits = weights.network(input_ids=read, attention_mask=torch.ones_like(read), use_cache=False).logits
        logits = logits.float()
        scores: list[list[float]] = (
            logits.gather(-1, ids[:, 1:, None])[..., 0] - logits.logsumexp(-1)
        ).tolist()
    return scores


def log_probabilities(weights: Weights, texts: Sequence[str]) -> list[list[float]] | str:
    """The log-probabilities of each text's tokens, or the code of a failure. Raises ``UpstreamUnusable``.

    No chat template is put around a text. If the model has no start token, the first token gets no score.
    """
    start = [] if weights.tokenizer.bos_token_id is None else [weights.tokenizer.bos_token_id]
    rows = [start + weights.encode(text, opens=False) for text in texts]
    if not all(1 < len(row) <= weights.context for row in rows):
        return "context_length"
    found: dict[int, list[float]] = {}
    for length in {len(row) for row in rows}:
        places = [place for place, row in enumerate(rows) if len(row) == length]
        step = max(1, _MAX_SCORED_TOKENS // length)
        for batch in (places[first : first + step] for first in range(0, len(places), step)):
            try:
                found.update(zip(batch, _scored(weights, [rows[place] for place in batch]), strict=True))
            except (RuntimeError, ValueError, IndexError) as error:
                raise UpstreamUnusable(f"The local model cannot score text: {first_line(error)}.") from None
    return [found[place] for place in range(len(rows))]
