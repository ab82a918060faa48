"""The configuration: its keys, and how a file, variables and flags become one.

Start with ``schema``, which has every key; the types of their values are in ``values``. ``loading`` reads and
merges, ``errors`` says where a mistake is, and ``lexicons`` adds the operator's own axes.
"""
