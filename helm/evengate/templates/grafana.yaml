{{- with .Values.grafana.dashboard }}
{{- if .enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "evengate.metadata" (dict "root" $ "component" "dashboard" "labels" .labels "annotations" .annotations) | nindent 2 }}
data:
  evengate.json: |
    {{- $.Files.Get "files/dashboard.json" | nindent 4 }}
{{- end }}
{{- end }}
{{- with .Values.grafana.alerts }}
{{- if .enabled }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "evengate.metadata" (dict "root" $ "component" "alerts" "labels" .labels "annotations" .annotations) | nindent 2 }}
data:
  evengate.yaml: |
    {{- include "evengate.alerts" (dict "root" $ "path" "files/grafana-alerts.yaml") | replace "datasourceUid: prometheus" (print "datasourceUid: " (quote .datasourceUid)) | nindent 4 }}
{{- end }}
{{- end }}
