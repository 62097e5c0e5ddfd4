"""What makes a service a process: its gRPC server, tokens, logs and metrics."""
