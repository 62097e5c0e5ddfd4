import pytest

from touchline.services.coordinator.ball_out.crossings import may_settle
from touchline.shared.archive.events import Stoppage
from touchline.v1.football_pb2 import RESTART_KIND_CORNER_KICK, RESTART_KIND_GOAL_KICK, RESTART_KIND_KICK_OFF
from touchline.v1.setup_pb2 import Camera, MatchSetup
from touchline.v1.situation_pb2 import Situation


@pytest.mark.parametrize(
    ("y_m", "restart", "after_s", "settles"),
    [
        (0.2, RESTART_KIND_GOAL_KICK, 6.0, False),
        (5.0, RESTART_KIND_CORNER_KICK, 0.4, False),
        (5.0, RESTART_KIND_GOAL_KICK, 15.0, True),
        (0.2, RESTART_KIND_KICK_OFF, 50.0, True),
    ],
    ids=["booted out of the net", "too soon to be a restart", "a goal kick after a miss", "a kick-off"],
)
def test_only_a_believable_restart_settles_what_a_camera_left_open(y_m, restart, after_s, settles):
    crossed = Situation(time_s=10)
    crossed.ball_out.path.add(x_m=52.7, y_m=y_m, z_m=1.3)
    stoppage = Stoppage(start_s=10, end_s=10 + after_s, restart=restart)
    assert may_settle(MatchSetup(cameras=[Camera()]), crossed, stoppage) == settles
