"""Kept prompts and answers. They stand outside the ledger's chain, so that they can be erased."""
