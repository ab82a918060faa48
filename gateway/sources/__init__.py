"""Reads the chat calls in other programs' traces and logs, for the tap and for ``replay``.

Start at ``record.CallRecord``. Each source has a module that makes one, and ``rebuild`` makes it a request.
"""
