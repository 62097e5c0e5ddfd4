"""Fits a camera to clicked landmarks and checkerboard pictures."""
