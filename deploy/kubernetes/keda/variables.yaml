varReference:
  - {kind: ScaledObject, path: spec/triggers/metadata/address}
