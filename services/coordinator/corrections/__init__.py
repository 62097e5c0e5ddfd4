"""What officials say, applied to decisions."""
