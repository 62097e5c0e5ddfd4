"""Refuses a set-up that the stages could not work with."""

from touchline.shared.camera import PARAMETERS
from touchline.shared.checks import check_values, require
from touchline.shared.colour import is_hex
from touchline.shared.limits import LARGEST_OFFSET_S, MOST_CAMERAS, SLOWEST_PLAYBACK
from touchline.shared.pitch import EDITIONS
from touchline.shared.providers import PROVIDER_FILES
from touchline.v1.setup_pb2 import MatchSetup


def check_setup(setup: MatchSetup) -> None:
    check_values(setup, "setup.")
    require(setup.edition in EDITIONS, "setup.edition", f"must be {' or '.join(EDITIONS)}")
    require(setup.pitch.length_m > setup.pitch.width_m > 0, "setup.pitch", "must be longer than it is wide")
    require(0 <= setup.penalty_threshold <= 1, "setup.penalty_threshold", "must be from 0 to 1")
    if setup.HasField("feed"):
        require(not setup.cameras, "setup.cameras", "must be empty when there is a feed")
        require(
            setup.feed.provider in PROVIDER_FILES, "setup.feed.provider", f"must be one of {', '.join(PROVIDER_FILES)}"
        )
        require(setup.feed.files, "setup.feed.files", "is empty")
    else:
        require(1 <= len(setup.cameras) <= MOST_CAMERAS, "setup.cameras", f"must hold from 1 to {MOST_CAMERAS} cameras")
    for name, team in (("home", setup.home), ("away", setup.away)):
        require(not team.shirt or is_hex(team.shirt), f"setup.{name}.shirt", 'must be "#rrggbb"')
    for index, period in enumerate(setup.periods):
        require(period.home_attacks, f"setup.periods.{index}.home_attacks", "is missing")
    for index, camera in enumerate(setup.cameras):
        path, fitted = f"setup.cameras.{index}", camera.calibration
        require(camera.width > 0 and camera.height > 0, path, "needs a width and a height")
        bars_fit = 0 <= camera.side_bars_px < camera.width / 2 and 0 <= camera.top_bars_px < camera.height / 2
        require(bars_fit, path, "has black bars that leave no picture")
        require(abs(camera.offset_s) <= LARGEST_OFFSET_S, f"{path}.offset_s", f"is over {LARGEST_OFFSET_S:g} s")
        if camera.HasField("playback_speed"):
            require(
                SLOWEST_PLAYBACK <= camera.playback_speed <= 1,
                f"{path}.playback_speed",
                f"must be from {SLOWEST_PLAYBACK} to 1",
            )
        if camera.HasField("calibration"):
            whole = (len(fitted.parameters), len(fitted.error_factor)) == (PARAMETERS, PARAMETERS**2)
            require(whole, f"{path}.calibration", f"needs {PARAMETERS} parameters and {PARAMETERS**2} error factors")
