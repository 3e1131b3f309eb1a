apiVersion: apps/v1
kind: Deployment
metadata:
  name: lectern-gateway
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: gateway }
  template:
    metadata:
      labels: { app.kubernetes.io/component: gateway }
    spec:
      containers:
        - name: lectern
          image: lectern
          args: [serve, gateway]
          envFrom:
            - configMapRef: { name: lectern-settings }
          ports:
            - { name: http, containerPort: 7400 }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 2Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: lectern-gateway
spec:
  selector: { app.kubernetes.io/component: gateway }
  ports:
    - { name: http, port: 7400 }
