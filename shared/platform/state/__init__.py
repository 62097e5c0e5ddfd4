"""What the services share about each match. The store is the record, and Redis its index and the queue."""
