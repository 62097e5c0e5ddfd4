"""From boxes to people on the pitch."""
