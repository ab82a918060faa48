global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [rules.yaml]
scrape_configs:
  - job_name: evengate
    authorization:
      credentials_file: /run/secrets/admin-token
    static_configs:
      - targets: [gateway:9464]
