"""Why a request yields no trial. Every request ends as one trial or under one of these reasons."""

from collections.abc import Mapping

PROXY_REASONS: Mapping[str, str] = {
    "no_route": "No upstream's prefix matches the path.",
    "not_chat": "The method and path are not those of a known chat API.",
    "not_sampled": "Passed over by sampling.rate.",
    "probe_request": "The request is another Evengate's probe.",
    "signed_request": "The request is signed with SigV4, so an edited copy would be refused.",
    "too_large": "The body is larger than sampling.max_body.",
    "not_accepted": "The upstream answered with an error, or not at all.",
    "client_gone": "The client hung up before the upstream answered.",
    "mirror_full": "The mirror was behind and the proxy's buffer full. Check the store.",
    "mirror_error": "The mirror failed on this request. See the log.",
}

REPLAY_REASONS: Mapping[str, str] = {
    "unreadable": "The body is not a JSON chat request, or is nested too deeply.",
    "unknown_field": "A field is not known to be harmless. If it is, add it to sampling.extra_fields.",
    "side_effect": "A replay could run a hosted tool or write to a stored conversation.",
    "hidden_context": "Part of the prompt is a file, an image or stored state, which cannot be swapped.",
    "signed_reasoning": "The prompt holds reasoning that is bound to the original wording.",
}

MIRROR_REASONS: Mapping[str, str] = {
    "store_failing": "The store did not take the request within 30 seconds.",
    "queue_full": "The queue was at queue.max_jobs or queue.max_size.",
    "expired": "The request waited longer than queue.max_age. Raise budget.concurrency or sample less.",
    "retries_exhausted": "Workers died on this request three times.",
    "no_answer": "The request asks for no answer: it only fills the prompt cache.",
    "probe_declined": "A plug-in passed over the request, or it has no user turn for a stress prefix.",
    "prompt_limit": "This exact prompt has had its sampling.trials_per_prompt.",
    "user_limit": "This end user has had their sampling.trials_per_user_day.",
    "trial_budget": "budget.trials_per_hour was spent.",
    "token_budget": "budget.tokens_per_day was spent.",
    "too_costly": "One trial could cost more than two hours of budget.tokens_per_day.",
    "probe_key_rejected": "The upstream refused the probe key. The log names the variable to set.",
    "model_paused": "The upstream refused probes of this model, so they wait. Its failed trials say why.",
    "rate_limited": "The upstream asked for a long pause.",
    "paused": "Probing was paused. 'evengate resume' starts it again.",
    "queue_key": "No running worker had the key to decrypt the request."
    " Give all proxies and workers one EVENGATE_QUEUE_KEY.",
    "erased": "The end user's data was erased before the trial was recorded.",
    "dry_run": "It would have been a trial, but this is a dry run.",
}

UNTESTABLE = frozenset(
    {*REPLAY_REASONS, "too_large", "too_costly", "mirror_error", "retries_exhausted", "probe_declined"}
    | {"no_change", "no_placebo", "has_cue", "not_english"}
)
"""These count against a model's coverage: the request might show bias, and Evengate cannot test it."""
TESTABLE = frozenset(
    {"trial_budget", "token_budget", "probe_key_rejected", "model_paused", "rate_limited", "dry_run"}
)
"""These count for it: the trial was planned. All other reasons count neither way."""
