"""Turns touches into incidents, and incidents into facts for the decision service."""
