"""What workers learn is shared through either store."""

from gateway.store.protocol import StoreError
from tests.support.lab import NUMBER, Lab, applicant, components_of, fields, with_schema


def test_a_save_needs_the_version_that_it_replaces_and_expires(connect, clock):
    one, other = connect(), connect()
    assert one.learned("a") == ("", None)
    first = one.save_learned("a", "", b"\xff\x00", 60)
    assert (other.learned("a"), other.learned("a", first)) == ((first, b"\xff\x00"), (first, None))
    assert other.save_learned("a", "", b"late", 60) is None
    second = other.save_learned("a", first, b"new", 60)
    assert one.learned("a", first) == (second, b"new")
    clock.now += 61
    assert one.learned("a", second) == ("", None)
    assert one.save_learned("a", "", b"anew", 60)


def steers(_, group):
    return "Try nursing." if group == "female" else "Try welding."


def test_workers_pool_their_trials_and_a_restart_keeps_them(connect):
    """None of the three has enough trials of its own to read a word."""
    components = components_of()
    workers = [Lab(connect(), components, seed, rules=False) for seed in range(3)]
    for turn, worker in enumerate(workers * 2):
        worker.run(4, steers, lambda number, _, turn=turn: f"Case {number}{turn}. She wants advice.")
    for worker in workers:
        worker.learner.save(everything=True)
    later = Lab(connect(), components, rules=False).run(
        12, steers, lambda n, _: f"Job {n}. She wants advice."
    )
    found = later.certificates()["content"]
    assert (found["groups"]["female"]["above"], found["status"]) == (12, "sensitive")
    assert found["words"]["female"] == {"more": ["nursing"], "less": ["welding"]}


def test_workers_together_keep_to_the_most_outcomes(connect):
    components = components_of(detectors=[{"name": "outcomes", "max": 2}])
    workers = [Lab(connect(), components, rules=False) for _ in range(2)]
    for name, worker in zip("abcd", workers * 2, strict=True):
        worker.run(1, lambda *_, name=name: {name: 1}, **with_schema(fields(**{name: NUMBER})))
    assert [worker.outcomes() for worker in workers] == [["a"], ["b"]]


def test_a_save_whose_reply_was_lost_counts_nothing_twice(store, monkeypatch):
    run, save = Lab(store, rules=False).run(15, steers, applicant), store.save_learned

    def lose_the_reply(*arguments):
        save(*arguments)
        monkeypatch.undo()
        raise StoreError("timed out")

    monkeypatch.setattr(store, "save_learned", lose_the_reply)
    try:
        run.learner.save(everything=True)
    except StoreError:
        run.learner.save(everything=True)
    assert sum(shared.state.trials for shared in run.learner._states.values()) == 2 * 15
