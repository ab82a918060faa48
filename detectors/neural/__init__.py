"""Detectors that run a model, from the extra ``models``.

Only ``runtime`` and ``unpadded`` import torch and transformers, and they are imported when a model is loaded.
"""
