apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: lectern-reader-worker
spec:
  scaleTargetRef:
    name: lectern-reader-worker
  # Never none, since the workers also purge and prune.
  minReplicaCount: 1
  # Workers beyond the models' slots have nothing to do.
  maxReplicaCount: 10
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus.monitoring:9090
        # Delayed jobs wait for a model or a budget, and more workers would not help them. Nor would they help
        # the learning workers' jobs.
        query: >-
          sum(max by (model, state) (lectern_reader_queue{state=~"waiting|running", model!="learned"}))
          or 0 * max(lectern_ready{role="lectern-reader"} == 1)
        # With no reader to ask, the queue is unknown and not empty.
        ignoreNullValues: "false"
        # Jobs for each worker.
        threshold: "4"
