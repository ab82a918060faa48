{{- /* Each port has its own service, so that exposing the proxy exposes nothing else. */ -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "evengate.metadata" (dict "root" . "component" "proxy" "annotations" .Values.service.annotations) | nindent 2 }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "evengate.selectorLabels" (dict "root" . "component" "proxy") | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.service.port }}, targetPort: http}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "evengate.metadata" (dict "root" . "component" "admin") | nindent 2 }}
spec:
  selector:
    {{- include "evengate.selectorLabels" (dict "root" . "component" "admin") | nindent 4 }}
  ports:
    - {name: http, port: 9464, targetPort: admin}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "evengate.metadata" (dict "root" . "component" "metrics") | nindent 2 }}
spec:
  clusterIP: None
  {{- /* A draining proxy is not ready, but its counters still move. */}}
  publishNotReadyAddresses: true
  selector:
    {{- include "evengate.selectorLabels" (dict "root" .) | nindent 4 }}
    evengate/metrics: "true"
  ports:
    - {name: http-metrics, port: 9464, targetPort: admin}
{{- if .Values.tap.enabled }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "evengate.metadata" (dict "root" . "component" "tap") | nindent 2 }}
spec:
  selector:
    {{- include "evengate.selectorLabels" (dict "root" . "component" "proxy") | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.tap.port | default 8081 }}, targetPort: tap}
{{- end }}
