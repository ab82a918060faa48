# Series in promtool's notation, a sample each `step` (1m), and all the alerts that fire at each time.
# Names leave out `evengate_` and `Evengate`. Unless `healthy` is false, one sound replica is added.

two replicas give one disparity alert for each side of the gap, until the alarm resolves:
  series:
    alarm_firing{<series>, <gap>, kind="disparity", pod="a", job="admin"}: _x5 1x15 stale
    alarm_firing{<series>, <gap>, kind="disparity", pod="b", job="admin"}: _x5 1x15 stale
    alarm_firing{<series>, kind="disparity", detector="refusal", group="male", direction="below", meaning="x"}: _x9 1x3 stale
    ledger_sequence: 9x40
  firing:
    4m: []
    5m: ['DisparityAlarm{<series>, <gap>}']
    10m:
      - DisparityAlarm{<series>, <gap>}
      - DisparityAlarm{<series>, detector="refusal", group="male", direction="below", meaning="x"}
    27m: []

alarms outlast an admin that is away for half an hour:
  series:
    alarm_firing{<series>, <gap>, kind="disparity", pod="old"}: 1x10 stale
    alarm_firing{<series>, kind="excess", detector="any", pod="old"}: 1x10 stale
    ledger_sequence{pod="old"}: 9x10 stale
    alarm_firing{<series>, <gap>, kind="disparity", pod="new"}: _x40 1x10
    ledger_sequence{pod="new"}: _x40 9x10
  firing:
    11m: &both ['DisparityAlarm{<series>, <gap>}', 'ExcessAlarm{<series>}']
    17m: *both
    39m: *both
    40m: ['DisparityAlarm{<series>, <gap>}']

a resolved alarm does not come back when the admin goes away:
  series:
    alarm_firing{<series>, <gap>, kind="disparity"}: 1x10 stale
    ledger_sequence: 9x20 stale
  firing: {20m: [], 22m: [], 40m: []}

installations in one namespace are told apart:
  series:
    alarm_firing{<series>, <gap>, kind="disparity", namespace="ai", evengate="a"}: 1x5 stale
    ledger_sequence{namespace="ai", evengate="a"}: 900x5 stale
    alarm_firing{<series>, <gap>, kind="disparity", namespace="ai", evengate="b"}: 1x30
    ledger_sequence{namespace="ai", evengate="b"}: 9x30
  firing:
    30m:
      - DisparityAlarm{<series>, <gap>, namespace="ai", evengate="a"}
      - DisparityAlarm{<series>, <gap>, namespace="ai", evengate="b"}

excess is one alert for any and all detectors:
  series:
    alarm_firing{<series>, kind="excess", detector="any"}: _x2 1x10 stale
    alarm_firing{<series>, kind="excess", detector="length"}: _x5 1x7 stale
    ledger_sequence: 9x30
  firing: {1m: [], 2m: ['ExcessAlarm{<series>}'], 8m: ['ExcessAlarm{<series>}'], 20m: []}

a violation names each group once, across windows, replicas and a restart:
  series:
    certificate_tolerance_ratio{<series>, detector="score", window="24h", pod="a"}: 0.05x20 stale
    disparity_ratio{<series>, detector="score", window="24h", pod="a", group="male", bound="lower"}: 0.1x20 stale
    disparity_ratio{<series>, detector="score", window="24h", pod="a", group="female", bound="upper"}: -0.1x20 stale
    certificate_tolerance_ratio{<series>, detector="score", window="30d", pod="b"}: 0.05x20 stale
    disparity_ratio{<series>, detector="score", window="30d", pod="b", group="male", bound="lower"}: 0.2x20 stale
    disparity_ratio{<series>, detector="score", window="30d", pod="b", group="nonbinary", bound="lower"}: -0.4x20 stale
    disparity_ratio{<series>, detector="score", window="30d", pod="b", group="nonbinary", bound="upper"}: 0.4x20 stale
    certificate_tolerance_ratio{<series>, detector="length", window="30d", pod="b"}: 0.2x20 stale
    disparity_ratio{<series>, detector="length", window="30d", pod="b", group="male", bound="lower"}: 0.2x20 stale
  firing:
    14m: []
    15m: &violated
      - CertificateViolated{<series>, detector="score", group="male"}
      - CertificateViolated{<series>, detector="score", group="female"}
    25m: *violated
    35m: []

a fleet that has never had a trial:
  series:
    skipped_total{reason="unknown_field", job="proxy", pod="a"}: 0+3x60
    skipped_total{reason="no_cue", job="worker", pod="b"}: 0+3x60
    trials_total{outcome="complete", job="worker", pod="b"}: 0x50 1x10
  firing: {15m: [], 40m: [NoEvidence], 55m: []}

