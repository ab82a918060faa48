{{- if .Values.redis.enabled -}}
{{- $redis := .Values.redis -}}
{{- $names := dict "root" . "component" "redis" -}}
{{- $units := dict "" 1 "k" 1e3 "m" 1e6 "g" 1e9 "t" 1e12 "ki" 1024 "mi" 1048576 "gi" 1073741824 "ti" 1099511627776 -}}
{{- $limit := include "evengate.quantity" (dict "value" (dig "limits" "memory" "" $redis.resources) "units" $units "key" "redis.resources.limits.memory" "example" "2Gi") -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "evengate.metadata" $names | nindent 2 }}
spec:
  selector:
    {{- include "evengate.selectorLabels" $names | nindent 4 }}
  ports:
    - {name: tcp-redis, port: 6379, targetPort: redis}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "evengate.metadata" $names | nindent 2 }}
spec:
  serviceName: {{ include "evengate.fullname" . }}-redis
  replicas: 1
  selector:
    matchLabels:
      {{- include "evengate.selectorLabels" $names | nindent 6 }}
  template:
    metadata:
      {{- /* No version among these labels, or every upgrade of the chart would restart the store. */}}
      labels:
        {{- merge (include "evengate.selectorLabels" $names | fromYaml) (include "evengate.strings" .Values.podLabels | fromYaml) | toYaml | nindent 8 }}
      annotations:
        checksum/secrets: {{ toJson .Values.secrets.redisPassword | sha256sum | quote }}
        {{- with $redis.podAnnotations }}
        {{- include "evengate.strings" . | nindent 8 }}
        {{- end }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        {{- toYaml $redis.podSecurityContext | nindent 8 }}
      {{- range $key, $value := merge (pick $redis "nodeSelector" "tolerations" "affinity") (pick .Values "imagePullSecrets" "priorityClassName") }}
      {{- if $value }}
      {{- dict $key $value | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
      containers:
        - name: redis
          {{- include "evengate.image" (dict "image" $redis.image "tag" "7.2") | nindent 10 }}
          command: [redis-server]
          args: [
            --dir, /data,
            --appendonly, "yes",
            --save, "",
            --maxmemory, {{ div (mul $limit $redis.maxmemoryPercent) 100 | quote }},
            --maxmemory-policy, noeviction,
            --requirepass, $(REDISCLI_AUTH)
          ]
          env:
            - name: REDISCLI_AUTH
              valueFrom:
                secretKeyRef:
                  {{- include "evengate.secretRef" (dict "root" . "secret" "redisPassword") | nindent 18 }}
          ports:
            - {name: redis, containerPort: 6379}
          securityContext:
            {{- toYaml .Values.securityContext | nindent 12 }}
          resources:
            {{- toYaml $redis.resources | nindent 12 }}
          {{- /* The port is open while a long log is read back; a ping fails until that is done. */}}
          livenessProbe:
            tcpSocket: {port: redis}
            periodSeconds: 20
            failureThreshold: 6
          readinessProbe:
            exec:
              command: [redis-cli, -e, ping]
            periodSeconds: 5
            timeoutSeconds: 5
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $redis.persistence.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests:
            storage: {{ quote $redis.persistence.size }}
{{- end }}
