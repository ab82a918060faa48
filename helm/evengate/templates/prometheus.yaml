{{- if include "evengate.monitors" (dict "root" . "kind" "ServiceMonitor") }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "evengate.metadata" (dict "root" . "labels" .Values.serviceMonitor.labels) | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "evengate.selectorLabels" (dict "root" . "component" "metrics") | nindent 6 }}
  endpoints:
    - port: http-metrics
      path: /metrics
      interval: {{ .Values.serviceMonitor.interval }}
      scrapeTimeout: {{ .Values.serviceMonitor.scrapeTimeout }}
      authorization:
        type: Bearer
        credentials:
          {{- include "evengate.secretRef" (dict "root" . "secret" "adminToken") | nindent 10 }}
      relabelings:
        - {action: replace, targetLabel: job, replacement: evengate}
        - {action: replace, targetLabel: evengate, replacement: {{ quote .Release.Name }}}
{{- end }}
{{- if include "evengate.monitors" (dict "root" . "kind" "PrometheusRule") }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "evengate.metadata" (dict "root" . "labels" (.Values.prometheusRule.labels | default .Values.serviceMonitor.labels)) | nindent 2 }}
spec:
  {{- include "evengate.alerts" (dict "root" . "path" "files/rules.yaml") | nindent 2 }}
{{- end }}
