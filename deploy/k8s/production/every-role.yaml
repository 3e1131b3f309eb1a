apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: lectern }
          matchLabelKeys: [app.kubernetes.io/component]
      containers:
        - name: lectern
          volumeMounts:
            - { name: tls, mountPath: /etc/lectern/tls, readOnly: true }
      volumes:
        - name: tls
          secret: { secretName: lectern-tls, defaultMode: 0440 }
