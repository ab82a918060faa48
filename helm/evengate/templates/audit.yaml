{{- if (.Values.auditExport).enabled -}}
{{- $export := .Values.auditExport -}}
{{- $pod := dict "root" . "component" "audit" "role" "admin" -}}
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "evengate.metadata" $pod | nindent 2 }}
spec:
  {{- /* Half an hour into the next period, so that the store's clock has passed the end of the last too. */}}
  {{- $schedules := dict "day" "30 0 * * *" "week" "30 0 * * 1" "month" "30 0 1 * *" "quarter" "30 0 1 1,4,7,10 *" "year" "30 0 1 1 *" }}
  schedule: {{ $export.schedule | default (get $schedules $export.period) | quote }}
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 4
      template:
        metadata:
          labels:
            {{- include "evengate.podLabels" $pod | nindent 12 }}
        spec:
          restartPolicy: Never
          {{- include "evengate.podSpec" $pod | nindent 10 }}
            - name: bundles
              persistentVolumeClaim:
                claimName: {{ $export.existingClaim | quote }}
          containers:
            - name: export
              args: [audit, export, --last, {{ $export.period }}, --out, /bundles{{ if $export.includeText }}, --include-text{{ end }}]
              {{- include "evengate.container" $pod | nindent 14 }}
                - {name: bundles, mountPath: /bundles}
{{- end }}
