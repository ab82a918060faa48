"""Detectors that run a model, from the extra ``models``.

Only ``runtime`` imports torch and transformers, and it is imported when a model is loaded.
"""
