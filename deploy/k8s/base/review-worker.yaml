apiVersion: apps/v1
kind: Deployment
metadata:
  name: lectern-review-worker
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: review-worker }
  template:
    metadata:
      labels: { app.kubernetes.io/component: review-worker }
    spec:
      containers:
        - name: lectern
          image: lectern
          args: [work, reviewer]
          envFrom:
            - configMapRef: { name: lectern-settings }
            - secretRef: { name: lectern-database }
            - secretRef: { name: lectern-reviewer-database, optional: true }
            - secretRef: { name: lectern-review-worker }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
