"""Cameras, boxes, directions and filters."""
