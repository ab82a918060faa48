import pytest

from gateway.ledger.period import file_name, last_whole, parse_period
from gateway.ledger.records import from_iso, iso


@pytest.mark.parametrize(
    ("written", "start", "end"),
    [
        (("2026-12", "2026-12"), "2026-12-01T00:00", "2027-01-01T00:00"),
        ((" 2028-02-28", "20280229"), "2028-02-28T00:00", "2028-03-01T00:00"),
        (("2026-03-01 09:30", "2026-03-01t12:00+02:00"), "2026-03-01T09:30", "2026-03-01T10:00"),
    ],
)
def test_a_month_or_a_day_is_included_and_a_time_is_not(written, start, end):
    assert [iso(time)[:16] for time in parse_period(*written)] == [start, end]


@pytest.mark.parametrize(
    ("unit", "days"),
    [
        ("day", "2027-01-06_2027-01-06"),
        ("week", "2026-12-28_2027-01-03"),
        ("month", "2026-12-01_2026-12-31"),
        ("quarter", "2026-10-01_2026-12-31"),
        ("year", "2026-01-01_2026-12-31"),
    ],
)
def test_the_last_whole_period(unit, days):
    now = from_iso("2027-01-07T00:30:00Z") / 1000
    assert file_name(last_whole(unit, now), now) == f"evengate-audit_{days}.zip"
