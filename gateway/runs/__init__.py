"""What replays and suites share: a run's ``folder``, its ``token_budget``, and its ``pool`` of tasks."""
