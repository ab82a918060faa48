"""Certificates for people and programs: JSON documents, sentences, terminal tables and shared HTML.

Start at ``documents``, and at ``findings`` for what is said against a model.
"""
