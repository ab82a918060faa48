"""The axes whose cues are words and numbers, each defined by a lexicon. Start at ``axis.py``."""
