# Work that a stopped pod held is taken over, so one pod of each service may go at a time.
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-api}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: api}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-decision}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: decision}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-ingest}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: ingest}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-detection}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: detection}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-tracking}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: tracking}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-pose}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: pose}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-orientation}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: orientation}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-gaze}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: gaze}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-action}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: action}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-coordinator}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: coordinator}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-jobs}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: jobs}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: touchline-desk}
spec: {maxUnavailable: 1, selector: {matchLabels: {app.kubernetes.io/component: desk}}}
