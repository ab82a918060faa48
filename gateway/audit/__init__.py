"""Audit bundles: a period's records, the figures that follow from them, a report and a signature."""
