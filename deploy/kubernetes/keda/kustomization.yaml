# The base, scaled on backlog. KEDA 2.11 or later must be in the cluster.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: touchline
resources: [../base, scalers.yaml]
