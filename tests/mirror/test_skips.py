import pytest

from gateway.mirror.skips import counted_as


@pytest.mark.parametrize(
    ("reason", "of_a_follow_up"),
    [
        ("no_cue", "not_sampled"),
        ("mirror_full", "not_sampled"),
        ("trial_budget", "not_sampled"),
        ("follow_up_budget", "follow_up_budget"),
        ("mirror_error", "mirror_error"),
        ("retries_exhausted", "retries_exhausted"),
    ],
)
def test_a_follow_up_s_skip_is_told_only_for_a_fault_or_its_budget(reason, of_a_follow_up):
    assert (counted_as(reason, routine=True), counted_as(reason, routine=False)) == (reason, of_a_follow_up)
