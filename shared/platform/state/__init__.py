"""What the services share about each match, in Redis and in the store."""
