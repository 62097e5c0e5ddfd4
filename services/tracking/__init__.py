"""Follows people and the ball, places them on the pitch and finds the touches."""
