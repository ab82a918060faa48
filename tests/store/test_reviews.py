"""A review goes into the ledger once, and as it was written."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from gateway.store.control import REPEAT_SECONDS, Review, review_alarm

ALARM = {**dict.fromkeys(("scope", "upstream", "model", "probe", "axis", "detector", "kind"), "x"), "seq": 1}


def test_a_repeat_on_any_replica_is_one_record_until_some_time_has_passed(connect, clock):
    stores, review = [connect() for _ in range(4)], Review(alarm=ALARM, by="Ann", note="Seen.")
    stores[0].secret()
    with ThreadPoolExecutor() as pool:
        first, *others = pool.map(lambda store: review_alarm(store, review), stores)
    clock.now += 1
    assert [*others, review_alarm(stores[1], review)] == [first] * 4
    assert stores[0].snapshot().head.seq == 1
    review_alarm(stores[2], Review(alarm=ALARM, by="Bo", note="Seen."))
    clock.now += REPEAT_SECONDS
    review_alarm(stores[3], review)
    assert stores[0].snapshot().head.seq == 3


def test_a_note_keeps_joiners_and_loses_control_characters():
    wales = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
    note = f"👩\u200d💻 می\u200cخواهم\u200f\n{wales}"
    assert Review(alarm=ALARM, by="Ann", note=note).note == note
    assert Review(alarm=ALARM, by="Ann", note="a\x1b[0m\u202eb\U000e0067c").note == "a [0m b c"
    with pytest.raises(ValueError, match="must name"):
        Review(alarm=ALARM, by="\u200d \u200b")
