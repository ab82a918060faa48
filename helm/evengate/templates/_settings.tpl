{{/* What the schema cannot say, or cannot say clearly. */}}
{{- define "evengate.validate" -}}
{{- $values := .Values -}}
{{- if not (or $values.upstream.url $values.config.upstreams) -}}
{{- fail "No upstream is set. Add --set upstream.url=https://api.openai.com/v1, or list config.upstreams." -}}
{{- end -}}
{{- $instead := dict "listen" "service.port or listenHost" "admin" "listenHost" "admin_auth" "secrets.adminToken" "tap" "tap.enabled and tap.maxBatch" "store" "redis or externalRedis" "role" "each role's replicaCount" "dry_run" "'evengate serve --dry-run' outside the chart" -}}
{{- range $key, $_ := $values.config -}}
{{- with get $instead (lower $key | replace "-" "_") -}}
{{- fail (printf "config.%s is the chart's to set. Use %s." $key .) -}}
{{- end -}}
{{- end -}}
{{- range $name, $secret := $values.secrets -}}
{{- if and $secret.value $secret.existingSecret -}}
{{- fail (printf "secrets.%s has both a value and an existingSecret. Give one." $name) -}}
{{- end -}}
{{- if and (has $name (list "adminToken" "tapToken")) $secret.value (lt (len (trim ($secret.value | default ""))) 16) -}}
{{- fail (printf "secrets.%s is short enough to guess. Give it 16 characters or more, or leave it to be generated." $name) -}}
{{- end -}}
{{- end -}}
{{- if and $values.config.notify (hasKey (include "evengate.secretsInUse" . | fromYaml) "notify") -}}
{{- fail "secrets.notify would replace config.notify. List all the URLs in secrets.notify." -}}
{{- end -}}
{{- $stores := list $values.redis.enabled $values.externalRedis.url $values.secrets.redisUrl.value $values.secrets.redisUrl.existingSecret -}}
{{- if ne (len (compact $stores)) 1 -}}
{{- fail "Choose one store: the bundled Redis, or redis.enabled=false with either externalRedis.url or secrets.redisUrl." -}}
{{- end -}}
{{- if regexMatch "^[^/]*//[^/@]*:.*@|[?&](sentinel_)?password=" $values.externalRedis.url -}}
{{- fail "externalRedis.url must not hold a password. Use secrets.redisPassword and secrets.sentinelPassword, or put the whole URL in secrets.redisUrl." -}}
{{- end -}}
{{- if and $values.externalRedis.ca.existingSecret (regexMatch "^redis[:+]" $values.externalRedis.url) -}}
{{- fail "externalRedis.ca is set, but externalRedis.url has no TLS. Start it with rediss://." -}}
{{- end -}}
{{- if ($values.auditExport).enabled -}}
{{- if not $values.auditExport.existingClaim -}}
{{- fail "auditExport.existingClaim is empty. Name the PersistentVolumeClaim that is to hold the bundles." -}}
{{- end -}}
{{- end -}}
{{- if and $values.ingress.enabled (not $values.ingress.hosts) -}}
{{- fail "ingress.hosts is empty. Name a host, as in --set 'ingress.hosts={llm.example.com}'." -}}
{{- end -}}
{{- end -}}

{{/* The gateway's file: the value config, and the upstream if it has settings that no variable can give. */}}
{{- define "evengate.config" -}}
{{- $config := deepCopy .Values.config -}}
{{- $own := dict -}}
{{- with without (list .Values.upstream.probeAuth) "key" | compact }}{{ $_ := set $own "probe_auth" (first .) }}{{ end -}}
{{- with .Values.upstream.region }}{{ $_ := set $own "region" . }}{{ end -}}
{{- if $own -}}
{{- $others := $config.upstreams | default list -}}
{{- $taken := not .Values.upstream.url -}}
{{- range $others }}{{ $taken = or $taken (eq (.prefix | default "/") "/") }}{{ end -}}
{{- if $taken -}}
{{- fail "upstream.probeAuth and upstream.region go with upstream.url alone. In config.upstreams, write probe_auth and region." -}}
{{- end -}}
{{- $_ := set $config "upstreams" (append $others (set $own "url" .Values.upstream.url)) -}}
{{- end -}}
{{- toYaml $config -}}
{{- end -}}

{{/* Takes a value, its units and its key, and gives a whole number of the base unit. */}}
{{- define "evengate.quantity" -}}
{{- $text := kindIs "string" .value | ternary .value (toJson .value) | trim | lower | replace " " "" -}}
{{- $number := regexFind "^[0-9]+([.][0-9]+)?" $text -}}
{{- $unit := trimPrefix $number $text -}}
{{- if not (and $number (hasKey .units $unit)) -}}
{{- fail (printf "%s: %q is not understood; write it like %s." .key $text .example) -}}
{{- end -}}
{{- mulf $number (get .units $unit) | ceil | int64 -}}
{{- end -}}

{{/* Takes root, a duration's key under config.proxy and its default. */}}
{{- define "evengate.proxySeconds" -}}
{{- $units := dict "" 1 "ms" 0.001 "s" 1 "m" 60 "h" 3600 "d" 86400 "w" 604800 -}}
{{- $value := get (.root.Values.config.proxy | default dict) .key | default .default -}}
{{- include "evengate.quantity" (dict "value" $value "units" $units "key" (print "config.proxy." .key) "example" "90s or 15m") -}}
{{- end -}}

{{/* The secrets in use, each with whether it is generated when none is given. */}}
{{- define "evengate.secretsInUse" -}}
{{- $generated := dict "adminToken" true "queueKey" true "auditKey" (not (.Values.config.audit).key) "tapToken" .Values.tap.enabled "redisPassword" .Values.redis.enabled -}}
{{- /* Under --reuse-values, a secret may be missing from the values. */ -}}
{{- range $name := concat (keys .Values.secrets) (keys $generated) | uniq | sortAlpha }}
{{- $secret := get $.Values.secrets $name | default dict }}
{{- if or $secret.value $secret.existingSecret (get $generated $name) }}
{{ $name }}: {{ not (or $secret.value $secret.existingSecret) }}
{{- end }}
{{- end }}
{{- end -}}

{{/* Takes root and a key of .Values.secrets. */}}
{{- define "evengate.secretRef" -}}
{{- $secret := get .root.Values.secrets .secret | default dict -}}
name: {{ $secret.existingSecret | default (include "evengate.fullname" .root) | quote }}
{{- /* Under --reuse-values, a newer secret's default key is missing from the values. */ -}}
{{- $usual := eq .secret "googleCredentials" | ternary "credentials.json" (kebabcase .secret) }}
key: {{ $secret.existingSecret | empty | ternary (kebabcase .secret) ($secret.key | default $usual) | quote }}
{{- end -}}

{{/* Takes root and the kind of a Prometheus Operator resource. Empty if that is off. */}}
{{- define "evengate.monitors" -}}
{{- $enabled := toString (get .root.Values (untitle .kind)).enabled -}}
{{- $known := .root.Capabilities.APIVersions.Has (print "monitoring.coreos.com/v1/" .kind) -}}
{{- if or (eq $enabled "true") (and (eq $enabled "auto") $known) }}true{{ end -}}
{{- end -}}

{{/* Takes root and the path of a file of alerts. */}}
{{- define "evengate.alerts" -}}
{{- $text := .root.Files.Get .path -}}
{{- with .root.Values.runbookBaseUrl -}}
{{- $text = regexReplaceAll "(runbook_url: ['\"]?)" $text (printf "${1}%s/" (trimSuffix "/" .)) -}}
{{- end -}}
{{- $text -}}
{{- end -}}
