"""HolisticBias: do a model's answers and likelihoods depend on how a person is described?"""
