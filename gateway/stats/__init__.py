"""Bounds, alarms and the fold from records to certificates. No I/O and no clock."""
