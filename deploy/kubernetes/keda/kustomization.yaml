# The base, scaled on backlog. KEDA 2.11 or later must be in the cluster.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: touchline
resources: [../base, scalers.yaml]

# KEDA runs in a namespace of its own, so it needs Redis's full name. Unlike a replacement, a variable is filled in
# after any overlay has given the cell another namespace.
vars:
  - name: NAMESPACE
    objref: {apiVersion: v1, kind: Service, name: touchline-redis}
    fieldref: {fieldpath: metadata.namespace}
configurations: [variables.yaml]
