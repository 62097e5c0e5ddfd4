"""Trains the net that finds a small ball in three consecutive frames."""
