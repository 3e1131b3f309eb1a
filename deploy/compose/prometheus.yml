global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: lectern
    # A name has an address for each of its replicas.
    dns_sd_configs:
      - names: [kb, reader, reviewer, web, gateway, reader-worker, review-worker]
        type: A
        port: 7409
        refresh_interval: 10s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: job
        replacement: lectern-$1
