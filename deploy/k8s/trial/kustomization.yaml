# One replica of each role, with a Postgres and an Ollama of its own. No TLS and no backups.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: lectern

resources:
  - ../base
  - postgres.yaml
  - ollama.yaml

images:
  - name: lectern
    newName: lectern
    newTag: 0.1.0
