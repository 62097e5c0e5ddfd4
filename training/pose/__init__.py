"""Trains the pose net that Touchline ships."""
