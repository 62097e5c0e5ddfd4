"""Trains the net that names the painted lines and says roughly where on the pitch each part of a picture is."""
