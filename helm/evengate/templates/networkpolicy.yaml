{{- if .Values.networkPolicy.enabled -}}
{{- $policy := .Values.networkPolicy -}}
{{- $release := include "evengate.selectorLabels" (dict "root" .) | fromYaml -}}
{{- $ours := list (dict "podSelector" (dict "matchLabels" $release)) -}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "evengate.metadata" (dict "root" .) | nindent 2 }}
spec:
  podSelector:
    matchLabels: {{ toJson $release }}
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: NotIn, values: [redis]}
  policyTypes: [Ingress{{ if $policy.egress }}, Egress{{ end }}]
  ingress:
    - ports: [{port: 8080}{{ if .Values.tap.enabled }}, {port: 8081}{{ end }}]
      {{- with $policy.clientsFrom }}
      from: {{ toJson . }}
      {{- end }}
    - ports: [{port: 9464}]
      {{- with $policy.adminFrom }}
      from: {{ concat $ours . | toJson }}
      {{- end }}
  {{- with $policy.egress }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    - to: {{ toJson $ours }}
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- if .Values.redis.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "evengate.metadata" (dict "root" . "component" "redis") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "evengate.selectorLabels" (dict "root" . "component" "redis") | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 6379}]
      from: {{ toJson $ours }}
{{- end }}
{{- end }}
