"""The real gateway in front of two simulated models. ``run`` starts it; ``simulation`` is the rest."""
