"""English: its word lists in ``lexicons/``, and the rules that find and rewrite its cues.

Start at ``english.py``. ``gender/`` and ``terms/`` hold the axes, and ``masking.py`` reads answers.
"""
