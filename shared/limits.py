"""Sizes and versions that several services must agree on."""

FORMAT_VERSION = 1
"""Written into everything that is stored."""

WINDOW_S = 1.0
"""Tracking gives out the match in windows of this length."""

MOST_CAMERAS = 8
LARGEST_OFFSET_S = 3600.0
