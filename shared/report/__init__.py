"""What `analyse` writes."""
