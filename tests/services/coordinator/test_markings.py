import numpy as np
import pytest

from simulator.view import View
from tests.views import camera_of
from touchline.services.coordinator.match import markings
from touchline.shared.archive.replay import OneSecond, Replay
from touchline.shared.archive.seconds import Second, Span
from touchline.shared.archive.tracks import Boxes, CameraPath, Track
from touchline.v1.football_pb2 import ROLE_PLAYER, TEAM_HOME
from touchline.v1.setup_pb2 import MatchSetup

CAMERA = camera_of(View((0, -45, 6), (20, 0, 0), 1500))
FIRST = np.zeros(1, int)


def player(x_m, height_m):
    (u, feet), (_, head) = CAMERA.project(np.array([(x_m, 0, 0), (x_m, 0, height_m)]))
    shown = Boxes(0, FIRST, FIRST, np.array([[u - 5, head, u + 5, feet]]), np.ones(1, bool))
    return Track(str(x_m), shown.seen, [shown], role=ROLE_PLAYER, team=TEAM_HOME)


@pytest.mark.parametrize(("height_m", "a_side", "doubted"), [(1.3, 0, True), (1.6, 0, False), (1.3, 11, False)])
def test_children_on_adult_markings_are_a_doubt_unless_the_format_is_given(height_m, a_side, doubted):
    pitch = {"length_m": 105, "width_m": 68, "length_error_m": 10, "width_error_m": 7, "a_side": a_side}
    setup = MatchSetup(pitch=pitch, cameras=[{"width": CAMERA.width, "height": CAMERA.height}])
    path = CameraPath(0, np.zeros(1), False, False, CAMERA.calibration(), CAMERA.parameters[None])
    people = [player(x_m, height_m) for x_m in range(15, 25)]
    second = Second(0, Span(0, 1), 1, np.zeros(1), camera_paths=[path], people=people)
    assert bool(markings.doubts(setup, Replay(OneSecond(second), 0, 0))) == doubted
