{{- range $role := list "proxy" "worker" "admin" }}
{{- $own := get $.Values $role }}
{{- $pod := dict "root" $ "component" $role "role" $role }}
{{- $pause := eq $role "worker" | ternary 0 (int $.Values.preStopSeconds) }}
{{- $drain := include "evengate.proxySeconds" (dict "root" $ "key" "drain_timeout" "default" 600) }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "evengate.metadata" $pod | nindent 2 }}
spec:
  {{- if not $own.autoscaling.enabled }}
  replicas: {{ $own.replicaCount }}
  {{- end }}
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  selector:
    matchLabels:
      {{- include "evengate.selectorLabels" $pod | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "evengate.podLabels" $pod | nindent 8 }}
        evengate/metrics: "true"
      annotations:
        checksum/config: {{ list (include "evengate.config" $) $.Values.configFiles | toJson | sha256sum | quote }}
        {{- /* Of the values: the rendered Secret is random on a first install. */}}
        {{- $secrets := get (dict "proxy" (omit $.Values.secrets "probeKey" "oldQueueKey" "auditKey" "evidenceKey" "notify" "googleCredentials") "worker" (omit $.Values.secrets "auditKey" "notify") "admin" (omit $.Values.secrets "probeKey" "queueKey" "oldQueueKey" "googleCredentials")) $role }}
        checksum/secrets: {{ $secrets | toJson | sha256sum | quote }}
        {{- with $own.podAnnotations | default $.Values.podAnnotations }}
        {{- include "evengate.strings" . | nindent 8 }}
        {{- end }}
    spec:
      {{- /* After the drain, the supervisor stops three stages of processes and gives each ten seconds. */}}
      terminationGracePeriodSeconds: {{ add $pause (eq $role "proxy" | ternary $drain 0) 35 }}
      {{- include "evengate.podSpec" $pod | nindent 6 }}
      containers:
        - name: evengate
          args: [serve]
          {{- include "evengate.container" $pod | nindent 10 }}
          ports:
            - {name: admin, containerPort: 9464}
            {{- if eq $role "proxy" }}
            - {name: http, containerPort: 8080}
            {{- if $.Values.tap.enabled }}
            - {name: tap, containerPort: 8081}
            {{- end }}
            {{- end }}
          {{- /* Patient, because the process that answers runs at a lower priority than the proxy. */}}
          startupProbe:
            httpGet: {path: /-/healthy, port: admin}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /-/healthy, port: admin}
            periodSeconds: 20
            timeoutSeconds: 10
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /-/ready, port: admin}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 6
          {{- if $pause }}
          lifecycle:
            preStop:
              exec:
                command: [sleep, {{ quote $pause }}]
          {{- end }}
{{- end }}
