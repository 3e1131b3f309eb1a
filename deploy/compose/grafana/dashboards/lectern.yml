apiVersion: 1
providers:
  - name: lectern
    type: file
    options:
      path: /etc/grafana/dashboards
