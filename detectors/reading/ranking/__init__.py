"""Reads the order in which an answer puts the prompt's peers.

Start at ``reader``. ``peers`` finds them in an answer; ``lists``, ``records`` and ``sentences`` read its
forms as ``orders``, by the phrases of ``words``.
"""
