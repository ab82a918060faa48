"""The real gateway in front of two simulated models."""
