"""Refuses a set-up that the stages could not work with."""

from touchline.shared.feeds.providers import PROVIDER_FILES, STREAM
from touchline.shared.football.pitch import DEFAULT_LENGTH_M, DEFAULT_WIDTH_M, EDITIONS
from touchline.shared.geometry.camera import PARAMETERS, bars_of
from touchline.shared.limits import FORMAT_VERSION, LARGEST_OFFSET_S, MOST_CAMERAS, SLOWEST_PLAYBACK
from touchline.shared.platform.checks import check_pitch, check_values, require
from touchline.shared.vision.colour import is_hex
from touchline.v1.setup_pb2 import Camera, MatchSetup

LARGEST_BYTES = 30_000
LONGEST_NAME = 100


def completed(setup: MatchSetup) -> MatchSetup:
    """With the defaults filled in."""
    setup.format_version, setup.edition = FORMAT_VERSION, setup.edition or EDITIONS[-1]
    if not setup.HasField("pitch"):
        setup.pitch.length_m, setup.pitch.width_m = DEFAULT_LENGTH_M, DEFAULT_WIDTH_M
        setup.notes.append(f"The pitch is assumed to be {DEFAULT_LENGTH_M:g} x {DEFAULT_WIDTH_M:g} m.")
    check_values(setup, "setup.")
    require(setup.ByteSize() <= LARGEST_BYTES, "setup", f"is over {LARGEST_BYTES // 1000} kB")
    require(setup.edition in EDITIONS, "setup.edition", f"must be {' or '.join(EDITIONS)}")
    check_pitch(setup.pitch, "setup.pitch")
    require(0 <= setup.penalty_threshold <= 1, "setup.penalty_threshold", "must be from 0 to 1")
    if setup.HasField("feed"):
        require(not setup.cameras, "setup.cameras", "must be empty when there is a feed")
        providers, streamed = (*PROVIDER_FILES, STREAM), setup.feed.provider == STREAM
        require(setup.feed.provider in providers, "setup.feed.provider", f"must be one of {', '.join(providers)}")
        require(
            bool(setup.feed.files) != streamed,
            "setup.feed.files",
            "must be empty for a stream" if streamed else "is empty",
        )
        require(
            setup.feed.provider != "csv" or len(setup.feed.files) == 1, "setup.feed.files", "must name one file for csv"
        )
    else:
        require(1 <= len(setup.cameras) <= MOST_CAMERAS, "setup.cameras", f"must hold from 1 to {MOST_CAMERAS} cameras")
    for name, team in (("home", setup.home), ("away", setup.away)):
        require(len(team.name) <= LONGEST_NAME, f"setup.{name}.name", f"is over {LONGEST_NAME} characters")
        require(not team.shirt or is_hex(team.shirt), f"setup.{name}.shirt", 'must be "#rrggbb"')
    require(
        not setup.home.shirt or setup.home.shirt != setup.away.shirt,
        "setup.away.shirt",
        "is the same as the home shirt",
    )
    shirt_known = setup.home.shirt or setup.away.shirt or not setup.cameras
    require(
        shirt_known or not setup.periods,
        "setup.home.shirt",
        "is needed with periods, to say which team is the home team",
    )
    for index, period in enumerate(setup.periods):
        later = index == 0 or period.start_s > setup.periods[index - 1].start_s
        require(later, f"setup.periods.{index}.start_s", "must be later than the one before")
        require(period.home_attacks, f"setup.periods.{index}.home_attacks", "is missing")
    for index, camera in enumerate(setup.cameras):
        path, fitted = f"setup.cameras.{index}", camera.calibration
        sized = camera.width > 0 and camera.height > 0
        require(
            sized or not (camera.width or camera.height or camera.HasField("calibration")),
            path,
            "needs a width and a height",
        )
        left, top, right, bottom = bars = bars_of(camera)
        bars_fit = min(bars) >= 0 and left + right < max(camera.width, 1) and top + bottom < max(camera.height, 1)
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
    return setup


def check_size(given: Camera, seen: Camera, field: str) -> None:
    """A calibration holds only for pictures of the size that it was made for."""
    fits = not given.width or (given.width, given.height) == (seen.width, seen.height)
    require(fits, field, f"is {given.width} x {given.height}, but its picture is {seen.width} x {seen.height}")
