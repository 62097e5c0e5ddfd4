# Put TOUCHLINE_TOKEN, REDIS_PASSWORD and GRAFANA_PASSWORD in .env, each from `openssl rand -hex 16`.
# Ports are published on this machine's loopback only, which is why the API may do without TLS.
name: touchline

x-service: &service
  image: touchline:0.2.0
  pull_policy: never
  restart: unless-stopped
  stop_grace_period: 60s
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  volumes: [store:/store]
  depends_on: [redis]
  environment:
    TOUCHLINE_HOST: 0.0.0.0
    TOUCHLINE_INNER_HOST: 0.0.0.0
    TOUCHLINE_PEERS: dns:///{service}:20060
    TOUCHLINE_REDIS: redis://:${REDIS_PASSWORD:?put it in .env}@redis:6379
    TOUCHLINE_CAMERA_HOSTS: ${TOUCHLINE_CAMERA_HOSTS:-}
    TOUCHLINE_KEEP_DAYS: ${TOUCHLINE_KEEP_DAYS:-}

services:
  api:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile}
    pull_policy: build
    command: [serve, api, --port=20051, --inner-port=20060, --metrics-port=20070, --tokens=/tokens.csv, --plaintext]
    configs: [{source: tokens, target: /tokens.csv}]
    ports: [127.0.0.1:20051:20051]
  desk:
    <<: *service
    command: [serve, desk, --port=20052, --inner-port=20060, --metrics-port=20070, --tokens=/tokens.csv, --plaintext]
    configs: [{source: tokens, target: /tokens.csv}]
    ports: [127.0.0.1:20052:20052]
  decision:
    <<: *service
    command: [serve, decision, --port=20060, --metrics-port=20070]
  ingest:
    <<: *service
    command: [serve, ingest, --port=20060, --metrics-port=20070]
  detection:
    <<: *service
    command: [serve, detection, --port=20060, --metrics-port=20070]
  tracking:
    <<: *service
    command: [serve, tracking, --port=20060, --metrics-port=20070]
  pose:
    <<: *service
    command: [serve, pose, --port=20060, --metrics-port=20070]
  orientation:
    <<: *service
    command: [serve, orientation, --port=20060, --metrics-port=20070]
  gaze:
    <<: *service
    command: [serve, gaze, --port=20060, --metrics-port=20070]
  action:
    <<: *service
    command: [serve, action, --port=20060, --metrics-port=20070]
  coordinator:
    <<: *service
    command: [serve, coordinator, --port=20060, --metrics-port=20070]
  jobs:
    <<: *service
    command: [serve, jobs, --port=20060, --metrics-port=20070]
  redis:
    image: redis:7.2
    restart: unless-stopped
    command: [redis-server, --port, "6379", --dir, /data, --appendonly, "yes", --save, "", --maxmemory, 2gb,
              --maxmemory-policy, noeviction, --requirepass, "${REDIS_PASSWORD}"]
    volumes: [redis:/data]
  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    volumes: [./deploy/prometheus:/etc/prometheus:ro, prometheus:/prometheus]
    ports: [127.0.0.1:9090:9090]
  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?put it in .env}
      GF_SECURITY_DISABLE_GRAVATAR: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
      GF_PLUGINS_PUBLIC_KEY_RETRIEVAL_DISABLED: "true"
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/dashboards:ro
    ports: [127.0.0.1:3000:3000]

configs:
  tokens:
    content: |
      name,access,token
      operator,write,${TOUCHLINE_TOKEN:?put it in .env}

volumes: {store: {}, redis: {}, prometheus: {}}
