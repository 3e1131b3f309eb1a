apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - namespace.yaml
  - account.yaml
  - kb.yaml
  - reader.yaml
  - reviewer.yaml
  - web.yaml
  - gateway.yaml
  - reader-worker.yaml
  - learning-worker.yaml
  - review-worker.yaml
  - migrate.yaml
  - network.yaml

labels:
  - pairs: { app.kubernetes.io/name: lectern }
    includeSelectors: true

patches:
  - path: every-pod.yaml
    target: { kind: Deployment|Job }
  - path: every-role.yaml
    target: { kind: Deployment }

configMapGenerator:
  - name: lectern-settings
    envs: [settings.env]
  - name: lectern-models
    files: [models.toml]
