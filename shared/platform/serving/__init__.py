"""What makes a service a process: its wiring, gRPC server, tokens, logs, metrics and supervisor."""
