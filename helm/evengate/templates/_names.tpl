{{/* Helpers that take a dict get the chart's context as "root". */}}

{{- define "evengate.name" -}}
{{- .Values.nameOverride | default .Chart.Name | trunc 63 | trimSuffix "-" -}}
{{- end -}}

{{/* At most 45 characters: with its suffix, a StatefulSet's or CronJob's name may have only 52. */}}
{{- define "evengate.fullname" -}}
{{- $name := include "evengate.name" . -}}
{{- $full := contains $name .Release.Name | ternary .Release.Name (printf "%s-%s" .Release.Name $name) -}}
{{- $full = .Values.fullnameOverride | default $full | replace "." "-" -}}
{{- if gt (len $full) 45 -}}
{{- $full = printf "%s-%s" (trunc 38 $full | trimSuffix "-") (sha256sum $full | trunc 6) -}}
{{- end -}}
{{- $full -}}
{{- end -}}

{{- define "evengate.serviceAccountName" -}}
{{- .Values.serviceAccount.name | default (ternary (include "evengate.fullname" .) "default" .Values.serviceAccount.create) -}}
{{- end -}}

{{/* The name of the workers' own account. Empty if they share the others'. */}}
{{- define "evengate.cloudAccountName" -}}
{{- $account := (.Values.cloud).serviceAccount | default dict -}}
{{- $account.name | default (empty $account.annotations | ternary "" (print (include "evengate.fullname" .) "-worker")) -}}
{{- end -}}

{{/* Takes root, and a component or none. */}}
{{- define "evengate.selectorLabels" -}}
app.kubernetes.io/name: {{ include "evengate.name" .root | quote }}
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
{{- with .component }}
app.kubernetes.io/component: {{ . }}
{{- end }}
{{- end -}}

{{- define "evengate.labels" -}}
{{ include "evengate.selectorLabels" . }}
app.kubernetes.io/version: {{ .root.Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .root.Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .root.Chart.Name .root.Chart.Version | replace "+" "_" }}
{{- end -}}

{{/* Takes root and, if wanted, a component (which ends the name), labels and annotations. */}}
{{- define "evengate.metadata" -}}
name: {{ list (include "evengate.fullname" .root) (.component | default "") | compact | join "-" | quote }}
namespace: {{ .root.Release.Namespace | quote }}
labels:
  {{- merge (include "evengate.labels" . | fromYaml) (include "evengate.strings" .labels | fromYaml) | toYaml | nindent 2 }}
{{- with .annotations }}
annotations:
  {{- include "evengate.strings" . | nindent 2 }}
{{- end }}
{{- end -}}

{{/* A map's values as strings: --set makes numbers and booleans, which labels and annotations may not hold. */}}
{{- define "evengate.strings" -}}
{{- $strings := dict -}}
{{- range $key, $value := . }}{{ $_ := set $strings $key (toString $value) }}{{ end -}}
{{- toYaml $strings -}}
{{- end -}}

{{/* Takes an image's values and a default tag. */}}
{{- define "evengate.image" -}}
{{- $version := .image.digest | empty | ternary (printf ":%v" (.image.tag | default .tag)) (printf "@%s" .image.digest) -}}
image: {{ print .image.repository $version | quote }}
imagePullPolicy: {{ .image.pullPolicy }}
{{- end -}}
