"""From possible balls to the ball's path and its touches."""
