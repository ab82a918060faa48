{{/*
The parts of any pod that runs Evengate's image: a Deployment's, a test's or a job's. Each takes root, a component
(the pod's label) and a role (what it may read: proxy, worker or admin). None assumes that the pod serves.
*/}}

{{- define "evengate.podLabels" -}}
{{- $labels := include "evengate.labels" . | fromYaml -}}
{{- if eq .role "worker" -}}
{{- $cloud := .root.Values.cloud | default dict -}}
{{- $labels = merge $labels (include "evengate.strings" $cloud.podLabels | fromYaml) -}}
{{- if hasKey (($cloud.serviceAccount).annotations | default dict) "azure.workload.identity/client-id" -}}
{{- $labels = merge $labels (dict "azure.workload.identity/use" "true") -}}
{{- end -}}
{{- end -}}
{{- merge $labels (include "evengate.strings" .root.Values.podLabels | fromYaml) | toYaml -}}
{{- end -}}

{{/* Empty unless the pod gets Google's credentials as a file. */}}
{{- define "evengate.hasGoogleFile" -}}
{{- if and (eq .role "worker") (hasKey (include "evengate.secretsInUse" .root | fromYaml) "googleCredentials") }}true{{ end -}}
{{- end -}}

{{/* Empty unless the pod gets the key that signs bundles. */}}
{{- define "evengate.signs" -}}
{{- if and (eq .role "admin") (hasKey (include "evengate.secretsInUse" .root | fromYaml) "auditKey") }}true{{ end -}}
{{- end -}}

