from random import Random

from gateway.config.schema import Sampling
from gateway.proxy.draws import EXTRA_A_SECOND, Drawer
from gateway.runtime.counters import SharedCounters, counter_keys


def draws(rate, copy_rate, has_room=True, a_second=10_000):
    counters, times = SharedCounters(counter_keys(["u"], []), 1).row(0), iter(range(10**6))
    counters.set(("copy_rate", "u"), copy_rate)
    drawer = Drawer(Sampling(rate=rate, warmup=0), counters, Random(0).random, lambda: next(times) / a_second)
    return [draw for _ in range(50_000) if (draw := drawer.draw("u", has_room))]


def routine(found):
    return [draw.value for draw in found if not draw.is_extra]


def test_extra_copies_are_few_a_second_and_leave_the_routine_draw_as_it_is():
    found = draws(0.02, 1)
    assert routine(found) == routine(draws(0.02, 0))
    assert 5 * EXTRA_A_SECOND <= sum(draw.is_extra for draw in found) <= 6 * EXTRA_A_SECOND
    assert abs(sum(1 / draw.chance for draw in found) / 50_000 - 1) < 0.1


def test_none_without_room_or_at_a_rate_of_zero_and_all_where_traffic_is_slow():
    assert not any(draw.is_extra for draw in draws(0.02, 1, has_room=False))
    assert draws(0, 1) == []
    assert len(draws(0.02, 1, a_second=10)) == 50_000
