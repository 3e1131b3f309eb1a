# Not for the page, whose callers are browsers.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: lectern
          env:
            - { name: LECTERN_TLS_CLIENT_CA, value: /etc/lectern/tls/ca.crt }
