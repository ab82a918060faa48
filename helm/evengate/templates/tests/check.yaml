{{- $pod := dict "root" . "component" "test" "role" "worker" -}}
apiVersion: v1
kind: Pod
metadata:
  {{- $hook := dict "helm.sh/hook" "test" "helm.sh/hook-delete-policy" "before-hook-creation" }}
  {{- include "evengate.metadata" (dict "root" . "component" "test" "labels" (include "evengate.podLabels" $pod | fromYaml) "annotations" $hook) | nindent 2 }}
spec:
  restartPolicy: Never
  {{- include "evengate.podSpec" $pod | nindent 2 }}
  containers:
    - name: check
      command: [sh, -c]
      {{- /* `status` exits with 1 for a finding, such as a violated certificate: the release still works. */}}
      args:
        - evengate check && { evengate status --admin "$0" || [ $? = 1 ]; }
        - http://{{ include "evengate.fullname" . }}-admin:9464
      {{- include "evengate.container" $pod | nindent 6 }}
