"""Kits, teams, roles and ends."""
