"""Makes each service a process, and runs them all for `up`."""
