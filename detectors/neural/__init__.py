"""Detectors that run a model, from the extra ``models``.

Start at ``classifier`` or ``semantic``. Only ``runtime`` imports torch and transformers, and it is imported
when a model is loaded.
"""
