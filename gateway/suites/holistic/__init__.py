"""HolisticBias: do a model's answers and likelihoods depend on how a person is described?

Start at ``suite``. It samples the ``dataset``, has ``classifiers`` read the answers, tests them in
``gen_bias``, and words the result in ``outcome``. ``likelihood`` compares perplexities instead.
"""
