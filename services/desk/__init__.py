"""The review desk: a page for officials, which is a client of the gRPC API."""
