# Without KEDA there is only the processor to go by. A worker mostly waits for its model, so this is a rough guide.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: lectern-reader-worker
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: lectern-reader-worker }
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 70 }
