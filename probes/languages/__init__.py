"""A folder for each language, with its rules and word lists. ``probes/language.py`` says what one gives."""
