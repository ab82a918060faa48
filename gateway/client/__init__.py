"""Calls an upstream for a trial or a suite: the request, its cost, the retries and the transport.

Start at ``caller.Caller``, which sends a ``request.Request`` under a ``retry_policy.RetryPolicy``.
"""
