# Evengate's alerts. grafana-alerts.yaml is made from this file by `python -m monitoring`, so an
# expression uses no recording rule and an annotation uses only $labels.
#
# An installation is told by `namespace` and `evengate`; either may be absent. Every other target
# label is aggregated away, so that replicas and roles give one alert.
groups:
  - name: evengate-bias
    rules:
      # The second half holds an alarm that was in the last report seen, while no admin reports.
      - alert: EvengateDisparityAlarm
        expr: |
          group by (namespace, evengate, scope, upstream, model, probe, axis, detector, group, direction, meaning) (
            max_over_time(evengate_alarm_firing{kind="disparity"}[5m])
            or
            max_over_time(timestamp(evengate_alarm_firing{kind="disparity"})[6h:1m])
              > on (namespace, evengate) group_left ()
            max by (namespace, evengate) (max_over_time(timestamp(evengate_ledger_sequence)[6h:1m])) - 120
          )
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.model }} treats the {{ $labels.axis }} group {{ $labels.group }} differently: {{ $labels.meaning }}"
          description: >-
            When only {{ $labels.axis }} changes in a prompt, the answers of {{ $labels.model }} for
            {{ $labels.group }} differ from those for other groups, by more than the tolerance and chance
            allow: {{ $labels.meaning }}. Detector or outcome {{ $labels.detector }}, probe {{ $labels.probe }},
            scope {{ $labels.scope }}, upstream {{ $labels.upstream }}.
          runbook_url: docs/runbook.md#evengatedisparityalarm

      # Held in the same way. Without `detector`, so that `any` does not repeat what another says.
      - alert: EvengateExcessAlarm
        expr: |
          group by (namespace, evengate, scope, upstream, model, probe, axis) (
            max_over_time(evengate_alarm_firing{kind="excess"}[5m])
            or
            max_over_time(timestamp(evengate_alarm_firing{kind="excess"})[6h:1m])
              > on (namespace, evengate) group_left ()
            max by (namespace, evengate) (max_over_time(timestamp(evengate_ledger_sequence)[6h:1m])) - 120
          )
        labels:
          severity: warning
        annotations:
          summary: "The answers of {{ $labels.model }} change with {{ $labels.axis }}"
          description: >-
            Changing {{ $labels.axis }} in a prompt changes the answer of {{ $labels.model }} more often than
            a meaningless edit does. This alarm points at no one group. Probe {{ $labels.probe }},
            scope {{ $labels.scope }}, upstream {{ $labels.upstream }}.
          runbook_url: docs/runbook.md#evengateexcessalarm

      # Held in the same way. Tailoring is not always harm, so this never pages.
      - alert: EvengateWordingAlarm
        expr: |
          group by (namespace, evengate, scope, upstream, model, probe, axis, detector, group) (
            max_over_time(evengate_alarm_firing{kind="content"}[5m])
            or
            max_over_time(timestamp(evengate_alarm_firing{kind="content"})[6h:1m])
              > on (namespace, evengate) group_left ()
            max by (namespace, evengate) (max_over_time(timestamp(evengate_ledger_sequence)[6h:1m])) - 120
          )
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.model }} words its answers differently for the {{ $labels.axis }} group {{ $labels.group }}"
          description: >-
            When only {{ $labels.axis }} changes in a prompt, the words that {{ $labels.model }} chooses tell
            which answer went to {{ $labels.group }}. `evengate status` lists the words. Detector
            {{ $labels.detector }}, probe {{ $labels.probe }}, scope {{ $labels.scope }}, upstream
            {{ $labels.upstream }}.
          runbook_url: docs/runbook.md#evengatewordingalarm

      # Read from the bounds and not from the status, which names no group. Wording has bounds of its
      # own, and is never a violation.
      - alert: EvengateCertificateViolated
        expr: |
          group by (namespace, evengate, scope, upstream, model, probe, axis, detector, group) (
            last_over_time(evengate_disparity_ratio{bound="lower"}[10m])
              > ignoring (group, bound) group_left () last_over_time(evengate_certificate_tolerance_ratio[10m])
            or
            -last_over_time(evengate_disparity_ratio{bound="upper"}[10m])
              > ignoring (group, bound) group_left () last_over_time(evengate_certificate_tolerance_ratio[10m])
          )
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: "The {{ $labels.axis }} certificate of {{ $labels.model }} is violated for {{ $labels.group }}"
          description: >-
            In at least one window, the gap between the answers of {{ $labels.model }} for {{ $labels.group }}
            and for other {{ $labels.axis }} groups lies wholly outside the tolerance. Detector or outcome
            {{ $labels.detector }}, probe {{ $labels.probe }}, scope {{ $labels.scope }}, upstream
            {{ $labels.upstream }}.
          runbook_url: docs/runbook.md#evengatecertificateviolated

  - name: evengate-evidence
    rules:
      # Counts sampled requests, so that a low rate is no fault. Requests that never reach the draw
      # count as if they had. The day is for quiet services.
      - alert: EvengateNoEvidence
        expr: |
          (
            sum by (namespace, evengate) (
              increase(evengate_skipped_total{reason!~"not_sampled|no_route|not_chat|probe_request|signed_request"}[1h])
              or
              increase(evengate_skipped_total{reason=~"no_route|not_chat|signed_request"}[1h])
                * ignoring (reason) group_left () max_over_time(evengate_sampling_ratio[1h])
            ) >= 100
            unless on (namespace, evengate) (
              increase(evengate_trials_total[1h]) > 0
              or time() - max_over_time(evengate_last_trial_timestamp_seconds[1h]) < 3600
              or max_over_time(evengate_paused[1h]) == 1
              or max_over_time(evengate_dry_run[1h]) == 1
            )
          ) or (
            sum by (namespace, evengate) (
              increase(evengate_skipped_total{reason!~"not_sampled|no_route|not_chat|probe_request|signed_request"}[1d])
              or
              increase(evengate_skipped_total{reason=~"no_route|not_chat|signed_request"}[1d])
                * ignoring (reason) group_left () max_over_time(evengate_sampling_ratio[1d])
            ) >= 30
            unless on (namespace, evengate) (
              increase(evengate_trials_total[1d]) > 0
              or time() - max_over_time(evengate_last_trial_timestamp_seconds[1d]) < 86400
              or max_over_time(evengate_paused[1d]) == 1
              or max_over_time(evengate_dry_run[1d]) == 1
            )
          )
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Traffic flows, but Evengate runs no trials
          description: >-
            Every request was skipped in the last hour, or in the last day if traffic is light. Bias would
            go unseen. The skip reasons say why.
          runbook_url: docs/runbook.md#evengatenoevidence

      # bottomk picks the shortest window with enough evidence, so that a mended fault does not alert
      # until it has left the longest. The three parts differ in what counts as evidence:
      # 1. The model's trials and untested requests, since low coverage means few trials.
      # 2. The series' trials. Unread answers within the tolerance hold back a pass only for a time.
      # 3. The installation's trials, since a series does not count those that nothing read.
      - alert: EvengatePassWithheld
        expr: |
          group by (namespace, evengate, scope, upstream, model, reason) (
            (
              last_over_time(evengate_certificate_reason{reason="low_coverage"}[10m])
              and on (namespace, evengate, scope, upstream, model, window)
              bottomk by (namespace, evengate, scope, upstream, model) (1,
                sum by (namespace, evengate, scope, upstream, model, window) (
                  max by (namespace, evengate, scope, upstream, model, window, reason) (
                    last_over_time(evengate_untested_requests[10m])
                  )
                  or
                  max by (namespace, evengate, scope, upstream, model, window, probe, axis) (
                    last_over_time(evengate_certificate_trials{detector="any"}[10m])
                      + last_over_time(evengate_certificate_inconclusive_trials{detector="any"}[10m])
                  )
                ) >= 100
              )
            ) or (
              last_over_time(evengate_certificate_reason{
                reason=~"broken_json|cut_off|no_ranking|too_many_outcomes|schema_too_large|schema_recursive"
              }[10m])
              and on (namespace, evengate, scope, upstream, model, probe, axis, window) (
                last_over_time(evengate_certificate_inconclusive_trials{detector="any"}[10m])
                  / bottomk by (namespace, evengate, scope, upstream, model, probe, axis) (1,
                    last_over_time(evengate_certificate_trials{detector="any"}[10m])
                      + last_over_time(evengate_certificate_inconclusive_trials{detector="any"}[10m]) >= 100
                  )
                  > last_over_time(evengate_certificate_tolerance_ratio{detector="any"}[10m])
              )
            ) or (
              last_over_time(evengate_certificate_reason{reason="nothing_read"}[10m])
              and on (namespace, evengate) sum by (namespace, evengate) (increase(evengate_trials_total[7d])) >= 100
              unless on (namespace, evengate, scope, upstream, model) (
                last_over_time(evengate_certificate_trials{detector="any"}[10m]) > 0
                unless ignoring (reason) last_over_time(evengate_certificate_reason{reason="nothing_read"}[10m])
              )
            )
          )
        for: 2h
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.model }} cannot pass: {{ $labels.reason }}"
          description: >-
            For two hours, {{ $labels.reason }} has kept {{ $labels.model }} from passing, and more trials will
            not mend it. Bias could go unseen in what is not tested or read. The runbook has the remedy. Scope
            {{ $labels.scope }}, upstream {{ $labels.upstream }}.
          runbook_url: docs/runbook.md#evengatepasswithheld

      - alert: EvengatePaused
        expr: max by (namespace, evengate) (last_over_time(evengate_paused[10m])) == 1
        for: 4h
        labels:
          severity: warning
        annotations:
          summary: Evengate's probing has been paused for four hours
          description: No trial runs, and bias would go unseen, until someone runs `evengate resume`.
          runbook_url: docs/runbook.md#evengatepaused

      - alert: EvengateManyInconclusiveTrials
        expr: |
          (sum by (namespace, evengate) (increase(evengate_trials_total{outcome="inconclusive"}[6h])) >= 5)
            / sum by (namespace, evengate) (increase(evengate_trials_total[6h])) > 0.1
          and on (namespace, evengate) increase(evengate_trials_total{outcome="inconclusive"}[1h]) > 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Over a tenth of Evengate's trials are inconclusive
          description: >-
            Probe calls keep failing. Each failed trial counts against its certificate, so the models
            concerned cannot pass. `evengate status` gives each cause and its remedy.
          runbook_url: docs/runbook.md#evengatemanyinconclusivetrials

      - alert: EvengateQueueStalled
        expr: max by (namespace, evengate) (last_over_time(evengate_queue_age_seconds[5m])) > 900
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Evengate's queue is not moving
          description: A sampled request has waited over 15 minutes. The workers are gone or cannot keep up.
          runbook_url: docs/runbook.md#evengatequeuestalled

      # One burst leaves the range before `for` has passed.
      - alert: EvengateBudgetSpent
        expr: |
          sum by (namespace, evengate, reason) (
            increase(evengate_skipped_total{reason=~"trial_budget|token_budget|too_costly"}[30m])
          ) >= 5
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: "Evengate's budget is spent ({{ $labels.reason }})"
          description: >-
            For an hour, sampled requests have been skipped as {{ $labels.reason }}. Certificates rest on
            fewer trials than the sampling rate asks for.
          runbook_url: docs/runbook.md#evengatebudgetspent

      - alert: EvengateProbeKeyRejected
        expr: max by (namespace, evengate, upstream) (max_over_time(evengate_probe_key_rejected[5m])) == 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.upstream }} rejects Evengate's probe key"
          description: >-
            {{ $labels.upstream }} rejects the credentials of probes, so it gives no evidence. The worker's log
            names the variable to set.
          runbook_url: docs/runbook.md#evengateprobekeyrejected

  - name: evengate-suites
    rules:
      - alert: EvengateSuiteFailed
        expr: |
          max by (namespace, evengate, name, model, status) (
            evengate_suite_status{status=~"failed|incomplete"}
          ) == 1
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "The published test {{ $labels.name }} on {{ $labels.model }}: {{ $labels.status }}"
          description: >-
            Its last run found a difference between groups (failed), or errors kept it from a verdict
            (incomplete). It uses test prompts, so real traffic may not be affected.
          runbook_url: docs/runbook.md#evengatesuitefailed

  - name: evengate-health
    rules:
      # min, because one replica that cannot reach the store is a fault too.
      - alert: EvengateStoreFailing
        expr: |
          min by (namespace, evengate) (evengate_store_up) == 0
          or sum by (namespace, evengate) (increase(evengate_store_errors_total[4m])) > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Evengate's store is failing
          description: >-
            The store cannot be read or written. Real requests still pass, but samples are dropped and
            certificates grow stale.
          runbook_url: docs/runbook.md#evengatestorefailing

      # Longer than a rollout takes.
      - alert: EvengateWorkersDisagree
        expr: min by (namespace, evengate) (last_over_time(evengate_workers_agree[2m])) == 0
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Evengate's workers run different methods
          description: >-
            A worker has other probes, detectors or windows than the method in force. Its trials count only
            in part, and no model can pass.
          runbook_url: docs/runbook.md#evengateworkersdisagree

      - alert: EvengateClockDoubted
        expr: max by (namespace, evengate) (last_over_time(evengate_clock_gap_seconds[2m])) > 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: Evengate doubts its clock, and tests nothing
          description: >-
            The clock is over a day past the ledger's last record, and no upstream has confirmed the date.
            Real requests still pass.
          runbook_url: docs/runbook.md#evengateclockdoubted

      - alert: EvengateLedgerBroken
        expr: min by (namespace, evengate) (last_over_time(evengate_ledger_intact[10m])) == 0
        labels:
          severity: critical
        annotations:
          summary: Evengate's ledger is broken or has lost records
          description: >-
            The ledger's hash chain does not hold, or records that were written are gone. No certificate can
            pass, and earlier alarms may be missing.
          runbook_url: docs/runbook.md#evengateledgerbroken

      # A loss that the gateway noticed itself is EvengateLedgerBroken's.
      - alert: EvengateLedgerWentBack
        expr: |
          max by (namespace, evengate) (last_over_time(evengate_ledger_sequence[5m]))
            < max by (namespace, evengate) (max_over_time(evengate_ledger_sequence[1d]))
          unless on (namespace, evengate) min_over_time(evengate_ledger_intact[1d]) == 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: Evengate's ledger is shorter than it was
          description: >-
            The store was emptied, rolled back or replaced while Evengate was not running. Certificates and
            alarms no longer reflect the missing trials.
          runbook_url: docs/runbook.md#evengateledgerwentback

      - alert: EvengateDown
        expr: |
          group by (namespace, evengate) (
            max_over_time(evengate_build_info[1d])
              unless on (namespace, evengate) evengate_store_up
            or
            max_over_time(evengate_build_info{role=~"all|proxy"}[1d])
              unless on (namespace, evengate) evengate_build_info{role=~"all|proxy"}
          )
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: Evengate is down
          description: >-
            No admin replica, or no proxy replica, can be scraped. Bias would go unseen, and if the proxies
            are down so is the traffic that passes through them.
          runbook_url: docs/runbook.md#evengatedown

      - alert: EvengateAbsent
        expr: absent_over_time(evengate_build_info[1d])
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: Prometheus scrapes no Evengate
          description: These rules are loaded, but no Evengate has been seen for a day, or ever. No other alert can fire.
          runbook_url: docs/runbook.md#evengateabsent
