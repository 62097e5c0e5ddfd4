"""Says where a player was looking, and whether the ball was in their field of view."""
