{{- $accounts := dict (include "evengate.serviceAccountName" .) .Values.serviceAccount -}}
{{- with include "evengate.cloudAccountName" . -}}
{{- if hasKey $accounts . }}{{ fail "cloud.serviceAccount.name is also that of the other pods. Choose another." }}{{ end -}}
{{- $_ := set $accounts . $.Values.cloud.serviceAccount -}}
{{- end -}}
{{- range $name, $account := $accounts }}
{{- if dig "create" true $account }}
{{- $metadata := include "evengate.metadata" (dict "root" $ "annotations" $account.annotations) | fromYaml }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- set $metadata "name" $name | toYaml | nindent 2 }}
automountServiceAccountToken: false
{{- end }}
{{- end }}
