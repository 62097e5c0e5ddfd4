# Detection on NVIDIA GPUs, scaled on backlog. The Dockerfile says how to build the image.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../keda]
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: touchline-detection, namespace: touchline}
      spec:
        template:
          spec:
            tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
            containers:
              - name: touchline
                image: touchline:0.2.0-cuda
                env: [{name: TOUCHLINE_DEVICE, value: cuda}]
                resources: {requests: {memory: 3Gi}, limits: {memory: 6Gi, nvidia.com/gpu: 1}}
  - patch: |
      - {op: replace, path: /spec/maxReplicaCount, value: 8}
    target: {kind: ScaledObject, name: touchline-detection}
