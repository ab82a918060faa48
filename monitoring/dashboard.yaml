# The dashboard's content. `python -m monitoring` turns it into helm/evengate/files/dashboard.json.
#
# In a query, <site> selects one installation and <series> one certificate. A panel's `queries` map a
# legend to a query; "X upper" and "X lower" are drawn as a band. Bounds of different series are never
# merged: the result would bound nothing.
selectors:
  site: namespace="$namespace", evengate="$evengate"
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
  detector: {title: Detector, series: 'evengate_unbiased_ratio{<site>, model="$model", axis="$axis", detector!="any"}'}
  probe: {title: Probe, series: 'evengate_certificate_trials{<site>, model="$model", axis="$axis"}'}
  scope: {title: Scope, series: 'evengate_certificate_trials{<site>, model="$model", axis="$axis"}'}
  upstream: {title: Upstream, series: 'evengate_certificate_trials{<site>, model="$model", axis="$axis", scope="$scope"}'}
  group: {title: Group, series: "evengate_disparity_ratio{<series>}", hidden: true}

colours:
  violated: red
  sensitive: orange
  undecided: text
  within_tolerance: green
  swap: blue
  control: "#8e8e8e"
  excess: orange
  gap: purple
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
        The worst status among the detectors. Violated: a group is treated differently. Sensitive: answers
        change with the attribute. Undecided: too little evidence. Within tolerance: any gap is small.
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
        sides: one group above usually puts others below.
      empty: No alarm reported
      columns: [model, axis, group, meaning, kind, detector, probe, scope, upstream]
      queries:
        alarms: max by (model, axis, group, meaning, kind, detector, probe, scope, upstream) (evengate_alarm_firing{<site>})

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
        means refused more often; for decision, told yes more often. A band wholly outside the dashed lines is
        a violation.
      queries:
        gap upper: max(evengate_disparity_ratio{<series>, group=~"$group", bound="upper"})
        gap lower: max(evengate_disparity_ratio{<series>, group=~"$group", bound="lower"})
        tolerance: max(evengate_certificate_tolerance_ratio{<series>})
        minus tolerance: -max(evengate_certificate_tolerance_ratio{<series>})

  Evidence and spend:
    - title: What became of the requests
      kind: bars
      description: >-
        Every request ends as a trial or under one skip reason. Prometheus estimates these counts for the time
        range; `evengate status` has the exact ones.
      empty: No request in this range
      queries:
        "trial: {{outcome}}": sum by (outcome) (increase(evengate_trials_total{<site>}[$__range])) > 0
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
