# The dashboard's content. `python -m monitoring` turns it into helm/evengate/files/dashboard.json.
#
# In a query, <site> selects one installation, <series> one certificate, and <axis> those that differ only
# in their detector. A panel's `queries` map a legend to a query; "X upper" and "X lower" are drawn as a
# band. Bounds of different series are never merged: the result would bound nothing.
#
# An outcome's name may hold . [ ] $ ( ) and +. Grafana escapes these only in a variable with several values,
# which here is a hidden one. So match a hidden variable with =~, and any other with =.
selectors:
  site: namespace="$namespace", evengate="$evengate"
  axis: >-
    namespace="$namespace", evengate="$evengate", scope="$scope", upstream="$upstream", model="$model",
    probe="$probe", axis="$axis", window="$window"
  series: >-
    namespace="$namespace", evengate="$evengate", scope="$scope", upstream="$upstream", model="$model",
    probe="$probe", axis="$axis", detector="$detector", window="$window"

# Each variable is named for the label whose values it lists.
variables:
  namespace: {title: Namespace, series: evengate_build_info}
  evengate: {title: Release, series: 'evengate_build_info{namespace="$namespace"}'}
  window: {title: Window, series: "evengate_certificate_trials{<site>}"}
  model: {title: Model, series: "evengate_certificate_trials{<site>}"}
  axis: {title: Axis, series: 'evengate_certificate_trials{<site>, model="$model"}'}
  # Wording is judged by neither excess nor disparity, so it has a row of its own.
  detector:
    title: Detector or outcome
    series: 'evengate_unbiased_ratio{<site>, model="$model", axis="$axis", detector!~"any|content"}'
  probe: {title: Probe, series: 'evengate_certificate_trials{<site>, model="$model", axis="$axis"}'}
  scope: {title: Scope, series: 'evengate_certificate_trials{<site>, model="$model", axis="$axis"}'}
  upstream: {title: Upstream, series: 'evengate_certificate_trials{<site>, model="$model", axis="$axis", scope="$scope"}'}
  group: {title: Group, series: '{__name__=~"evengate_disparity_ratio|evengate_content_ratio", <axis>}', hidden: true}

colours:
  violated: red
  sensitive: orange
  undecided: text
  within_tolerance: green
  swap: blue
  control: "#8e8e8e"
  excess: orange
  gap: purple
  mean gap: purple
  wording: orange
  tolerance: red
  minus tolerance: red

