"""Recipes for the models that Touchline ships."""
