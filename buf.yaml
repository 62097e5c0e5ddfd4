version: v2
modules:
  - path: protos
lint:
  use:
    - STANDARD
    - COMMENT_SERVICE
    - COMMENT_RPC

breaking:
  use:
    - FILE
  # What the services say to each other is no part of the public API.
  ignore:
    - protos/touchline/v1/pipeline.proto
    - protos/touchline/v1/record.proto
