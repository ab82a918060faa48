{{- if .Values.ingress.enabled -}}
{{- /* Longer than the proxy's own, so that clients get its 504, in their API's format. */ -}}
{{- $idle := include "evengate.proxySeconds" (dict "root" . "key" "idle_timeout" "default" 600) | add 10 -}}
{{- $streaming := dict
  "nginx.ingress.kubernetes.io/proxy-buffering" "off"
  "nginx.ingress.kubernetes.io/proxy-request-buffering" "off"
  "nginx.ingress.kubernetes.io/proxy-body-size" "0"
  "nginx.ingress.kubernetes.io/proxy-read-timeout" $idle
  "nginx.ingress.kubernetes.io/proxy-send-timeout" $idle
-}}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "evengate.metadata" (dict "root" . "component" "proxy" "annotations" (mergeOverwrite $streaming .Values.ingress.annotations)) | nindent 2 }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .Values.ingress.tls }}
  tls:
    {{- toYaml . | nindent 4 }}
  {{- end }}
  rules:
    {{- range .Values.ingress.hosts }}
    - host: {{ quote . }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "evengate.fullname" $ }}-proxy
                port: {name: http}
    {{- end }}
{{- end }}
