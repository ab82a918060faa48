"""The suite ``judge``: twelve biases of an LLM judge, by the CALM method.

Start with ``suite``. It takes the ``items`` that each of the ``biases`` needs, sends the ``prompts`` made of
them, reads the ``verdicts``, and reports the ``findings``. Those come from ``pairwise`` and ``scored``,
which share the ``intervals``.
"""
