"""Off the request path: from a sampled request to a trial in the ledger."""
