# It has no rights: Lectern never calls Kubernetes.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: lectern
automountServiceAccountToken: false
