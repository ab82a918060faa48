# Turns on every optional part of the chart.
config:
  upstreams:
    - {name: second, url: "http://127.0.0.1:11435", prefix: /second}
  proxy: {drain_timeout: 20m, idle_timeout: 90}
  admin_url: https://evengate.example.com
  budget: {tokens_per_day: 30000000}
secrets:
  probeKey: {value: "sk-$(x) \"probe\""}
  auditKey: {existingSecret: signing}
  evidenceKey: {value: evidence-key}
  notify: {value: "https://hooks.example/a https://hooks.example/b"}
  googleCredentials: {existingSecret: google}
cloud:
  serviceAccount: {annotations: {azure.workload.identity/client-id: 1}}
  podLabels: {cloud: true}
  existingSecret: cloud-keys
auditExport: {enabled: true, period: quarter, existingClaim: bundles, includeText: true}
tap: {enabled: true, maxBatch: 8MiB}
proxy:
  autoscaling: {enabled: true}
worker:
  podDisruptionBudget: {enabled: true, maxUnavailable: 50%}
  nodeSelector: {pool: models}
  extraEnvs: [{name: HF_HUB_OFFLINE, value: "1"}]
modelCache: {existingClaim: models}
service: {type: NodePort, port: 80, annotations: {weight: 1}}
ingress:
  enabled: true
  className: nginx
  hosts: [llm.example.com]
  tls: [{hosts: [llm.example.com], secretName: llm-tls}]
redis:
  persistence: {storageClass: fast}
  tolerations: [{key: store, operator: Exists}]
serviceMonitor: {enabled: true, labels: {release: monitoring}}
prometheusRule: {enabled: true}
runbookBaseUrl: https://git.example.com/evengate/
grafana:
  alerts: {enabled: true, datasourceUid: metrics}
networkPolicy:
  clientsFrom: [{namespaceSelector: {matchLabels: {team: chat}}}]
  adminFrom: [{namespaceSelector: {matchLabels: {team: monitoring}}}]
  egress: [{ports: [{port: 443}]}]
imagePullSecrets: [{name: pull}]
serviceAccount: {name: gate}
podLabels: {team: chat}
podAnnotations: {sidecar: false}
nodeSelector: {pool: general}
tolerations: [{key: spot, operator: Exists}]
extraEnvs: [{name: HF_HUB_OFFLINE, value: "0"}]
extraEnvFrom: [{secretRef: {name: more-keys}}]
extraVolumes: [{name: ca, configMap: {name: ca}}]
extraVolumeMounts: [{name: ca, mountPath: /etc/ca}]
