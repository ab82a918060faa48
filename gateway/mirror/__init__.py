"""Takes a sampled request to a trial in the ledger, off the request path.

``intake`` queues samples, ``worker`` (start there) runs their trials, and ``admission`` applies the limits.
"""
