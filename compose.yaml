# The gateway, Redis, Prometheus and Grafana on one machine. docs/deployment.md says how to start it.
name: evengate

x-confined: &confined
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  gateway:
    <<: *confined
    build: .
    # Makes the queue's key on the first start, in this service's own volume and so apart from Redis's.
    entrypoint:
      - sh
      - -ec
      - |
        [ -s queue.key ] || (umask 077 && head -c 32 /dev/urandom | base64 > queue.key)
        EVENGATE_QUEUE_KEY=$${EVENGATE_QUEUE_KEY:-$$(cat queue.key)} exec evengate "$$@"
      - evengate
    command: [serve]
    init: true
    read_only: true
    tmpfs: ["/tmp:mode=1777"]
    # Outlasts proxy.drain_timeout. An idle gateway stops at once.
    stop_grace_period: 11m
    environment:
      EVENGATE_CONFIG: /etc/evengate/evengate.yaml
      EVENGATE_UPSTREAM: ${EVENGATE_UPSTREAM:?set it to your chat API, such as https://api.openai.com/v1}
      EVENGATE_PROBE_KEY: ${EVENGATE_PROBE_KEY:-}
      EVENGATE_QUEUE_KEY: ${EVENGATE_QUEUE_KEY:-}
      EVENGATE_EVIDENCE_KEY: ${EVENGATE_EVIDENCE_KEY:-}
      EVENGATE_ADMIN_TOKEN: ${EVENGATE_ADMIN_TOKEN:?set it to 16 or more random characters}
      EVENGATE_STORE: redis://redis:6379/0
      EVENGATE_STORE_PASSWORD: ${EVENGATE_STORE_PASSWORD:?set it to a random string}
      EVENGATE_NOTIFY: ${EVENGATE_NOTIFY:-}
      EVENGATE_ADMIN_URL: ${EVENGATE_ADMIN_URL:-}
      # A token turns the tap on.
      EVENGATE_TAP_TOKEN: ${EVENGATE_TAP_TOKEN:-}
      EVENGATE_TAP_LISTEN: ${EVENGATE_TAP_TOKEN:+0.0.0.0:8081}
    # A cloud's credentials, for probe_auth. Those of your shell are not passed on.
    env_file: [{path: compose/.env, required: false}]
    ports: ["127.0.0.1:8080:8080", "127.0.0.1:8081:8081", "127.0.0.1:9464:9464"]
    extra_hosts: ["host.docker.internal:host-gateway"]
    volumes:
      - ./compose/evengate.yaml:/etc/evengate/evengate.yaml:ro
      - models:/data
    depends_on:
      redis: {condition: service_healthy}

  redis:
    <<: *confined
    image: redis:7.2
    user: redis
    read_only: true
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --maxmemory
      - 2gb
      - --maxmemory-policy
      - noeviction
      - --requirepass
      - ${EVENGATE_STORE_PASSWORD:?set it to a random string}
    environment:
      REDISCLI_AUTH: ${EVENGATE_STORE_PASSWORD:?set it to a random string}
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 2s
      retries: 60
    volumes: ["redis:/data"]

  # Its root stays writable: Compose copies the token into it.
  prometheus:
    <<: *confined
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    secrets: [admin-token]
    volumes:
      - ./compose/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./helm/evengate/files/rules.yaml:/etc/prometheus/rules.yaml:ro
      - prometheus:/prometheus

  grafana:
    <<: *confined
    image: grafana/grafana:12.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?set it to a password for the user admin}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/evengate.json
    volumes:
      - ./compose/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/prometheus.yaml:ro
      - ./compose/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/evengate.yaml:ro
      - ./helm/evengate/files/grafana-alerts.yaml:/etc/grafana/provisioning/alerting/evengate.yaml:ro
      - ./helm/evengate/files/dashboard.json:/etc/grafana/dashboards/evengate.json:ro
      - grafana:/var/lib/grafana

secrets:
  admin-token: {environment: EVENGATE_ADMIN_TOKEN}

volumes:
  models:
  redis:
  prometheus:
  grafana:
