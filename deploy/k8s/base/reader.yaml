apiVersion: apps/v1
kind: Deployment
metadata:
  name: lectern-reader
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: reader }
  template:
    metadata:
      labels: { app.kubernetes.io/component: reader }
    spec:
      containers:
        - name: lectern
          image: lectern
          args: [serve, reader]
          envFrom:
            - configMapRef: { name: lectern-settings }
            - secretRef: { name: lectern-database }
            - secretRef: { name: lectern-reader-database, optional: true }
            - secretRef: { name: lectern-model-keys, optional: true }
            - secretRef: { name: lectern-reader }
          ports:
            - { name: grpc, containerPort: 7400 }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: lectern-reader
spec:
  # gRPC keeps one connection, so its clients must see every pod and do the balancing.
  clusterIP: None
  selector: { app.kubernetes.io/component: reader }
  ports:
    - { name: grpc, port: 7400 }
