"""The name under which the holistic suite imports the reader of small files."""

from gateway.files.text import text_of

__all__ = ["text_of"]
