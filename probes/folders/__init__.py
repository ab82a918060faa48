"""The probes for a language that is a folder of data. No rule here belongs to one language."""
