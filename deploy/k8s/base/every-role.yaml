# What the services and the workers share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "7409"
    spec:
      # The sleep below, and then a drain of at most 25 seconds.
      terminationGracePeriodSeconds: 60
      containers:
        - name: lectern
          ports:
            - { name: admin, containerPort: 7409 }
          livenessProbe:
            httpGet: { path: /livez, port: admin }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: admin }
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # Time for proxies and DNS to drop the pod. A client of Lectern's own that still calls it tries another.
            preStop:
              sleep: { seconds: 10 }
          volumeMounts:
            - { name: keys, mountPath: /etc/lectern/keys, readOnly: true }
            - { name: models, mountPath: /etc/lectern/models, readOnly: true }
            - { name: scratch, mountPath: /tmp }
      volumes:
        - name: keys
          secret: { secretName: lectern-keys }
        - name: models
          configMap: { name: lectern-models }
        - name: scratch
          # The KB keeps a file of RDF here while it is imported, and a learning worker its encoder.
          emptyDir: { sizeLimit: 5Gi }
