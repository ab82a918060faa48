"""The gender axis: terms, titles, pronouns and first names."""
