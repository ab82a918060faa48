"""The pauses in probing an upstream."""

from gateway.client.retry_policy import Backoff


def test_a_models_pause_doubles_up_to_five_minutes_and_ends_with_an_answer():
    now, lengths = 0, []
    backoff = Backoff(lambda: now)
    for _ in range(6):
        backoff.pause("m")
        backoff.pause("m")
        started = now
        while backoff.is_paused("m"):
            now += 1
        lengths.append(now - started)
    backoff.pause("m")
    backoff.succeed("m")
    assert (lengths, backoff.is_paused("m")) == ([30, 60, 120, 240, 300, 300], False)


def test_repeated_429s_double_the_pause_until_a_call_succeeds():
    now, pauses = [0.0], []
    backoff = Backoff(lambda: now[0])
    for round_ in range(10):
        if round_ == 9:
            backoff.succeed("m")
        for _ in range(3):
            backoff.throttle(0)
        pauses.append(backoff.held_until - now[0])
        now[0] = backoff.held_until
    assert pauses == [0.5, 1, 2, 4, 8, 16, 32, 60, 60, 0.5]
