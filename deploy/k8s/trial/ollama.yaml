apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ollama
spec:
  serviceName: ollama
  selector:
    matchLabels: { app.kubernetes.io/name: ollama }
  template:
    metadata:
      labels: { app.kubernetes.io/name: ollama }
    spec:
      serviceAccountName: lectern
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: ollama
          image: ollama/ollama:0.24.0
          env:
            - { name: HOME, value: /data }
            - { name: OLLAMA_MODELS, value: /data/models }
            - { name: OLLAMA_NO_CLOUD, value: "1" }
            - { name: OLLAMA_GO_TEMPLATE, value: "1" }
          ports: [{ containerPort: 11434 }]
          readinessProbe:
            httpGet: { path: /api/version, port: 11434 }
          resources:
            requests: { cpu: "2", memory: 4Gi }
            limits: { memory: 6Gi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 10Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: ollama
spec:
  clusterIP: None
  selector: { app.kubernetes.io/name: ollama }
  ports: [{ port: 11434 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ollama
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: ollama }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: lectern }
      ports: [{ port: 11434 }]
