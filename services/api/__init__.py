"""The gRPC API that clients call."""
