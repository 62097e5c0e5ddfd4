---
# Nothing passes but name look-ups, and what the policies below allow.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: closed}
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}}]
      ports: [{port: 53, protocol: UDP}, {port: 53}]
    - to: [{podSelector: {}}]
      ports: [{port: 6379}, {port: 20060}]
---
# These two ports need TLS and a token.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: clients}
spec:
  podSelector: {matchExpressions: [{key: app.kubernetes.io/component, operator: In, values: [api, desk]}]}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 20051}, {port: 20052}]
---
# The desk calls the API.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: api}
spec:
  podSelector: {matchLabels: {app.kubernetes.io/component: api}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: {matchLabels: {app.kubernetes.io/component: desk}}
      ports: [{port: 20060}]
---
# The API passes on corrections, and calls about one picture.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: models}
spec:
  podSelector:
    matchExpressions:
      - key: app.kubernetes.io/component
        operator: In
        values: [detection, tracking, pose, orientation, gaze, action, coordinator]
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: {matchLabels: {app.kubernetes.io/component: api}}
      ports: [{port: 20060}]
---
# The coordinator calls Evaluate.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: decision}
spec:
  podSelector: {matchLabels: {app.kubernetes.io/component: decision}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: {matchLabels: {app.kubernetes.io/component: coordinator}}
      ports: [{port: 20060}]
---
# KEDA reads the backlogs.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: redis}
spec:
  podSelector: {matchLabels: {app.kubernetes.io/component: redis}}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector: {matchExpressions: [{key: app.kubernetes.io/component, operator: NotIn, values: [desk, decision]}]}
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: keda}}
      ports: [{port: 6379}]
---
# Name the namespace that your Prometheus is in.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: metrics}
spec:
  podSelector: {}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: monitoring}}
      ports: [{port: 20070}]
---
# S3 over HTTPS. Narrow this to your store's addresses.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: store}
spec:
  podSelector: {matchExpressions: [{key: app.kubernetes.io/component, operator: NotIn, values: [desk, decision, redis]}]}
  policyTypes: [Egress]
  egress:
    - to: [{ipBlock: {cidr: 0.0.0.0/0, except: [169.254.0.0/16]}}]
      ports: [{port: 443}]
---
# Put your cameras' network here and in TOUCHLINE_CAMERA_HOSTS. This one is reserved for examples.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: cameras}
spec:
  podSelector: {matchExpressions: [{key: app.kubernetes.io/component, operator: In, values: [api, ingest]}]}
  policyTypes: [Egress]
  egress:
    - to: [{ipBlock: {cidr: 203.0.113.0/24}}]

---
# Likewise for the hosts in TOUCHLINE_WEBHOOK_HOSTS.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: webhooks}
spec:
  podSelector: {matchLabels: {app.kubernetes.io/component: jobs}}
  policyTypes: [Egress]
  egress:
    - to: [{ipBlock: {cidr: 203.0.113.0/24}}]