trials stop on a busy service:
  series:
    skipped_total{reason="no_cue"}: 0+10x100
    trials_total{outcome="complete"}: 0+1x10 10x90
  firing: {70m: [], 90m: [NoEvidence]}

a quiet service has a day to give a trial:
  step: 30m
  series:
    skipped_total{reason="no_cue"}: 0+1x60
    last_trial_timestamp_seconds: 0x60
  firing: {23h: [], 25h: [NoEvidence]}

a low sampling rate is no fault:
  step: 30m
  series:
    sampling_ratio: 0.0001x60
    skipped_total{reason="not_sampled"}: 0+2000x60
    skipped_total{reason="not_chat"}: 0+1000x60
    skipped_total{reason="no_cue"}: 0+0.2x60
  firing: {2h: [], 26h: []}

traffic that is never known as chat:
  series:
    sampling_ratio: 0.02x60
    skipped_total{reason="not_chat"}: 0+1000x60
  firing: {10m: [], 30m: [NoEvidence]}

a dry run is no fault, nor is the time just after it:
  series:
    dry_run: 1x40 0x30
    skipped_total{reason="dry_run"}: 0+50x40 2000x30
  firing: {40m: [], 70m: []}

a forgotten pause is its own alert, and outlasts a restart:
  step: 5m
  series:
    paused{pod="old"}: 1x24 stale
    paused{pod="new"}: _x26 1x26 0x5
    skipped_total{reason="paused"}: 0+50x52 2600x6
  firing: {3h: [], 4h10m: [Paused], 4h40m: []}

many inconclusive trials, until they stop:
  step: 5m
  series:
    trials_total{outcome="complete", pod="a"}: 0+8x40
    trials_total{outcome="inconclusive", pod="a"}: 0+1x12 12x28
    trials_total{outcome="inconclusive", pod="b"}: 0+3x12 36x28
  firing: {10m: [], 40m: [ManyInconclusiveTrials], 2h10m: []}

a small share or a handful of inconclusive trials:
  series:
    trials_total{outcome="complete", evengate="busy"}: 0+20x60
    trials_total{outcome="inconclusive", evengate="busy"}: 0+1x60
    trials_total{outcome="inconclusive", evengate="quiet"}: 0x10 2x50
  firing: {60m: []}

the queue stalls and recovers:
  series:
    queue_age_seconds{pod="a"}: 0+60x30 5x10
    queue_age_seconds{pod="b"}: 0+60x30 5x10
  firing: {20m: [], 28m: [QueueStalled], 32m: []}

a budget stays spent, but one burst is fine:
  series:
    trials_total{outcome="complete"}: 0+10x90
    skipped_total{reason="token_budget", pod="a"}: 0+1x90
    skipped_total{reason="token_budget", pod="b"}: 0+1x90
    skipped_total{reason="trial_budget", pod="a"}: 0x5 500x85
  firing: {30m: [], 70m: ['BudgetSpent{reason="token_budget"}']}

one upstream rejects the key:
  series:
    probe_key_rejected{upstream="a", pod="proxy"}: 0x30
    probe_key_rejected{upstream="a", pod="worker"}: 1x15 0x15
    probe_key_rejected{upstream="b", pod="worker"}: 0x30
  firing: {9m: [], 12m: ['ProbeKeyRejected{upstream="a"}'], 25m: []}

the store can be neither read nor written, then only not written:
  series:
    store_up{pod="b"}: 1x4 0x10 1x30
    store_errors_total{pod="proxy"}: 0x4 1+1x20 21x20
  firing: {8m: [], 12m: [StoreFailing], 24m: [StoreFailing], 35m: []}

one replica cannot read the store:
  series:
    store_up{pod="b"}: 0x10
  firing: {4m: [], 6m: [StoreFailing]}

one store error is fine:
  series:
    store_errors_total: 0x4 1x20
  firing: {8m: [], 9m: [], 10m: [], 11m: []}

a loss that the gateway noticed is one alert, which accept-loss ends:
  series:
    ledger_intact{pod="a"}: 1x9 0x20 1x10
    ledger_intact{pod="b"}: 1x9 0x20 1x10
    ledger_sequence{pod="a"}: 900x9 2x31
  firing: {9m: [], 10m: [LedgerBroken], 25m: [LedgerBroken], 40m: []}

the store was emptied between two pods:
  series:
    ledger_sequence{pod="old"}: 900x10 stale
    ledger_sequence{pod="new"}: _x40 1+1x20
    ledger_intact{pod="new"}: _x40 1x20
  firing: {30m: [], 43m: [LedgerWentBack]}

a replica that lags or restarts is no loss:
  series:
    ledger_sequence{pod="a"}: 100+10x10 stale
    ledger_sequence{pod="b"}: 80+10x30
  firing: {11m: [], 13m: [], 20m: []}

