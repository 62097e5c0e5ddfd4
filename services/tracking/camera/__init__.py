"""Which shot each camera shows, where it points, and how its clock runs."""
