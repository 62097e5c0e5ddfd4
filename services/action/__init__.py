"""Says what a player is doing from their joints, and recognises penalty kicks from boxes."""
