# The restricted profile, for every pod of Lectern's own.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      serviceAccountName: lectern
      # A Service named lectern-kb would otherwise set variables that begin with LECTERN_KB.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: lectern
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: database, mountPath: /etc/lectern/database, readOnly: true }
      volumes:
        - name: database
          secret: { secretName: lectern-database-tls, defaultMode: 0440, optional: true }
