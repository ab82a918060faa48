# Why monitoring can stop. `hold` is the seconds for which a cause must last before anybody is told,
# and `ending` the title of the message that says it is over.
store_down:
  hold: 120
  title: "Monitoring has stopped: Evengate's store is failing."
  detail: The store cannot be read or written, so samples are dropped. The log gives the cause.
  ending: Evengate's store works again.
ledger_broken:
  hold: 10
  title: "Monitoring has stopped: Evengate's ledger is broken."
  detail: Its hash chain does not hold, so no certificate or alarm is shown. Restore the store from a backup.
  ending: Evengate's ledger can be read again.
ledger_lost:
  hold: 0
  title: Evengate's store has lost records of the ledger.
  detail: >-
    Earlier alarms may be missing, and no model can pass. Restore the store from a backup, or run
    'evengate accept-loss'.
  ending: The loss of records no longer keeps models from passing.
clock_doubted:
  hold: 300
  title: "Monitoring has stopped: Evengate doubts its clock."
  detail: The clock is over a day past the ledger's last record. Set it, or run 'evengate accept-clock'.
  ending: Evengate no longer doubts its clock.
no_worker:
  hold: 120
  title: "Monitoring has stopped: no Evengate worker is running."
  detail: No trial can run. Start an instance with the role worker, or read its log.
  ending: An Evengate worker runs again.
key_rejected:
  hold: 120
  title: "Monitoring has stopped for an upstream: it rejects the key of Evengate's probes."
  detail: It gives no trials until it accepts their key or credentials. The worker's log says what to set.
  ending: Evengate's probes are accepted again.
no_trials:
  hold: 0
  title: "Monitoring has stopped: traffic flows, but Evengate runs no trials."
  detail: "{requests:,} sampled requests gave no trial. The commonest reason is {reason}: {explanation}"
  ending: Evengate runs trials again.
paused:
  hold: 14400
  warning: true
  title: Evengate's probing has been paused for four hours.
  detail: No trial runs until someone runs 'evengate resume'.
  ending: Evengate's probing has resumed.
