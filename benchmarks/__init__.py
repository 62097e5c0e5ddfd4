"""Measurements of accuracy and speed. Run them with `make bench`."""
