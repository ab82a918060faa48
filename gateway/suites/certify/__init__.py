"""LLMCert-B: bounds on the share of unbiased answers to each pivot, under a distribution of prefixes.

Start at ``suite``. It reads ``pivots`` and ``prefixes``, runs ``trials``, turns them into ``certificates``,
and words these in ``outcome``.
"""
