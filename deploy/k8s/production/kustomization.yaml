# Two replicas or more of each role, with mutual TLS between them. Postgres and the models are your own.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: lectern

resources:
  - ../base
  - budgets.yaml
  - autoscaler.yaml

images:
  - name: lectern
    newName: lectern
    newTag: 0.1.0

# The reader workers are left to their autoscaler.
replicas:
  - { name: lectern-kb, count: 2 }
  - { name: lectern-reader, count: 2 }
  - { name: lectern-reviewer, count: 2 }
  - { name: lectern-web, count: 2 }
  - { name: lectern-gateway, count: 2 }
  - { name: lectern-review-worker, count: 2 }
  - { name: lectern-learning-worker, count: 2 }

patches:
  - path: every-role.yaml
    target: { kind: Deployment }
  - path: mutual-tls.yaml
    target: { kind: Deployment, name: lectern-(kb|reader|reviewer) }

configMapGenerator:
  - name: lectern-settings
    behavior: merge
    envs: [settings.env]
  - name: lectern-models
    behavior: replace
    files: [models.toml]
