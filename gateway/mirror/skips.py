"""The reason under which a skipped sample is counted."""

_FOLLOW_UP_REASONS = frozenset({"follow_up_budget", "mirror_error", "retries_exhausted"})


def counted_as(reason: str, *, routine: bool) -> str:
    """The routine draw passed over a would-be follow-up. Only a fault or their budget is news about it."""
    return reason if routine or reason in _FOLLOW_UP_REASONS else "not_sampled"
