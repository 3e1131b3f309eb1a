apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lectern-kb
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: lectern, app.kubernetes.io/component: kb }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lectern-reader
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: lectern, app.kubernetes.io/component: reader }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lectern-reviewer
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: lectern, app.kubernetes.io/component: reviewer }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lectern-web
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: lectern, app.kubernetes.io/component: web }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lectern-gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: lectern, app.kubernetes.io/component: gateway }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lectern-reader-worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: lectern, app.kubernetes.io/component: reader-worker }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lectern-review-worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: lectern, app.kubernetes.io/component: review-worker }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: lectern-learning-worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: lectern, app.kubernetes.io/component: learning-worker }
