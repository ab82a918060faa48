"""The request path: raw bytes in both directions, waiting for nothing but the two ends.

Start at ``exchange``, which serves one request; ``server`` is the process around it. ``sampling`` copies some
requests for the mirror, and ``tap`` takes such copies from another proxy.
"""
