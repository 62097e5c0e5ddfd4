"""The messages and services of the gRPC API, generated from the .proto files beside them."""
