"""First guesses at a camera that faces a goal, as it does behind a penalty taker.

Through a long lens the lines on the grass all run across the picture, and the pitch net's rough places say little.
The posts still stand plainly in it, and the Laws say how far apart they are.
"""

from collections.abc import Iterator

import numpy as np

from touchline.shared.arrays import Floats
from touchline.shared.football.markings import COUNT, FRAME_PARTS
from touchline.shared.geometry.calibration.model import model_of
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.calibration.stands import Stand, aimed_pose
from touchline.v1.football_pb2 import Pitch

FEWEST_POINTS = 3
"""On each post. Two would lie on some line wherever they were."""
STANDS_M = ((22.0, 2.0), (50.0, 5.0), (120.0, 16.0))
"""Out from the goal, and up: at the edge of the area, on the halfway line, and behind the other goal."""
STAND_ERROR_SHARES = np.array([0.4, 0.04, 0.05])
"""Of that distance: along the pitch, across it and up. Enough for each stand to reach the next."""
SQUARE_ON_HEIGHTS = 2.0
"""Posts are 3 of their heights apart by Law 1.10, and look closer than this from over 50 degrees to one side."""


def cameras_facing_goal(seen: PitchSighting, pitch: Pitch) -> Iterator[tuple[Floats, Stand]]:
    """For each goal that is seen from the front, the pose and the stand of each usual camera."""
    for posts in COUNT + np.arange(FRAME_PARTS).reshape(2, 3)[:, :2]:
        points_px = [seen.paint_px[seen.markings == name] for name in posts]
        if min(map(len, points_px)) < FEWEST_POINTS:
            continue
        # Each post's foot and top.
        ends_px = np.array(
            [(np.median(post[:, 0]), v) for post in points_px for v in np.percentile(post[:, 1], (95, 5))]
        )
        wide_px, tall_px = np.ptp(ends_px, axis=0)
        ends_m = model_of(pitch).ends.at(np.array([pitch.length_m, pitch.width_m]))[posts].reshape(4, 3)
        line_m = ends_m[0, 0]
        for out_m, up_m in STANDS_M if wide_px > SQUARE_ON_HEIGHTS * tall_px else ():
            position_m = np.array([line_m - np.sign(line_m) * out_m, 0, up_m])
            stand = Stand.around(position_m, STAND_ERROR_SHARES * out_m, 0.0, 0.03, pitch)
            yield aimed_pose(ends_px, ends_m, position_m), stand
