"""Trains the net that reads shirt numbers."""
