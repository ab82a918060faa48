apiVersion: 1
providers:
  - name: evengate
    folder: Evengate
    type: file
    options:
      path: /etc/grafana/dashboards