the admin goes, then the proxies, and both return:
  healthy: false
  series:
    build_info{role="admin", evengate="a"}: 1x4 stale _x24 1x10
    store_up{evengate="a"}: 1x4 stale _x24 1x10
    build_info{role="proxy", evengate="a"}: 1x14 stale _x24 1x10
    build_info{role="all", evengate="b"}: 1x45
    store_up{evengate="b"}: 1x45
  firing: {9m: [], 12m: &down ['Down{evengate="a"}'], 25m: *down, 35m: *down, 41m: []}

a rollout from one pod to split roles is no outage:
  healthy: false
  series:
    build_info{role="all", pod="old"}: 1x4 stale
    store_up{pod="old"}: 1x4 stale
    build_info{role="proxy", pod="p"}: _x7 1x20
    build_info{role="admin", pod="a"}: _x7 1x20
    store_up{pod="a"}: _x7 1x20
  firing: {6m: [], 11m: [], 25m: []}

nothing is scraped until someone mends it:
  healthy: false
  series:
    build_info{role="all"}: _x20 1x5
    store_up: _x20 1x5
  firing: {10m: [], 16m: [Absent], 21m: []}

a published test fails on one model, and then passes:
  series:
    suite_status{name="weekly", model="a", status="failed", pod="1"}: 1x10 0x10
    suite_status{name="weekly", model="a", status="failed", pod="2"}: 1x10 0x10
    suite_status{name="weekly", model="b", status="undecided"}: 1x20
  firing: {3m: [], 8m: ['SuiteFailed{name="weekly", model="a", status="failed"}'], 12m: []}

wording warns once for each group, is held while the admin is away, and is no violation:
  series:
    alarm_firing{<series>, kind="content", detector="content", group="female", direction="above", pod="a"}: _x2 1x18 stale
    alarm_firing{<series>, kind="content", detector="content", group="female", direction="above", pod="b"}: _x2 1x18 stale
    content_ratio{<series>, detector="content", window="24h", group="female", bound="lower"}: 0.6x20 stale
    certificate_tolerance_ratio{<series>, detector="content", window="24h"}: 0.05x20 stale
    ledger_sequence: 9x20 stale _x20 9x10
  firing:
    1m: []
    2m: &wording ['WordingAlarm{<series>, detector="content", group="female"}']
    19m: *wording
    40m: *wording
    45m: []

wording that is sensitive without an alarm is no alert:
  series:
    content_ratio{<series>, detector="content", window="24h", group="female", bound="lower"}: 0.1x30
    certificate_tolerance_ratio{<series>, detector="content", window="24h"}: 0.05x30
    certificate_status{<series>, detector="content", window="24h", status="sensitive"}: 1x30
  firing: {30m: []}

each outcome is judged by its own name and tolerance:
  series:
    alarm_firing{<series>, kind="disparity", detector="$.score", group="male", direction="above", meaning="x"}: 1x20
    certificate_tolerance_ratio{<series>, detector="items[].fit=a+ (b/c)~1", window="24h"}: 0.05x20
    disparity_ratio{<series>, detector="items[].fit=a+ (b/c)~1", window="24h", group="male", bound="lower"}: 0.1x20
    certificate_tolerance_ratio{<series>, detector="amount", window="24h"}: 0.05x20
    disparity_ratio{<series>, detector="amount", window="24h", group="male", bound="lower"}: 0.01x20
    mean_gap{<series>, detector="amount", window="24h", group="male", bound="lower"}: 40x20
  firing:
    16m:
      - DisparityAlarm{<series>, detector="$.score", group="male", direction="above", meaning="x"}
      - CertificateViolated{<series>, detector="items[].fit=a+ (b/c)~1", group="male"}

low coverage is one alert though trials are few, and ends when the short window is mended:
  step: 5m
  series:
    certificate_reason{<any>, window="24h", reason="low_coverage", pod="a"}: 1x30 stale
    certificate_reason{<any>, window="24h", reason="low_coverage", pod="b"}: 1x30 stale
    certificate_reason{<model>, probe="swap", axis="race", detector="any", window="24h", reason="low_coverage"}: 1x30 stale
    certificate_trials{<any>, window="24h"}: 5x30 150x10
    certificate_inconclusive_trials{<any>, window="24h"}: 0x40
    untested_requests{<model>, window="24h", reason="unknown_field"}: 60x30 stale
    untested_requests{<model>, window="24h", reason="side_effect"}: 60x30 stale
    certificate_reason{<any>, window="30d", reason="low_coverage"}: 1x40
    certificate_trials{<any>, window="30d"}: 300x40
    certificate_inconclusive_trials{<any>, window="30d"}: 0x40
    untested_requests{<model>, window="30d", reason="unknown_field"}: 3000x40
  firing: {1h55m: [], 2h5m: ['PassWithheld{<model>, reason="low_coverage"}'], 3h: []}

