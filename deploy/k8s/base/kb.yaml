apiVersion: apps/v1
kind: Deployment
metadata:
  name: lectern-kb
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: kb }
  template:
    metadata:
      labels: { app.kubernetes.io/component: kb }
    spec:
      containers:
        - name: lectern
          image: lectern
          args: [serve, kb]
          envFrom:
            - configMapRef: { name: lectern-settings }
            - secretRef: { name: lectern-database }
            - secretRef: { name: lectern-kb-database, optional: true }
          ports:
            - { name: grpc, containerPort: 7400 }
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: lectern-kb
spec:
  # gRPC keeps one connection, so its clients must see every pod and do the balancing.
  clusterIP: None
  selector: { app.kubernetes.io/component: kb }
  ports:
    - { name: grpc, port: 7400 }
