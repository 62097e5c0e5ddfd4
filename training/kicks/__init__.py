"""Trains the recogniser of penalty kicks."""
