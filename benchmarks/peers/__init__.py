"""Evengate beside no proxy, nginx and LiteLLM."""