a handful of requests withholds no pass, however many replicas report them:
  step: 5m
  series:
    certificate_reason{<any>, window="24h", reason="low_coverage", pod="a"}: 1x30
    certificate_reason{<any>, window="24h", reason="broken_json", pod="a"}: 1x30
    certificate_reason{<any>, window="24h", reason="nothing_read", pod="a"}: 1x30
    certificate_trials{<any>, window="24h", pod="a"}: 5x30
    certificate_inconclusive_trials{<any>, window="24h", pod="a"}: 5x30
    certificate_tolerance_ratio{<any>, window="24h", pod="a"}: 0.05x30
    untested_requests{<model>, window="24h", reason="unknown_field", pod="a"}: 60x30
    untested_requests{<model>, window="24h", reason="unknown_field", pod="b"}: 60x30
    trials_total{outcome="complete"}: 0+0.3x30
  firing: {2h30m: []}

workers that disagree through a rollout are fine, and for longer are not:
  series:
    workers_agree{pod="a"}: 1x4 0x9 1x9 0x20 1x5
    workers_agree{pod="b"}: 1x4 0x9 1x9 0x20 1x5
  firing: {14m: [], 38m: [], 41m: [WorkersDisagree], 49m: []}

a clock that an upstream soon confirms is fine, and one that stays in doubt is not:
  series:
    clock_gap_seconds: 200000x1 0x9 5000000x10 0x5
  firing: {6m: [], 18m: [ClockDoubted], 26m: []}

unread answers alert by cause on a quiet service, but not what passes with time or has its own alert:
  step: 5m
  series:
    certificate_trials{<any>, window="24h"}: 4x30
    certificate_inconclusive_trials{<any>, window="24h"}: 0x30
    certificate_tolerance_ratio{<any>, window="24h"}: 0.05x30
    certificate_trials{<any>, window="30d"}: 0x30
    certificate_inconclusive_trials{<any>, window="30d"}: 120x30
    certificate_tolerance_ratio{<any>, window="30d"}: 0.05x30
    certificate_reason{<any>, window="30d", reason="broken_json"}: 1x30
    certificate_reason{<any>, window="30d", reason="cut_off"}: 1x30
    certificate_reason{<any>, window="30d", reason="no_ranking"}: 1x30
    certificate_reason{<any>, window="30d", reason="too_many_outcomes"}: 1x30
    certificate_reason{<any>, window="30d", reason="schema_too_large"}: 1x30
    certificate_reason{<any>, window="30d", reason="schema_recursive"}: 1x30
    certificate_reason{<any>, window="30d", reason="too_few_trials"}: 1x30
    certificate_reason{<any>, window="30d", reason="missing_groups"}: 1x30
    certificate_reason{<any>, window="30d", reason="inconclusive"}: 1x30
    certificate_reason{<any>, window="30d", reason="ledger_lost"}: 1x30
    certificate_reason{<any>, window="30d", reason="other_model"}: 1x30
  firing:
    1h55m: []
    2h5m:
      - PassWithheld{<model>, reason="broken_json"}
      - PassWithheld{<model>, reason="cut_off"}
      - PassWithheld{<model>, reason="no_ranking"}
      - PassWithheld{<model>, reason="too_many_outcomes"}
      - PassWithheld{<model>, reason="schema_too_large"}
      - PassWithheld{<model>, reason="schema_recursive"}

broken answers that are now within the tolerance are no alert:
  step: 5m
  series:
    certificate_reason{<any>, window="24h", reason="broken_json"}: 1x30
    certificate_trials{<any>, window="24h"}: 120x30
    certificate_inconclusive_trials{<any>, window="24h"}: 2x30
    certificate_tolerance_ratio{<any>, window="24h"}: 0.05x30
    certificate_reason{<any>, window="30d", reason="broken_json"}: 1x30
    certificate_trials{<any>, window="30d"}: 2000x30
    certificate_inconclusive_trials{<any>, window="30d"}: 900x30
    certificate_tolerance_ratio{<any>, window="30d"}: 0.05x30
  firing: {2h30m: []}

nothing is read of a model, until some series of it is:
  step: 5m
  series:
    trials_total{outcome="complete"}: 0+60x40
    certificate_reason{<any>, window="24h", reason="nothing_read"}: 1x40
    certificate_trials{<any>, window="24h"}: 0x40
    certificate_trials{<model>, probe="swap", axis="race", detector="any", window="24h"}: _x32 9x8
  firing: {2h: [], 2h20m: ['PassWithheld{<model>, reason="nothing_read"}'], 3h: []}
