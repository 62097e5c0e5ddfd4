"""Sizes and versions that several services must agree on."""

FORMAT_VERSION = 1
"""Written into everything that is stored."""

WINDOW_S = 1.0
"""Tracking gives out the match in windows of this length."""

LONGEST_FRAME_S = 0.5
"""A longer time without a frame is a gap."""

HIDES_A_TOUCH_S = 0.45
"""Out of sight for longer than this, the ball may have been played without our seeing it."""

FASTEST_BALL_MPS, SNAP_M = 45.0, 1.5
BALL_TRACK = "0"
MOST_CAMERAS = 8
LARGEST_OFFSET_S = 3600.0


def ball_jumped(step_s: float, step_m: float) -> bool:
    """Whether a ball came to its next position unseen, or faster than a shot and a tracker's snap allow."""
    return step_s > HIDES_A_TOUCH_S or step_m > FASTEST_BALL_MPS * step_s + SNAP_M
