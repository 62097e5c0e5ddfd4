# Stands in for KEDA's own definition. It knows only the fields that we use, so a misspelt one is refused, even in a
# trigger's metadata, where KEDA's takes anything.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: scaledobjects.keda.sh}
spec:
  group: keda.sh
  scope: Namespaced
  names: {kind: ScaledObject, plural: scaledobjects}
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [scaleTargetRef, triggers]
              properties:
                scaleTargetRef: {type: object, properties: {name: {type: string}}}
                minReplicaCount: {type: integer}
                maxReplicaCount: {type: integer}
                triggers:
                  type: array
                  items:
                    type: object
                    properties:
                      type: {type: string, enum: [redis, redis-streams]}
                      metadata:
                        type: object
                        properties:
                          address: {type: string}
                          passwordFromEnv: {type: string}
                          stream: {type: string}
                          streamLength: {type: string}
                          listName: {type: string}
                          listLength: {type: string}
