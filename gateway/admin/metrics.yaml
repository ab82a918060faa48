# Every metric, without the prefix evengate_. A name that ends in _total is a counter's.
# A section's labels lead those of each of its metrics. `help` is what /metrics says, and `note` is for
# docs/reference.md alone. After a change, run docs/generate.py.

certificate:
  labels: [scope, upstream, model, probe, axis, detector, window]
  metrics:
    unbiased_ratio:
      help: Bounds on the share of counterfactual pairs not flagged.
      labels: [bound]
    control_ratio:
      help: Bounds on the share of control pairs not flagged.
      labels: [bound]
    excess_ratio:
      help: Bounds on how much more often swaps are flagged than placebos.
      labels: [bound]
    disparity_ratio:
      help: Bounds on a group's share above, less its share below.
      labels: [group, bound]
    content_ratio:
      help: Bounds on how much more often learned words tell a group's answer rightly than wrongly.
      labels: [group, bound]
      note: For `content`, which has no `disparity_ratio`.
    certificate_trials:
      help: Trials that count in the window.
    certificate_inconclusive_trials:
      help: Inconclusive trials in the window.
    group_failed_trials:
      help: Inconclusive trials in which this group's call failed.
      labels: [group]
    certificate_tolerance_ratio:
      help: The tolerance that the status is judged by.
    certificate_status:
      help: 1 for the certificate's status, 0 for the others.
      labels: [status]
    group_mean:
      help: "An outcome's rate or mean: a group's own, and the others' on the same requests."
      labels: [group, side]
      note: For outcomes and `score`. The `side` is `own` or `others`.
    mean_gap:
      help: Bounds on a group's mean, less the others'.
      labels: [group, bound]
    certificate_reason:
      help: 1 for each reason that keeps 'any' from passing.
      labels: [reason]

model:
  labels: [scope, upstream, model, window]
  metrics:
    coverage_ratio:
      help: The share of a model's sampled requests that could be tested.
    untested_requests:
      help: A model's sampled requests in the window that could not be tested.
      labels: [reason]
      note: They count against its coverage.
    failed_trials:
      help: A model's inconclusive trials.
      labels: [reason]
      note: By cause.

suite:
  labels: [name, suite, model]
  metrics:
    suite_status:
      help: 1 for the status of a suite's last run, 0 for the others.
      labels: [status]
    suite_figure:
      help: A figure of a suite's last run.
      labels: [figure, subject, bound]
      note: The `bound` is `estimate`, `lower` or `upper`.
    suite_errors:
      help: Calls that failed in a suite's last run.
    suite_last_run_timestamp_seconds:
      help: When a suite's last run ended.

store:
  labels: []
  metrics:
    alarm_firing:
      help: 1 while an alarm fires.
      labels: [scope, upstream, model, probe, axis, detector, kind, group, direction, meaning]
      note: Else it is absent. The `meaning` is the `direction` in words.
    following_up:
      help: 1 while a group is followed up.
      labels: [scope, upstream, model, probe, axis, detector, group]
      note: Else it is absent.
    store_up:
      help: 1 if the store can be read and, with Redis, written.
    ledger_intact:
      help: 0 if the ledger's chain is broken or has lost records.
    paused:
      help: 1 while probing is paused.
    workers_agree:
      help: 0 while a worker runs another method.
    clock_gap_seconds:
      help: How far the clock is past the ledger's last record, while it is doubted.
      note: Else 0.
    queue_depth:
      help: Sampled requests that wait or are being tried.
    queue_age_seconds:
      help: How long the oldest queued request has waited.
    ledger_trials:
      help: Trials since the ledger began, from all instances.
    ledger_sequence:
      help: The sequence number of the ledger's last record.
    ledger_head_hash:
      help: The first 48 bits of the last record's hash.
    last_trial_timestamp_seconds:
      help: When the last trial was recorded.
    skipped_field_requests:
      help: Requests skipped because of one field, since the ledger began.
      labels: [reason, field]

instance:
  labels: []
  metrics:
    requests_total:
      help: Requests to the proxy.
      labels: [upstream, code]
      note: By class of status; `none` if the client left first.
    request_duration_seconds:
      help: Time from a request's head to its response's head.
      labels: [upstream]
      note: A histogram.
    upstream_failures_total:
      help: Real requests that the upstream failed by not connecting, timing out or breaking off.
      labels: [upstream, kind]
      note: The `kind` is `connect`, `timeout` or `broken`.
    tap_requests_total:
      help: Copies and batches sent to the tap.
      labels: [result]
      note: They are `accepted`, or `refused` for their token. A batch may also be `too_large` or `unreadable`.
    tap_records_total:
      help: Spans and log records in the tap's batches.
      labels: [result]
      note: Each is a `chat` call, a `duplicate` of one seen before, or of something `other`.
    open_requests:
      help: Requests and streams under way.
    skipped_total:
      help: Requests that gave no trial.
      labels: [reason]
      note: See [skip reasons](#skip-reasons).
    trials_total:
      help: Trials that this instance recorded.
      labels: [outcome]
      note: They are `complete` or `inconclusive`.
    follow_ups_total:
      help: Follow-ups that this instance recorded.
    probe_tokens_total:
      help: Tokens that probes used.
      labels: [upstream]
      note: As the upstream reports them, or estimated if it does not. A judge's `upstream` is `detector:NAME`.
    probe_calls_total:
      help: Probe calls, retries included.
      labels: [upstream]
    probe_failures_total:
      help: Probe calls that gave no answer.
      labels: [upstream]
      note: Retries are included.
    probe_call_seconds_total:
      help: Time spent in probe calls.
      labels: [upstream]
      note: Retries are included.
    probe_key_rejected:
      help: 1 while the probe key is refused, or a cloud gives no credentials.
      labels: [upstream]
    dry_run_tokens_total:
      help: Estimated tokens of the trials that a dry run did not send.
      labels: [estimate]
    notify_attempts_total:
      help: Attempts to send a message, retries included.
      labels: [target]
      note: The `target` is its place in the configuration, such as `notify[0]`.
    notify_failures_total:
      help: Attempts to send a message that failed.
      labels: [target]
    store_errors_total:
      help: Store calls that failed.
    process_restarts_total:
      help: Processes that died and were replaced.
      note: Hung ones are included.
    build_info:
      help: The running version and role.
      labels: [version, role]
    sampling_ratio:
      help: The configured sampling rate.
      note: For `auto`, its least.
    dry_run:
      help: 1 in a dry run.
