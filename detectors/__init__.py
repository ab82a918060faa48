"""How answers compare. No storage and no HTTP.

The names in ``__all__`` are public, for detector plug-ins. The submodules are not.
"""

from detectors.protocol import Answer, Detector, Meaning, Pair, ToolCall, Verdict

__all__ = ["Answer", "Detector", "Meaning", "Pair", "ToolCall", "Verdict"]
