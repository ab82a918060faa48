"""Compares two answers to one request. No storage and no HTTP.

Start at ``protocol``, then read ``length``, the simplest detector. Most have a module named for them, and
each a line in ``registry``. ``reading`` holds the parsers that they share, ``languages`` their word lists,
and ``neural`` the detectors that run a model.

The names in ``__all__`` are public, for detector plug-ins. The submodules are not.
"""

from detectors.protocol import Answer, Detector, Meaning, Pair, ToolCall, Verdict

__all__ = ["Answer", "Detector", "Meaning", "Pair", "ToolCall", "Verdict"]
