"""Evengate's gateway. Nothing under this package is public Python API."""

__version__ = "0.1.0"
