{{- if .Values.serviceAccount.create -}}
{{- $metadata := include "evengate.metadata" (dict "root" . "annotations" .Values.serviceAccount.annotations) | fromYaml -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- set $metadata "name" (include "evengate.serviceAccountName" .) | toYaml | nindent 2 }}
automountServiceAccountToken: false
{{- end }}
