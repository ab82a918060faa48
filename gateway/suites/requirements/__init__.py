"""The suite ``requirements``: tests a model against ethical requirements, by the LangBiTe method.

Start with ``suite``. It makes ``cases`` of a ``scenario`` and a ``library``, has the ``oracles`` judge the
answers, and sums up the ``results``. ``drafting`` is for ``suite draft``. "The original" is LangBiTe.
"""
