# Merged into every Deployment.
apiVersion: apps/v1
kind: Deployment
metadata: {name: any}
spec:
  template:
    metadata:
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "20070"}
    spec:
      automountServiceAccountToken: false
      # Kubernetes would otherwise add variables that begin with TOUCHLINE_.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: touchline
          image: touchline:0.2.0
          envFrom:
            - configMapRef: {name: touchline}
            - secretRef: {name: touchline-store}
          env:
            - name: REDIS_PASSWORD
              valueFrom: {secretKeyRef: {name: touchline-redis, key: password}}
            - name: TOUCHLINE_REDIS
              value: redis://:$(REDIS_PASSWORD)@touchline-redis:6379
          ports:
            - {name: grpc, containerPort: 20060}
            - {name: metrics, containerPort: 20070}
          # A service is alive while it waits for Redis, and ready only when it can work.
          startupProbe: {grpc: {port: 20060, service: alive}, periodSeconds: 2, failureThreshold: 90}
          livenessProbe: {grpc: {port: 20060, service: alive}, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 6}
          readinessProbe: {grpc: {port: 20060}, periodSeconds: 5, timeoutSeconds: 3}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scratch, mountPath: /tmp}
      volumes:
        - {name: scratch, emptyDir: {sizeLimit: 20Gi}}
