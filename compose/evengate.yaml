# Any key of docs/configuration.md. compose.yaml sets the upstream, the store and the listeners.
sampling:
  rate: auto
# For a cloud's credentials in place of a probe key. The url comes from EVENGATE_UPSTREAM.
# upstreams: [{probe_auth: aws, region: us-east-1}]
