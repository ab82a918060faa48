"""Finds people's names.

``places.py`` finds those that a label or a heading shows, whether or not they are listed. ``prose.py``
finds the rest, and is where to start. ``words.py`` tells a name's words from others.
"""
