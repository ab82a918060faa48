"""The release gate: a file of requests or prompts, run through the same trials as live traffic."""
