"""``evengate serve`` as several processes, so that the monitor cannot stall the request path.

Start at ``supervisor``; ``services`` is what its children run. ``checks`` is ``evengate check``.
"""
