"""Trains the two action models that Touchline ships."""
