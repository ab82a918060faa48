"""Kept prompts and answers. They stand outside the ledger's chain, so that they can be erased.

Start at ``exhibit`` for what is kept, and at ``store`` for how.
"""
