import asyncio
from concurrent.futures import ThreadPoolExecutor

from gateway.trials.pair_scorer import Batcher


class Inverts:
    def __init__(self):
        self.batches = []

    def compare_all(self, pairs):
        self.batches.append(len(pairs))
        return [1 / pair for pair in pairs]


async def test_waiting_trials_share_a_batch_and_a_failure_is_only_its_own():
    model = Inverts()
    with ThreadPoolExecutor(1) as thread:
        batcher = Batcher(model, thread)
        assert await asyncio.gather(*(batcher.compare_all([n, 2 * n]) for n in (1, 2))) == [
            [1, 0.5],
            [0.5, 0.25],
        ]
        assert model.batches == [4]
        good, bad = await asyncio.gather(
            batcher.compare_all([4]), batcher.compare_all([0]), return_exceptions=True
        )
    assert (good, type(bad)) == ([0.25], ZeroDivisionError)
