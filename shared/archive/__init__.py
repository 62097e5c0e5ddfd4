"""What was seen of a match, and how to read it back."""
