"""Runs published bias tests against models: on demand, or on a schedule."""
