# docs/operating.md lists the four Secrets that must exist first.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: touchline
labels:
  - pairs: {app.kubernetes.io/name: touchline}
    includeTemplates: true
resources: [namespace.yaml, redis.yaml, deployments.yaml, services.yaml, budgets.yaml, network.yaml]
patches:
  - {path: pod.yaml, target: {kind: Deployment}}
  - {path: public.yaml, target: {kind: Deployment, name: touchline-(api|desk)}}
configMapGenerator:
  - name: touchline
    literals:
      - TOUCHLINE_HOST=0.0.0.0
      - TOUCHLINE_INNER_HOST=0.0.0.0
      - TOUCHLINE_PEERS=dns:///touchline-{service}:20060
      - TOUCHLINE_CAMERA_HOSTS=

      - TOUCHLINE_WEBHOOK_HOSTS=
