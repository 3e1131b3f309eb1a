# It trains the learned reader and reads with it, on its own cores.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lectern-learning-worker
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: learning-worker }
  template:
    metadata:
      labels: { app.kubernetes.io/component: learning-worker }
    spec:
      containers:
        - name: lectern
          image: lectern
          # It downloads the encoder into /tmp at its first job. Without a way to the model hub, mount a folder that
          # has the encoder, and name that in LECTERN_ENCODER.
          args: [work, reader, --takes, learning]
          envFrom:
            - configMapRef: { name: lectern-settings }
            - secretRef: { name: lectern-database }
            - secretRef: { name: lectern-reader-database, optional: true }
            - secretRef: { name: lectern-model-keys, optional: true }
            - secretRef: { name: lectern-reader }
          resources:
            requests: { cpu: 500m, memory: 512Mi }
            # It starts a thread for each core of its limit.
            limits: { cpu: "4", memory: 2Gi }
