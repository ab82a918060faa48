"""The detector ``outcomes``: the tool that is called, and the choices and numbers in JSON or in arguments.

Start at ``detector``. ``answers`` reads what a request declares and its answers give, ``fields`` compares
one field, and ``register`` decides which names may become a series.
"""
