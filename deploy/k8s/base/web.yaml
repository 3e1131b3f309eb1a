apiVersion: apps/v1
kind: Deployment
metadata:
  name: lectern-web
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: web }
  template:
    metadata:
      labels: { app.kubernetes.io/component: web }
    spec:
      containers:
        - name: lectern
          image: lectern
          args: [serve, web]
          envFrom:
            - configMapRef: { name: lectern-settings }
          ports:
            - { name: web, containerPort: 7400 }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: lectern-web
spec:
  selector: { app.kubernetes.io/component: web }
  ports:
    - { name: web, port: 7400 }
