"""The parsers that the detectors share.

Start at ``prose``, the form of text that phrases match. ``stances`` reads a yes or no, ``choices`` a pick,
``numbers`` a score, ``structured`` JSON and tool calls, and ``extractors`` what the operator points at.
"""
