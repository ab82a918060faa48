{{- include "evengate.validate" . -}}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "evengate.metadata" (dict "root" .) | nindent 2 }}
data:
  evengate.yaml: |
    {{- include "evengate.config" . | nindent 4 }}
  {{- range $name, $content := .Values.configFiles }}
  {{ quote $name }}: {{ toJson $content }}
  {{- end }}
