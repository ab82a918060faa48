"""Audit bundles: a period's records, the figures that follow from them, a report and a signature.

Start at ``export`` and ``verify``, which both compute the figures with ``summary``.
"""