{{/* Ends with the list of volumes, so that the caller can add to it. */}}
{{- define "evengate.podSpec" -}}
{{- $values := .root.Values -}}
{{- $own := get $values .role -}}
{{- $account := eq .role "worker" | ternary (include "evengate.cloudAccountName" .root) "" -}}
serviceAccountName: {{ $account | default (include "evengate.serviceAccountName" .root) | quote }}
automountServiceAccountToken: false
{{- /* A service named evengate-admin would inject EVENGATE_ADMIN_PORT, among the gateway's own variables. */}}
enableServiceLinks: false
securityContext:
  {{- toYaml $values.podSecurityContext | nindent 2 }}
{{- range $key := list "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
{{- with get $own $key | default (get $values $key) }}
{{ dict $key . | toYaml }}
{{- end }}
{{- end }}
{{- with $own.topologySpreadConstraints | default $values.topologySpreadConstraints }}
topologySpreadConstraints:
  {{- $selector := dict "labelSelector" (dict "matchLabels" (include "evengate.selectorLabels" $ | fromYaml)) }}
  {{- range . }}
  - {{ hasKey . "labelSelector" | ternary . (merge (deepCopy .) $selector) | toJson }}
  {{- end }}
{{- end }}
volumes:
  - name: config
    configMap:
      name: {{ include "evengate.fullname" .root | quote }}
  - name: tmp
    emptyDir: {}
  - name: data
    {{- if and (eq .component "worker") $values.modelCache.existingClaim }}
    persistentVolumeClaim:
      claimName: {{ $values.modelCache.existingClaim | quote }}
    {{- else }}
    emptyDir: {}
    {{- end }}
  {{- with $values.externalRedis.ca.existingSecret }}
  - name: redis-ca
    secret:
      secretName: {{ quote . }}
      items:
        - {key: {{ quote $values.externalRedis.ca.key }}, path: ca.crt}
  {{- end }}
  {{- if include "evengate.signs" . }}
  {{- $key := include "evengate.secretRef" (dict "root" .root "secret" "auditKey") | fromYaml }}
  - name: audit-key
    secret:
      secretName: {{ quote $key.name }}
      items:
        - {key: {{ quote $key.key }}, path: key}
  {{- end }}
  {{- if include "evengate.hasGoogleFile" . }}
  {{- $file := include "evengate.secretRef" (dict "root" .root "secret" "googleCredentials") | fromYaml }}
  - name: google
    secret:
      secretName: {{ quote $file.name }}
      items:
        - {key: {{ quote $file.key }}, path: credentials.json}
  {{- end }}
  {{- with $values.extraVolumes }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
{{- end -}}

{{/* All but the name, the arguments, ports and probes. Ends with the list of mounts. */}}
{{- define "evengate.container" -}}
{{- $values := .root.Values -}}
{{ include "evengate.image" (dict "image" $values.image "tag" .root.Chart.AppVersion) }}
securityContext:
  {{- toYaml $values.securityContext | nindent 2 }}
resources:
  {{- toYaml (get $values .role).resources | nindent 2 }}
terminationMessagePolicy: FallbackToLogsOnError
env:
  {{- include "evengate.env" . | nindent 2 }}
{{- $sources := $values.extraEnvFrom | default list }}
{{- if and (eq .role "worker") ($values.cloud).existingSecret }}
{{- $sources = append $sources (dict "secretRef" (dict "name" $values.cloud.existingSecret)) }}
{{- end }}
{{- with $sources }}
envFrom:
  {{- toYaml . | nindent 2 }}
{{- end }}
volumeMounts:
  - {name: config, mountPath: /etc/evengate, readOnly: true}
  - {name: tmp, mountPath: /tmp}
  - {name: data, mountPath: /data}
  {{- if $values.externalRedis.ca.existingSecret }}
  - {name: redis-ca, mountPath: /etc/redis-ca, readOnly: true}
  {{- end }}
  {{- if include "evengate.signs" . }}
  - {name: audit-key, mountPath: /etc/audit, readOnly: true}
  {{- end }}
  {{- if include "evengate.hasGoogleFile" . }}
  - {name: google, mountPath: /etc/google, readOnly: true}
  {{- end }}
  {{- with $values.extraVolumeMounts }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
{{- end -}}

{{/* Variables, not flags, so that `kubectl exec … evengate check` sees what the server does. */}}
{{- define "evengate.env" -}}
{{- $values := .root.Values -}}
{{- $host := contains ":" $values.listenHost | ternary (printf "[%s]" $values.listenHost) $values.listenHost -}}
{{- $bundled := printf "redis://%s-redis:6379/0" (include "evengate.fullname" .root) -}}
{{- $external := $values.externalRedis.url -}}
{{- if and $external $values.externalRedis.ca.existingSecret -}}
{{- $external = print $external (contains "?" $external | ternary "&" "?") "ssl_ca_certs=/etc/redis-ca/ca.crt" -}}
{{- end -}}
{{- $plain := dict
  "EVENGATE_CONFIG" "/etc/evengate/evengate.yaml"
  "EVENGATE_ROLE" .role
  "EVENGATE_UPSTREAM" $values.upstream.url
  "EVENGATE_LISTEN" (print $host ":8080")
  "EVENGATE_ADMIN" (print $host ":9464")
  "EVENGATE_STORE" ($values.redis.enabled | ternary $bundled $external)
-}}
{{- $secret := dict "adminToken" "EVENGATE_ADMIN_TOKEN" "redisPassword" "EVENGATE_STORE_PASSWORD" "sentinelPassword" "EVENGATE_SENTINEL_PASSWORD" "redisUrl" "EVENGATE_STORE" -}}
{{- if ne .role "admin" -}}
{{- $_ := set $secret "queueKey" "EVENGATE_QUEUE_KEY" -}}
{{- end -}}
{{- if ne .role "proxy" -}}
{{- $_ := set $secret "evidenceKey" "EVENGATE_EVIDENCE_KEY" -}}
{{- end -}}
{{- if include "evengate.signs" . -}}
{{- $_ := set $plain "EVENGATE_AUDIT_KEY" "/etc/audit/key" -}}
{{- end -}}
{{- if include "evengate.hasGoogleFile" . -}}
{{- $_ := set $plain "GOOGLE_APPLICATION_CREDENTIALS" "/etc/google/credentials.json" -}}
{{- end -}}
{{- if eq .component "admin" -}}
{{- $_ := set $secret "notify" "EVENGATE_NOTIFY" -}}
{{- end -}}
{{- if eq .role "worker" -}}
{{- $_ := set $secret "probeKey" "EVENGATE_PROBE_KEY" -}}
{{- $_ := set $secret "oldQueueKey" "EVENGATE_OLD_QUEUE_KEY" -}}
{{- else if and (eq .role "proxy") $values.tap.enabled -}}
{{- $_ := set $plain "EVENGATE_TAP_LISTEN" (print $host ":8081") -}}
{{- $_ := set $plain "EVENGATE_TAP_MAX_BATCH" $values.tap.maxBatch -}}
{{- $_ := set $secret "tapToken" "EVENGATE_TAP_TOKEN" -}}
{{- end -}}
{{- /* By name, so that a later entry replaces an earlier one: the API refuses a name given twice. */ -}}
{{- $env := dict -}}
{{- range $name, $value := $plain -}}
{{- if $value }}{{ $_ := set $env $name (dict "name" $name "value" $value) }}{{ end -}}
{{- end -}}
{{- range $key, $_ := include "evengate.secretsInUse" .root | fromYaml -}}
{{- with get $secret $key -}}
{{- $ref := include "evengate.secretRef" (dict "root" $.root "secret" $key) | fromYaml -}}
{{- $_ := set $env . (dict "name" . "valueFrom" (dict "secretKeyRef" $ref)) -}}
{{- end -}}
{{- end -}}
{{- $order := keys $env | sortAlpha -}}
{{- range concat $values.extraEnvs ((get $values .role).extraEnvs | default list) -}}
{{- $_ := set $env .name . -}}
{{- $order = append (without $order .name) .name -}}
{{- end -}}
{{- $entries := list -}}
{{- range $order }}{{ $entries = append $entries (get $env .) }}{{ end -}}
{{- toYaml $entries -}}
{{- end -}}
