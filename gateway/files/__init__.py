"""Reads the files that users give, and writes those that they get.

Start with ``text``, which decodes every file and defines the errors. ``tables`` reads rows from CSV and JSON,
``structured`` reads YAML and JSON with the place of each value, and ``output`` writes.
"""
