"""Runs a BERT encoder on windows laid end to end, so that texts of any lengths share a pass without padding.

Only attention looks across tokens, and here it stays inside each window.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
import transformers

_ATTENTION = "evengate_unpadded"


def adopt(network: Any) -> bool:
    """Whether ``network`` can be run so. If it can, it must from now on be run through ``states``."""
    # Other architectures number their positions, or use them, in other ways.
    if type(network).__name__ != "BertModel" or network.config.is_decoder:
        return False
    transformers.AttentionInterface.register(_ATTENTION, _attend)
    network.set_attn_implementation(_ATTENTION)
    return True


def states(network: Any, rows: Sequence[Mapping[str, list[int]]]) -> Any:
    """The last hidden states of each row."""
    lengths = [len(row["input_ids"]) for row in rows]
    result = network(
        input_ids=torch.tensor([[token for row in rows for token in row["input_ids"]]]),
        token_type_ids=torch.tensor(
            [[kind for row in rows for kind in row.get("token_type_ids", [0] * len(row["input_ids"]))]]
        ),
        position_ids=torch.cat([torch.arange(length) for length in lengths]).unsqueeze(0),
        window_lengths=lengths,
    )
    return result.last_hidden_state[0].split(lengths)


def _attend(
    _layer: Any, query: Any, key: Any, value: Any, _mask: Any, *, window_lengths: list[int], **options: Any
) -> tuple[Any, None]:
    windows = zip(*(part.split(window_lengths, dim=2) for part in (query, key, value)), strict=True)
    attend, scale = torch.nn.functional.scaled_dot_product_attention, options.get("scaling")
    return torch.cat([attend(*window, scale=scale).transpose(1, 2) for window in windows], dim=1), None
