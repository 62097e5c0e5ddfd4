"""Matches in the store go in. Clips and reports come out, and expired matches are deleted."""
