"""Positions from a tracking system, as both ingest and the API take them in."""
