"""Cuts recordings into segments."""
