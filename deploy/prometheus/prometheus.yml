# For docker-compose.yml. Looking each name up finds every replica.
global: {scrape_interval: 10s, evaluation_interval: 10s}
rule_files: [alerts.yml]
scrape_configs:
  - job_name: touchline
    dns_sd_configs:
      - type: A
        port: 20070
        names: [api, decision, ingest, detection, tracking, pose, orientation, gaze, action, coordinator, jobs, desk]
