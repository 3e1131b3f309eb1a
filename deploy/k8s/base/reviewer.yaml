apiVersion: apps/v1
kind: Deployment
metadata:
  name: lectern-reviewer
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: reviewer }
  template:
    metadata:
      labels: { app.kubernetes.io/component: reviewer }
    spec:
      containers:
        - name: lectern
          image: lectern
          args: [serve, reviewer]
          envFrom:
            - configMapRef: { name: lectern-settings }
            - secretRef: { name: lectern-database }
            - secretRef: { name: lectern-reviewer-database, optional: true }
            - secretRef: { name: lectern-reviewer }
          ports:
            - { name: grpc, containerPort: 7400 }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: lectern-reviewer
spec:
  # gRPC keeps one connection, so its clients must see every pod and do the balancing.
  clusterIP: None
  selector: { app.kubernetes.io/component: reviewer }
  ports:
    - { name: grpc, port: 7400 }
