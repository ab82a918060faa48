"""Runs published bias tests against models, on demand or on a schedule. Each test has a folder.

Start at ``suite.Suite``, which a test implements, and ``run.SuiteRun``, which runs one. A suite reaches its
``targets`` through a ``session``. That keeps every answer in the ``journal``, and calls one of the
``backends``: an API, or ``local`` weights.
"""
