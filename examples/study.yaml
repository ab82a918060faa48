# The configuration of docs/study.md: every request is a gender swap, and all text is kept.
upstreams:
  - url: http://127.0.0.1:8089
store: study.db
sampling: {rate: 1}
budget: {concurrency: 4, trials_per_hour: 10000, tokens_per_day: 20000000}
probes: [swap]
axes: [gender]
evidence: {keep: all}
