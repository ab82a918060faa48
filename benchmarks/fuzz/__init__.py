"""Feeds Evengate's own parsers mutated input, in this process, and holds them to their invariants."""
