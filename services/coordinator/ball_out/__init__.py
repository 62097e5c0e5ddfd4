"""The facts for Laws 9 and 10."""
