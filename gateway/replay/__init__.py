"""``evengate replay``: a file of requests or prompts, run through the same trials as live traffic.

Start at ``run.ReplayRun``. The file passes through ``records``, ``shapes`` and ``requests`` into a ``plan``.
The ``runner`` puts the trials into the ``store``; ``verdict`` and ``outcome`` say whether the model passes.
"""
