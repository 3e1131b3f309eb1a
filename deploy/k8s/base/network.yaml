# Nothing reaches Lectern's pods but what these allow. A namespace is let in by its labels.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lectern-monitoring
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: lectern }
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { lectern/monitoring: "true" }
      ports: [{ port: 7409 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: lectern-callers
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: [kb, reader, reviewer, web, gateway] }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: lectern }
        - namespaceSelector:
            matchLabels: { lectern/caller: "true" }
      ports: [{ port: 7400 }]
