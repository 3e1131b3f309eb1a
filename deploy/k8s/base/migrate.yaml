# The roles wait for this, alive and not ready.
apiVersion: batch/v1
kind: Job
metadata:
  name: lectern-migrate
spec:
  backoffLimit: 10
  # A Job cannot be changed, so it goes after time to read its log, and the next `apply` makes it again.
  ttlSecondsAfterFinished: 600
  template:
    metadata:
      labels: { app.kubernetes.io/component: migrate }
    spec:
      restartPolicy: Never
      containers:
        - name: lectern
          image: lectern
          args: [migrate]
          envFrom:
            - secretRef: { name: lectern-database }
          resources:
            requests: { cpu: 100m, memory: 64Mi }
            limits: { memory: 256Mi }
