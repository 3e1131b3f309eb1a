apiVersion: apps/v1
kind: Deployment
metadata:
  name: lectern-reader-worker
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: reader-worker }
  template:
    metadata:
      labels: { app.kubernetes.io/component: reader-worker }
    spec:
      containers:
        - name: lectern
          image: lectern
          args: [work, reader, --takes, models]
          envFrom:
            - configMapRef: { name: lectern-settings }
            - secretRef: { name: lectern-database }
            - secretRef: { name: lectern-reader-database, optional: true }
            - secretRef: { name: lectern-model-keys, optional: true }
            - secretRef: { name: lectern-reader }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            # It runs two parsers at once, and each may take 2 GiB.
            limits: { memory: 5Gi }
