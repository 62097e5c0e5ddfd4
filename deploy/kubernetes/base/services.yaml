# The first two are for clients. The rest have no address of their own, so that calls, and not connections, are
# shared among the replicas.
---
apiVersion: v1
kind: Service
metadata: {name: touchline-grpc}
spec: {selector: {app.kubernetes.io/component: api}, ports: [{name: tls, port: 20051}]}
---
apiVersion: v1
kind: Service
metadata: {name: touchline-review}
spec: {selector: {app.kubernetes.io/component: desk}, ports: [{name: tls, port: 20052}]}
---
apiVersion: v1
kind: Service
metadata: {name: touchline-api}
spec: {clusterIP: None, selector: {app.kubernetes.io/component: api}, ports: [{name: grpc, port: 20060}]}
---
apiVersion: v1
kind: Service
metadata: {name: touchline-decision}
spec: {clusterIP: None, selector: {app.kubernetes.io/component: decision}, ports: [{name: grpc, port: 20060}]}
---
apiVersion: v1
kind: Service
metadata: {name: touchline-detection}
spec: {clusterIP: None, selector: {app.kubernetes.io/component: detection}, ports: [{name: grpc, port: 20060}]}
---
apiVersion: v1
kind: Service
metadata: {name: touchline-pose}
spec: {clusterIP: None, selector: {app.kubernetes.io/component: pose}, ports: [{name: grpc, port: 20060}]}
---
apiVersion: v1
kind: Service
metadata: {name: touchline-orientation}
spec: {clusterIP: None, selector: {app.kubernetes.io/component: orientation}, ports: [{name: grpc, port: 20060}]}
---
apiVersion: v1
kind: Service
metadata: {name: touchline-gaze}
spec: {clusterIP: None, selector: {app.kubernetes.io/component: gaze}, ports: [{name: grpc, port: 20060}]}
---
apiVersion: v1
kind: Service
metadata: {name: touchline-action}
spec: {clusterIP: None, selector: {app.kubernetes.io/component: action}, ports: [{name: grpc, port: 20060}]}

---
apiVersion: v1
kind: Service
metadata: {name: touchline-tracking}
spec: {clusterIP: None, selector: {app.kubernetes.io/component: tracking}, ports: [{name: grpc, port: 20060}]}
---
apiVersion: v1
kind: Service
metadata: {name: touchline-coordinator}
spec: {clusterIP: None, selector: {app.kubernetes.io/component: coordinator}, ports: [{name: grpc, port: 20060}]}
