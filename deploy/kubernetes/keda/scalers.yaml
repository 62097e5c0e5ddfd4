# Entries are deleted when they are done, so a stream's length is the work that is waiting or under way.
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: touchline-detection}
spec:
  scaleTargetRef: {name: touchline-detection}
  minReplicaCount: 1
  maxReplicaCount: 100
  triggers:
    - type: redis-streams
      metadata:
        address: touchline-redis.$(NAMESPACE).svc:6379
        passwordFromEnv: REDIS_PASSWORD
        stream: touchline:v1:work:detection
        streamLength: "2"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: touchline-tracking}
spec:
  scaleTargetRef: {name: touchline-tracking}
  minReplicaCount: 1
  maxReplicaCount: 20
  triggers:
    - type: redis-streams
      metadata:
        address: touchline-redis.$(NAMESPACE).svc:6379
        passwordFromEnv: REDIS_PASSWORD
        stream: touchline:v1:work:tracking
        streamLength: "4"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: touchline-pose}
spec:
  scaleTargetRef: {name: touchline-pose}
  minReplicaCount: 1
  maxReplicaCount: 20
  triggers:
    - type: redis-streams
      metadata:
        address: touchline-redis.$(NAMESPACE).svc:6379
        passwordFromEnv: REDIS_PASSWORD
        stream: touchline:v1:work:pose
        streamLength: "4"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: touchline-orientation}
spec:
  scaleTargetRef: {name: touchline-orientation}
  minReplicaCount: 1
  maxReplicaCount: 10
  triggers:
    - type: redis-streams
      metadata:
        address: touchline-redis.$(NAMESPACE).svc:6379
        passwordFromEnv: REDIS_PASSWORD
        stream: touchline:v1:work:orientation
        streamLength: "4"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: touchline-gaze}
spec:
  scaleTargetRef: {name: touchline-gaze}
  minReplicaCount: 1
  maxReplicaCount: 10
  triggers:
    - type: redis-streams
      metadata:
        address: touchline-redis.$(NAMESPACE).svc:6379
        passwordFromEnv: REDIS_PASSWORD
        stream: touchline:v1:work:gaze
        streamLength: "4"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: touchline-action}
spec:
  scaleTargetRef: {name: touchline-action}
  minReplicaCount: 1
  maxReplicaCount: 10
  triggers:
    - type: redis-streams
      metadata:
        address: touchline-redis.$(NAMESPACE).svc:6379
        passwordFromEnv: REDIS_PASSWORD
        stream: touchline:v1:work:action
        streamLength: "4"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: touchline-coordinator}
spec:
  scaleTargetRef: {name: touchline-coordinator}
  minReplicaCount: 1
  maxReplicaCount: 10
  triggers:
    - type: redis-streams
      metadata:
        address: touchline-redis.$(NAMESPACE).svc:6379
        passwordFromEnv: REDIS_PASSWORD
        stream: touchline:v1:work:coordinator
        streamLength: "8"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: touchline-ingest}
spec:
  scaleTargetRef: {name: touchline-ingest}
  minReplicaCount: 1
  maxReplicaCount: 10
  triggers:
    - type: redis-streams
      metadata:
        address: touchline-redis.$(NAMESPACE).svc:6379
        passwordFromEnv: REDIS_PASSWORD
        stream: touchline:v1:work:live
        streamLength: "20"
    - type: redis
      metadata:
        address: touchline-redis.$(NAMESPACE).svc:6379
        passwordFromEnv: REDIS_PASSWORD
        listName: touchline:index:uncut
        listLength: "20"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: touchline-jobs}
spec:
  scaleTargetRef: {name: touchline-jobs}
  minReplicaCount: 1
  maxReplicaCount: 20
  triggers:
    - type: redis
      metadata:
        address: touchline-redis.$(NAMESPACE).svc:6379
        passwordFromEnv: REDIS_PASSWORD
        listName: touchline:v1:celery:jobs
        listLength: "6"