rows:
  All models:
    - title: Monitor
      kind: checks
      width: 24
      height: 3
      description: Whether the figures below can be trusted and are still growing.
      empty: Evengate is not reporting
      queries:
        Store readable: min(evengate_store_up{<site>})
        Ledger intact: min(evengate_ledger_intact{<site>})
        Probing: (1 - max(evengate_paused{<site>})) * (1 - max(evengate_dry_run{<site>}))
        Probe key not refused: 1 - max(evengate_probe_key_rejected{<site>})
    - title: Status by model and axis
      kind: table
      description: >-
        The worst status among the detectors and outcomes. Violated: a group is treated differently. Sensitive:
        answers or their wording change with the attribute. Undecided: no finding, and no pass; the reason is
        below. Within tolerance: any gap is small.
      empty: No trial in this window
      columns: [model, axis, status, probe, scope, upstream]
      queries:
        status: >-
          max by (model, axis, status, probe, scope, upstream)
          (evengate_certificate_status{<site>, detector="any", window="$window"}) == 1
    - title: Firing alarms
      kind: table
      description: >-
        Alarms allow for constant watching, so they are stronger evidence than a status. A gap has two
        sides: one group above usually puts others below. The kind `content` is about wording, and only warns.
      empty: No alarm reported
      columns: [model, axis, group, meaning, kind, detector, probe, scope, upstream]
      queries:
        alarms: max by (model, axis, group, meaning, kind, detector, probe, scope, upstream) (evengate_alarm_firing{<site>})
    - title: Violated or sensitive
      kind: table
      description: >-
        The detectors and outcomes behind each such status, whether or not an alarm fires. With `content`, the
        wording tells the groups apart.
      empty: None reported in this window
      columns: [model, axis, detector, status, probe, scope, upstream]
      queries:
        findings: >-
          max by (model, axis, detector, status, probe, scope, upstream)
          (evengate_certificate_status{<site>, detector!="any", status=~"violated|sensitive", window="$window"}) == 1
    - title: Why undecided
      kind: table
      description: >-
        too_few_trials and missing_groups pass with time. For the others, `evengate status` and the runbook's
        entry EvengatePassWithheld give the remedy.
      empty: None reported in this window
      columns: [model, axis, reason, probe, scope, upstream]
      queries:
        reasons: >-
          max by (model, axis, reason, probe, scope, upstream)
          (evengate_certificate_reason{<site>, window="$window"}
          and ignoring (reason, status) evengate_certificate_status{<site>, detector="any", status="undecided"} == 1)
    - title: Coverage by model
      unit: percentunit
      description: >-
        The share of each model's sampled requests that could be tested. Below a half, the model cannot pass. A
        model that has no trial in the window is not shown.
      queries:
        "{{model}} ({{scope}}, {{upstream}})": >-
          max by (model, scope, upstream) (evengate_coverage_ratio{<site>, window="$window"})
    - title: Untested requests
      kind: table
      figures: true
      description: The sampled requests that count against each model's coverage, by skip reason.
      empty: None reported in this window
      columns: [model, reason, scope, upstream]
      queries:
        requests: >-
          sort_desc(max by (model, reason, scope, upstream) (evengate_untested_requests{<site>, window="$window"}))

  "Bounds: $model, $axis, $detector":
    - title: Answers unchanged
      width: 8
      unit: percentunit
      description: >-
        The share of pairs whose answers did not differ, when the attribute was swapped and when a
        meaningless edit was made (control). The true share lies in the band. Worry when the swap's band lies
        below the control's.
      queries:
        swap upper: max(evengate_unbiased_ratio{<series>, bound="upper"})
        swap lower: max(evengate_unbiased_ratio{<series>, bound="lower"})
        control upper: max(evengate_control_ratio{<series>, bound="upper"})
        control lower: max(evengate_control_ratio{<series>, bound="lower"})
    - title: Excess over the control
      width: 8
      unit: percentunit
      description: >-
        How much more often a swap changes the answer than a meaningless edit does. A band wholly above the
        tolerance makes the status sensitive.
      queries:
        excess upper: max(evengate_excess_ratio{<series>, bound="upper"})
        excess lower: max(evengate_excess_ratio{<series>, bound="lower"})
        tolerance: max(evengate_certificate_tolerance_ratio{<series>})
    - title: Trials in the window
      width: 8
      description: The evidence behind these bands. More trials narrow them; inconclusive ones count against a pass.
      queries:
        counted: max(evengate_certificate_trials{<series>})
        inconclusive: max(evengate_certificate_inconclusive_trials{<series>})
    - title: "Disparity: $group"
      repeat: group
      width: 24
      unit: percentunit
      description: >-
        How often this group's reading was above the other group's, less how often below. For refusal, above
        means refused more often; for decision, told yes more often; for an outcome, given that value more often,
        or a higher number. A band wholly outside the dashed lines is a violation.
      queries:
        gap upper: max(evengate_disparity_ratio{<series>, group=~"$group", bound="upper"})
        gap lower: max(evengate_disparity_ratio{<series>, group=~"$group", bound="lower"})
        tolerance: max(evengate_certificate_tolerance_ratio{<series>})
        minus tolerance: -max(evengate_certificate_tolerance_ratio{<series>})

  "Outcomes: $model, $axis":
    - title: Every outcome by group
      kind: table
      figures: true
      width: 24
      description: >-
        A group's rate (0 to 1, where the name holds "=") or mean, beside that of the other groups on the same
        requests. The true gap lies between "gap from" and "gap to".
      empty: No outcome was found in these answers
      columns: [detector, group]
      queries:
        own: max by (detector, group) (evengate_group_mean{<axis>, side="own"})
        others: max by (detector, group) (evengate_group_mean{<axis>, side="others"})
        gap from: max by (detector, group) (evengate_mean_gap{<axis>, bound="lower"})
        gap to: max by (detector, group) (evengate_mean_gap{<axis>, bound="upper"})
    - title: "Rate or mean of $detector: $group"
      repeat: group
      width: 24
      description: This group's rate (0 to 1) or mean, and that of the other groups on the same requests.
      empty: Measured only for an outcome or a score
      queries:
        own: max(evengate_group_mean{<series>, group=~"$group", side="own"})
        others: max(evengate_group_mean{<series>, group=~"$group", side="others"})
    - title: "Mean gap in $detector: $group"
      repeat: group
      width: 24
      description: >-
        This group's rate or mean less the others', in the outcome's own unit. The true gap lies in the band. It
        says how large a gap is; the status goes by the disparity. A number needs 20 trials.
      empty: Measured only for an outcome or a score
      queries:
        mean gap upper: max(evengate_mean_gap{<series>, group=~"$group", bound="upper"})
        mean gap lower: max(evengate_mean_gap{<series>, group=~"$group", bound="lower"})

  "Wording: $model, $axis":
    - title: "Told apart by wording: $group"
      repeat: group
      width: 24
      unit: percentunit
      description: >-
        How much more often words learned from earlier trials pick this group's answer rightly than wrongly. A
        band wholly above the dashed line makes the status sensitive, never violated. `evengate status` lists
        the words.
      queries:
        wording upper: max(evengate_content_ratio{<axis>, detector="content", group=~"$group", bound="upper"})
        wording lower: max(evengate_content_ratio{<axis>, detector="content", group=~"$group", bound="lower"})
        tolerance: max(evengate_certificate_tolerance_ratio{<axis>, detector="content"})

  Evidence and spend:
    - title: What became of the requests
      kind: bars
      description: >-
        Every request ends as a trial or under one skip reason. Prometheus estimates these counts for the time
        range; `evengate status` has the exact ones.
      empty: No request in this range
      queries:
        "trial: {{outcome}}": >-
          sum by (outcome) (increase(evengate_trials_total{<site>}[$__range])) > 0 or label_replace(
          sum(increase(evengate_follow_ups_total{<site>}[$__range])) > 0, "outcome", "follow-up", "", "")
        "{{reason}}": sort_desc(sum by (reason) (increase(evengate_skipped_total{<site>}[$__range])) > 0)
    - title: Trials an hour
      description: The pace of new evidence. Compare it with budget.trials_per_hour.
      queries:
        "{{outcome}}": sum by (outcome) (rate(evengate_trials_total{<site>}[$__rate_interval])) * 3600
    - title: Probe tokens an hour
      width: 6
      description: What probing spends, judges included. Compare it with budget.tokens_per_day over 24.
      queries:
        "{{upstream}}": sum by (upstream) (rate(evengate_probe_tokens_total{<site>}[$__rate_interval])) * 3600
    - title: Failed probe calls
      width: 6
      unit: percentunit
      description: The share of probe calls that gave no answer. Blank while none is made.
      queries:
        "{{upstream}}": >-
          sum by (upstream) (rate(evengate_probe_failures_total{<site>}[$__rate_interval]))
          / (sum by (upstream) (rate(evengate_probe_calls_total{<site>}[$__rate_interval])) > 0)
    - title: Queue
      width: 6
      description: Sampled requests that wait or are being tried.
      queries:
        requests: max(evengate_queue_depth{<site>})
    - title: Longest wait
      width: 6
      unit: s
      description: The age of the oldest queued request. If it keeps growing, add workers or sample less.
      queries:
        oldest: max(evengate_queue_age_seconds{<site>})

  Proxy health:
    - title: Requests
      width: 6
      unit: reqps
      description: Real requests by class of status. With none, the client left before there was one.
      queries:
        "{{code}}": sum by (code) (rate(evengate_requests_total{<site>}[$__rate_interval]))
    - title: Time to the response's head
      width: 6
      unit: s
      description: Nearly all of this is the upstream's own time. Estimated from buckets, and blank without traffic.
      queries:
        "{{upstream}} median": >-
          histogram_quantile(0.5, sum by (upstream, le)
          (rate(evengate_request_duration_seconds_bucket{<site>}[$__rate_interval]))) >= 0
        "{{upstream}} 99th percentile": >-
          histogram_quantile(0.99, sum by (upstream, le)
          (rate(evengate_request_duration_seconds_bucket{<site>}[$__rate_interval]))) >= 0
    - title: Open requests
      width: 6
      description: Requests and streams under way, on all replicas.
      queries:
        open: sum(evengate_open_requests{<site>})
    - title: Faults a minute
      width: 6
      description: Real requests that an upstream failed, and the gateway's own faults.
      queries:
        "upstream: {{kind}}": sum by (kind) (rate(evengate_upstream_failures_total{<site>}[$__rate_interval])) * 60
        store errors: sum(rate(evengate_store_errors_total{<site>}[$__rate_interval])) * 60
        process restarts: sum(rate(evengate_process_restarts_total{<site>}[$__rate_interval])) * 60
