# Production, with the reader workers scaled on their queue.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: lectern

resources:
  - ../production
  - scaler.yaml

patches:
  - patch: |
      $patch: delete
      apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata:
        name: lectern-reader-worker
        namespace: lectern
