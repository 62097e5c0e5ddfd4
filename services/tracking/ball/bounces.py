"""What the grass does to a ball: it turns it upwards and takes some pace off, but keeps its direction."""

import numpy as np

from touchline.shared.arrays import Floats

KEPT_PACE = 0.8
PACE_ERROR = 0.25
"""As a share of the pace. Spin and wet grass change a bounce by up to this."""
LEAST_LIFT_MPS = 1.0
UP_THE_PICTURE = np.array([1.0, -1.0])
"""Makes a velocity in a picture one whose last component is upwards."""


def unexplained_mps(coming: Floats, going: Floats) -> float:
    """The change along the ground that a bounce does not account for. The last component of each is upwards."""
    return float(np.linalg.norm(going[:-1] - KEPT_PACE * coming[:-1]))


def could_be_bounce(coming: Floats, going: Floats, error_mps: float) -> bool:
    keeps_its_way = unexplained_mps(coming, going) < PACE_ERROR * np.linalg.norm(coming[:-1]) + error_mps
    return bool(keeps_its_way and going[-1] > coming[-1] + LEAST_LIFT_MPS)
