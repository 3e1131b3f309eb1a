# The whole suite on one machine. docs/deploying.md has the steps.
x-settings: &settings
  LECTERN_LISTEN: 0.0.0.0:7400
  LECTERN_ADMIN_LISTEN: 0.0.0.0:7409
  LECTERN_KB_SERVER: http://kb:7400
  LECTERN_READER_SERVER: http://reader:7400
  LECTERN_REVIEWER_SERVER: http://reviewer:7400
  LECTERN_KEYS: /etc/lectern/keys.json
  LECTERN_NO_MIGRATE: "true"
  LECTERN_LOG_FORMAT: json
  LECTERN_MODEL: ${LECTERN_MODEL:-smollm3}
  LECTERN_MODEL_URL: http://ollama:11434

x-hardened: &hardened
  image: ${LECTERN_IMAGE:-lectern}
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-role: &role
  <<: *hardened
  environment: *settings
  volumes: ["./credentials/keys.json:/etc/lectern/keys.json:ro"]
  restart: unless-stopped
  stop_grace_period: 40s
  depends_on:
    migrate: { condition: service_completed_successfully }

services:
  migrate:
    <<: *hardened
    command: [migrate]
    env_file: [credentials/database.env]
    depends_on:
      postgres: { condition: service_healthy }

  kb:
    <<: *role
    command: [serve, kb]
    env_file: [credentials/database.env]
    ports: ["127.0.0.1:7401:7400"]

  reader:
    <<: *role
    command: [serve, reader]
    env_file: [credentials/database.env, credentials/reader.env]
    ports: ["127.0.0.1:7402:7400"]

  reviewer:
    <<: *role
    command: [serve, reviewer]
    env_file: [credentials/database.env, credentials/reviewer.env]
    ports: ["127.0.0.1:7403:7400"]

  web:
    <<: *role
    command: [serve, web]
    ports: ["127.0.0.1:7404:7400"]

  gateway:
    <<: *role
    command: [serve, gateway]
    ports: ["127.0.0.1:7405:7400"]

  reader-worker:
    <<: *role
    command: [work, reader]
    env_file: [credentials/database.env, credentials/reader.env]
    deploy: { replicas: 2 }

  review-worker:
    <<: *role
    command: [work, reviewer]
    env_file: [credentials/database.env, credentials/review-worker.env]

  postgres:
    image: ${POSTGRES_IMAGE:-postgres:17}
    env_file: [credentials/postgres.env]
    # From 18, the image keeps its data elsewhere unless it is told.
    environment: { PGDATA: /var/lib/postgresql/data }
    volumes: ["postgres:/var/lib/postgresql/data"]
    restart: unless-stopped
    healthcheck:
      # Over TCP, since the server that first sets up the data listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 2s
      retries: 60

  ollama:
    image: ${OLLAMA_IMAGE:-ollama/ollama:0.24.0}
    environment: { OLLAMA_MODELS: /models, OLLAMA_NO_CLOUD: "1", OLLAMA_NOPRUNE: "1", OLLAMA_GO_TEMPLATE: "1" }
    # Where scripts/setup puts them.
    volumes: ["${OLLAMA_MODELS:-~/.local/share/lectern/models}:/models:ro"]
    restart: unless-stopped

  prometheus:
    image: ${PROMETHEUS_IMAGE:-prom/prometheus:v3.5.0}
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ../dashboards/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped

  grafana:
    image: ${GRAFANA_IMAGE:-grafana/grafana:12.1.0}
    env_file: [credentials/grafana.env]
    volumes:
      - ./grafana:/etc/grafana/provisioning:ro
      - ../dashboards/lectern.json:/etc/grafana/dashboards/lectern.json:ro
    ports: ["127.0.0.1:3000:3000"]
    restart: unless-stopped

volumes:
  postgres:
  prometheus:
