# One Deployment for each service. pod.yaml adds all that they share, and docs/benchmarks.md has the measurements
# behind the requests.
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-api}
spec:
  replicas: 2
  selector: {matchLabels: {app.kubernetes.io/component: api}}
  template:
    metadata: {labels: {app.kubernetes.io/component: api}}
    spec:
      containers:
        - name: touchline
          args: [serve, api, --port=20051, --inner-port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 200m, memory: 256Mi}, limits: {memory: 2048Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-decision}
spec:
  replicas: 2
  selector: {matchLabels: {app.kubernetes.io/component: decision}}
  template:
    metadata: {labels: {app.kubernetes.io/component: decision}}
    spec:
      containers:
        - name: touchline
          args: [serve, decision, --port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 50m, memory: 128Mi}, limits: {memory: 1024Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-ingest}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: ingest}}
  template:
    metadata: {labels: {app.kubernetes.io/component: ingest}}
    spec:
      containers:
        - name: touchline
          args: [serve, ingest, --port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 100m, memory: 192Mi}, limits: {memory: 4096Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-detection}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: detection}}
  template:
    metadata: {labels: {app.kubernetes.io/component: detection}}
    spec:
      containers:
        - name: touchline
          args: [serve, detection, --port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 1000m, memory: 640Mi}, limits: {memory: 2048Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-tracking}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: tracking}}
  template:
    metadata: {labels: {app.kubernetes.io/component: tracking}}
    spec:
      containers:
        - name: touchline
          args: [serve, tracking, --port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 250m, memory: 256Mi}, limits: {memory: 1024Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-pose}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: pose}}
  template:
    metadata: {labels: {app.kubernetes.io/component: pose}}
    spec:
      containers:
        - name: touchline
          args: [serve, pose, --port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 250m, memory: 512Mi}, limits: {memory: 2048Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-orientation}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: orientation}}
  template:
    metadata: {labels: {app.kubernetes.io/component: orientation}}
    spec:
      containers:
        - name: touchline
          args: [serve, orientation, --port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 100m, memory: 320Mi}, limits: {memory: 1024Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-gaze}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: gaze}}
  template:
    metadata: {labels: {app.kubernetes.io/component: gaze}}
    spec:
      containers:
        - name: touchline
          args: [serve, gaze, --port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 50m, memory: 256Mi}, limits: {memory: 1024Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-action}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: action}}
  template:
    metadata: {labels: {app.kubernetes.io/component: action}}
    spec:
      containers:
        - name: touchline
          args: [serve, action, --port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 50m, memory: 256Mi}, limits: {memory: 1024Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-coordinator}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: coordinator}}
  template:
    metadata: {labels: {app.kubernetes.io/component: coordinator}}
    spec:
      containers:
        - name: touchline
          args: [serve, coordinator, --port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 100m, memory: 192Mi}, limits: {memory: 1024Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-jobs}
spec:
  selector: {matchLabels: {app.kubernetes.io/component: jobs}}
  template:
    metadata: {labels: {app.kubernetes.io/component: jobs}}
    spec:
      containers:
        - name: touchline
          args: [serve, jobs, --port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 250m, memory: 512Mi}, limits: {memory: 2048Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: touchline-desk}
spec:
  replicas: 2
  selector: {matchLabels: {app.kubernetes.io/component: desk}}
  template:
    metadata: {labels: {app.kubernetes.io/component: desk}}
    spec:
      containers:
        - name: touchline
          args: [serve, desk, --port=20052, --inner-port=20060, --metrics-port=20070]
          resources: {requests: {cpu: 50m, memory: 160Mi}, limits: {memory: 1024Mi}}
