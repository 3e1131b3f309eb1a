# Every replica of a service gives the same figures from its tables, so those are taken with `max` and never summed.
groups:
  - name: lectern
    rules:
      - alert: LecternAbsent
        expr: |
          (
            absent(lectern_ready{role="lectern-kb"})
              or absent(lectern_ready{role="lectern-reader"})
              or absent(lectern_ready{role="lectern-reviewer"})
              or absent(lectern_ready{role="lectern-web"})
              or absent(lectern_ready{role="lectern-gateway"})
              or absent(lectern_ready{role="lectern-reader-worker"})
              or absent(lectern_ready{role="lectern-review-worker"})
          ) unless on () lectern_ready{role="lectern"}
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "Prometheus scrapes no replica of {{ $labels.role }}."
          description: Check that it runs, and that LECTERN_ADMIN_LISTEN can be reached.

      - alert: LecternNotReady
        expr: max by (role) (lectern_ready) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "No replica of {{ $labels.role }} is ready."
          description: Its /readyz says why. Most often Postgres is away, or lectern migrate has not run.

      - alert: LecternTokenExpiring
        expr: min by (job) (lectern_token_time_left_seconds) < 14 * 86400
        labels: { severity: warning }
        annotations:
          summary: "The token of {{ $labels.job }} ends in {{ $value | humanizeDuration }}."
          description: Run deploy/credentials again, and restart it with the new one.

      - alert: LecternCallsFailing
        expr: |
          sum by (job) (rate(rpc_server_call_duration_seconds_count{error_type!=""}[5m]))
            / sum by (job) (rate(rpc_server_call_duration_seconds_count[5m])) > 0.05
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of the calls to {{ $labels.job }} fail or are shed."
          description: Read its log. If it is overloaded, add replicas.

      - alert: LecternCallsSlow
        expr: |
          histogram_quantile(0.99, sum by (le, job) (
            rate(rpc_server_call_duration_seconds_bucket{rpc_method!~".*/(Watch|WatchJob|Read|Rewrite|Export|Ask)"}[5m]))) > 5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "One call in a hundred to {{ $labels.job }} takes over 5 seconds."
          description: Compare Postgres's latency, and the wait for a connection.

      - alert: LecternModelFailing
        expr: |
          sum by (gen_ai_request_model) (rate(gen_ai_client_operation_duration_seconds_count{error_type!=""}[15m]))
            / sum by (gen_ai_request_model) (rate(gen_ai_client_operation_duration_seconds_count[15m])) > 0.25
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of the requests to {{ $labels.gen_ai_request_model }} fail."
          description: Run lectern doctor with the workers' settings. Jobs wait for a server that is away.

      - alert: LecternReadingStalled
        expr: |
          max by (model) (lectern_reader_queue{state="waiting"})
            unless on (model) lectern_reader_queue{state="running"}
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "Jobs wait for the model {{ $labels.model }}, and no worker is reading."
          description: Start a reader worker that has this model.

      - alert: LecternGradingStalled
        expr: max(lectern_reviewer_queue_oldest_seconds) > 600
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Proposals have waited {{ $value | humanizeDuration }} to be graded or applied."
          description: Check the review workers' logs, or add one.

      - alert: LecternBudgetSpent
        expr: max by (kb) (lectern_budget_used_ratio) >= 1
        labels: { severity: info }
        annotations:
          summary: "{{ $labels.kb }} has spent today's tokens."
          description: Its jobs wait until midnight UTC, unless you raise daily_tokens.

      - alert: LecternManyRefused
        expr: |
          sum by (kb, model) (max by (kb, model, verdict) (increase(lectern_rows_total{verdict="refused"}[1h])))
            / (sum by (kb, model) (max by (kb, model, verdict) (increase(lectern_rows_total[1h]))) >= 50) > 0.25
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of the rows from {{ $labels.model }} in {{ $labels.kb }} are refused."
          description: Look at the problems by type, and at what changed in the vocabulary or the model.

      - alert: LecternManyCoins
        expr: |
          sum by (kb, model) (max by (kb, model, verdict) (increase(lectern_rows_total{verdict="coins"}[1h])))
            / (sum by (kb, model) (max by (kb, model, verdict) (increase(lectern_rows_total[1h]))) >= 50) > 0.4
        for: 15m
        labels: { severity: info }
        annotations:
          summary: "{{ $value | humanizePercentage }} of the rows from {{ $labels.model }} in {{ $labels.kb }} coin words."
          description: lectern gaps lists the words that the vocabulary lacks.

      - alert: LecternBacklogOld
        expr: max by (kb) (lectern_open_proposal_oldest_seconds) > 7 * 86400
        labels: { severity: info }
        annotations:
          summary: "A proposal in {{ $labels.kb }} has waited {{ $value | humanizeDuration }} for review."
          description: lectern review list shows it.
