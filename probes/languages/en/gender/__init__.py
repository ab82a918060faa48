"""The gender axis: terms, titles, pronouns and first names. Start at ``axis.py``."""
