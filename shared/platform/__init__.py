"""What any service stands on: settings, the store, streams and serving."""
