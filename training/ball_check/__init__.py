"""Trains the net that gives a second opinion on possible balls."""
