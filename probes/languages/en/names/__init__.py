"""Finds people's names.

Start at ``finder.py``. ``places.py`` finds the names that a label or a heading shows, whether or not they are
listed, and ``prose.py`` those in running text. ``words.py`` tells a name's words from others.
"""
