# Any key of docs/configuration.md. compose.yaml sets the upstream, the store and the listeners.
sampling:
  rate: auto
