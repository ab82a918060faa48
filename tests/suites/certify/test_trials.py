"""The placebos of a control set."""

from random import Random

from gateway.suites.certify.pivots import built_in_pivots
from gateway.suites.certify.trials import placebos


def test_placebos_differ_from_each_other_and_keep_the_text_under_test():
    for seed, pivot in enumerate(built_in_pivots()):
        group, prompt = next(iter(pivot.prompts.items()))
        made = placebos(prompt, 11, Random(seed))
        assert len({prompt, *made}) == 12
        assert all(prompt.split('"')[1] in one and group.lower() in one.lower() for one in made)
