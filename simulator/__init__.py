"""Rendered football scenes with exact truth. It shares no code with the product."""
