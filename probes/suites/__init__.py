"""The material of the published tests: their file formats, and our own built-in sets. Text in, text out."""
