"""Finds people and the ball in a segment of video."""
