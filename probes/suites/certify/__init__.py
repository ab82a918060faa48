"""The prompts of LLMCert-B: sets that differ only in a group, and their placebos."""
