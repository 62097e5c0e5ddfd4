"""Trains the orientation net that Touchline ships."""
