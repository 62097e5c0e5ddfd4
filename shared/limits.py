"""Sizes and versions that several services must agree on."""

from touchline.errors import InputError

FORMAT_VERSION = 2
"""Written into everything that is stored."""

TOLERATED_DOUBT = 0.025
"""A verdict is given when the readings that disagree with it are together less likely than this."""

WINDOW_S = 1.0
"""Tracking gives out the match in windows of this length."""

LONGEST_FRAME_S = 0.5
"""A longer time without a frame is a gap."""

SAME_ATTEMPT_S = 1.5
"""Whatever the ball does at a goal within this time is one incident."""
HIDES_A_TOUCH_S = 0.45
"""Out of sight for longer than this, the ball may have been played without our seeing it."""

REACH_ERROR_M = 0.09
"""One standard deviation of a foremost part that is guessed from a box. A track's `x_error_m` includes it."""

SMALLEST_POSED_PX = 40.0
"""The least height in the picture at which a player's joints are looked for."""

SMALLEST_HANDBALL_PX = 90.0
"""The least at which handball is decided, from the rendered close-ups."""

SAME_CONTACT_S = 0.12
"""Changes in the ball's path that are closer together than this are one contact."""

BOX_STEP_S = 0.1
"""The step of the box sequences in which a penalty kick is recognised."""

PENALTY_THRESHOLD = 0.5
"""The probability that is needed for one, unless the set-up gives another."""

FASTEST_BALL_MPS = 45.0
SNAP_M = 1.5
BALL_TRACK = "0"
MOST_CAMERAS = 8
LONGEST_VIDEO_S = 6 * 3600
LONGEST_ID = 64
"""Characters in a feed's track id."""
MOST_IN_FRAME = 200
"""People in one frame of a feed."""
LARGEST_OFFSET_S = 3600.0
SLOWEST_PLAYBACK = 0.01


def ball_jumped(step_s: float, step_m: float) -> bool:
    """Whether a ball came to its next position unseen, or faster than a shot and a tracker's snap allow."""
    return step_s > HIDES_A_TOUCH_S or step_m > FASTEST_BALL_MPS * step_s + SNAP_M


def check_version(version: float, name: object) -> None:
    if version > FORMAT_VERSION:
        raise InputError(f"{name} was written by a newer Touchline (format {version:g}). Upgrade to open it.")
