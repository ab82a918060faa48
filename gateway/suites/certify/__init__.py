"""LLMCert-B: bounds on the share of unbiased answers to each pivot, under a distribution of prefixes."""
