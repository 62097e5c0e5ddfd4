"""Trains the net that finds the ball in a close-up."""
