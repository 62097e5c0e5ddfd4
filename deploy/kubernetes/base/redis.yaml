# Redis is the queue and the index, and is filled again from the store. Its log only saves analysing matches twice.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: touchline-redis}
spec:
  serviceName: touchline-redis
  selector: {matchLabels: {app.kubernetes.io/component: redis}}
  template:
    metadata: {labels: {app.kubernetes.io/component: redis}}
    spec:
      automountServiceAccountToken: false
      securityContext: {runAsNonRoot: true, runAsUser: 999, fsGroup: 999, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: redis
          image: redis:7.2
          args: [redis-server, --port, "6379", --dir, /data, --appendonly, "yes", --save, "", --maxmemory, 2gb,
                 --maxmemory-policy, noeviction, --requirepass, $(REDIS_PASSWORD)]
          env:
            - name: REDIS_PASSWORD
              valueFrom: {secretKeyRef: {name: touchline-redis, key: password}}
          ports: [{name: redis, containerPort: 6379}]
          readinessProbe: {tcpSocket: {port: redis}}
          # Rewriting its log can briefly double its memory.
          resources: {requests: {cpu: 250m, memory: 2Gi}, limits: {memory: 4Gi}}
          securityContext: {allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
          volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 20Gi}}}
---
apiVersion: v1
kind: Service
metadata: {name: touchline-redis}
spec: {clusterIP: None, selector: {app.kubernetes.io/component: redis}, ports: [{name: redis, port: 6379}]}
