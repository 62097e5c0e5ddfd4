"""Opens live cameras, for ingest to read and for the API to check."""
