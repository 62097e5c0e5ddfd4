"""Touchline: an open video referee for football."""
