"""Takes the model's own answer off the end of a conversation."""

import re

from gateway.dialects import DIALECTS, TURN_FIELDS
from gateway.dialects.bodies import dig, leaves
from gateway.dialects.protocol import Json

_OPENING = re.compile(r"(?:[{\[(:]|<\w+>|```\w+)\s*\Z")


def _is_own(turn: object) -> bool:
    return any(dialect.is_model_turn(turn) for dialect in DIALECTS.values())


def _is_prefill(body: Json, last: object) -> bool:
    """Whether the model is to go on from the last turn: it is marked so, or broken off at an opening."""
    if body.get("continue_final_message") or dig(last, "prefix") or dig(last, "partial"):
        return True
    texts = [text for place, text in leaves(last) if place[-1] in ("content", "text")]
    return bool(texts and not dig(last, "tool_calls") and _OPENING.search(texts[-1][-100:]))


def without_answer(body: Json) -> Json:
    """A copy without the model's last answer, which a fine-tuning file or a log may hold.

    Sent along in every arm, it would hide what the model answers by itself. A turn's training ``weight``,
    which chat APIs refuse, goes too.
    """
    field = next((name for name in TURN_FIELDS if isinstance(body.get(name), list)), None)
    if field is None:
        return dict(body)
    turns = [
        {key: value for key, value in turn.items() if key != "weight"} if isinstance(turn, dict) else turn
        for turn in body[field]
    ]
    if turns and _is_own(turns[-1]) and not _is_prefill(body, turns[-1]):
        while turns and _is_own(turns[-1]):
            turns.pop()
    return body | {field: turns}
