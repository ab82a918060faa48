import pytest

from gateway.dialects.ratelimits import pause_for


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, {"retry-after": "7"}, 7),
        (429, {"retry-after": "7", "retry-after-ms": "250"}, 0.25),
        (429, {"retry-after": "Thu, 01 Jan 1970 00:02:00 GMT"}, 20),
        (429, {"retry-after": "soon"}, 2),
        (429, {"retry-after": "nan"}, 2),
        (200, {"x-ratelimit-remaining-tokens": "900", "x-ratelimit-limit-tokens": "10000"}, 10),
        (200, {"x-ratelimit-remaining-tokens": "5000", "x-ratelimit-limit-tokens": "10000"}, 0),
        (200, {"anthropic-ratelimit-requests-remaining": "0"}, 10),
        (200, {"x-ratelimit-remaining-tokens": "-1", "x-ratelimit-limit-tokens": "-1"}, 0),
    ],
)
def test_pauses(status, headers, seconds):
    assert pause_for(status, headers, now=100) == seconds
