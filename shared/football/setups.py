"""Fills in a set-up's defaults, and refuses one that the stages could not work with."""

from itertools import pairwise

import numpy as np

from touchline.shared.feeds.providers import PROVIDER_FILES, STREAM
from touchline.shared.football.formats import EXTENT_ERRORS_M, USUAL_EXTENTS_M, team_size
from touchline.shared.football.pitch import EDITIONS
from touchline.shared.geometry.camera import PARAMETERS, bars_of
from touchline.shared.limits import FORMAT_VERSION, LARGEST_OFFSET_S, MOST_CAMERAS, SLOWEST_PLAYBACK
from touchline.shared.platform.checks import check_pitch, check_values, require
from touchline.shared.vision.colour import is_hex
from touchline.v1.setup_pb2 import Camera, MatchSetup, TeamSetup

LARGEST_BYTES = 100_000
LONGEST_NAME = 100
HIGHEST_NUMBER = 99
LONGEST_HALF_MINUTES = 60
FEWEST_CLICK_NUMBERS = 8
"""A point gives two, and a click on a line one. A moving camera has seven unknowns."""


def input_names(setup: MatchSetup) -> list[str]:
    """What is uploaded, in order."""
    return list(setup.parts) or [camera.name for camera in setup.cameras] or list(setup.feed.files)


def has_shirts(setup: MatchSetup) -> bool:
    """Whether it is known which team is the home team. A feed says so itself."""
    return bool(setup.home.shirt or setup.away.shirt or not setup.cameras)


def completed(setup: MatchSetup) -> MatchSetup:
    setup.format_version, setup.edition = FORMAT_VERSION, setup.edition or EDITIONS[-1]
    check_values(setup, "setup.")
    require(setup.ByteSize() <= LARGEST_BYTES, "setup", f"is over {LARGEST_BYTES // 1000} kB")
    require(setup.edition in EDITIONS, "setup.edition", f"must be {' or '.join(EDITIONS)}")
    require(0 <= setup.penalty_threshold <= 1, "setup.penalty_threshold", "must be from 0 to 1")
    require(0 <= setup.half_minutes <= LONGEST_HALF_MINUTES, "setup.half_minutes", "must be from 1 to 60")
    _complete_pitch(setup)
    _check_inputs(setup)
    _check_team(setup.home, "setup.home")
    _check_team(setup.away, "setup.away")
    same_shirt = setup.home.shirt and setup.home.shirt.lower() == setup.away.shirt.lower()
    require(not same_shirt, "setup.away.shirt", "is the same as the home shirt")
    _check_periods(setup)
    for index, camera in enumerate(setup.cameras):
        _check_camera(camera, f"setup.cameras.{index}")
    return setup


def _complete_pitch(setup: MatchSetup) -> None:
    """One camera's video measures what is not given, unless someone has already said where its landmarks are."""
    pitch = setup.pitch
    require(team_size(pitch) in USUAL_EXTENTS_M, "setup.pitch.a_side", "must be 11, 9 or 7")
    measured = len(setup.cameras) == 1 and not (setup.cameras[0].HasField("calibration") or setup.cameras[0].clicked)
    assumed = not (pitch.length_m and pitch.width_m)
    usual_length_m, usual_width_m = USUAL_EXTENTS_M[team_size(pitch)]
    if not pitch.length_m:
        pitch.length_m, pitch.length_error_m = usual_length_m, EXTENT_ERRORS_M[0]
    if not pitch.width_m:
        pitch.width_m, pitch.width_error_m = usual_width_m, EXTENT_ERRORS_M[1]
    if not measured:
        pitch.length_error_m = pitch.width_error_m = 0
    if assumed and not measured:
        setup.notes.append(f"The pitch is assumed to be {pitch.length_m:g} x {pitch.width_m:g} m.")
    check_pitch(pitch, "setup.pitch")


def _check_inputs(setup: MatchSetup) -> None:
    require(not setup.parts or len(setup.cameras) == 1, "setup.parts", "need exactly one camera")
    if not setup.HasField("feed"):
        require(1 <= len(setup.cameras) <= MOST_CAMERAS, "setup.cameras", f"must hold from 1 to {MOST_CAMERAS} cameras")
        return
    feed, providers = setup.feed, (*PROVIDER_FILES, STREAM)
    require(not setup.cameras, "setup.cameras", "must be empty when there is a feed")
    require(feed.provider in providers, "setup.feed.provider", f"must be one of {', '.join(providers)}")
    require(feed.provider != STREAM or not feed.files, "setup.feed.files", "must be empty for a stream")
    require(feed.provider == STREAM or feed.files, "setup.feed.files", "is empty")
    require(feed.provider != "csv" or len(feed.files) == 1, "setup.feed.files", "must name one file for csv")


def _check_team(team: TeamSetup, path: str) -> None:
    require(len(team.name) <= LONGEST_NAME, f"{path}.name", f"is over {LONGEST_NAME} characters")
    require(not team.shirt or is_hex(team.shirt), f"{path}.shirt", 'must be "#rrggbb"')
    numbers = [player.number for player in team.players]
    for player in team.players:
        require(
            1 <= player.number <= HIGHEST_NUMBER, f"{path}.players", f"must have numbers from 1 to {HIGHEST_NUMBER}"
        )
        require(numbers.count(player.number) == 1, f"{path}.players", f"has the number {player.number} twice")
        require(len(player.name) <= LONGEST_NAME, f"{path}.players", f"has a name of over {LONGEST_NAME} characters")


def _check_periods(setup: MatchSetup) -> None:
    ends_given = any(period.home_attacks for period in setup.periods)
    require(
        has_shirts(setup) or not ends_given, "setup.home.shirt", "is needed with the ends, to say which team is at home"
    )
    for index, (earlier, later) in enumerate(pairwise(setup.periods), 1):
        in_order = later.start_s > earlier.start_s and later.start_s >= earlier.end_s
        require(in_order, f"setup.periods.{index}.start_s", "must be later than the period before")
    for index, period in enumerate(setup.periods):
        in_order = not period.HasField("end_s") or period.end_s > period.start_s
        require(in_order, f"setup.periods.{index}.end_s", "must be later than start_s")


def _check_camera(camera: Camera, path: str) -> None:
    sized, fitted = camera.width > 0 and camera.height > 0, camera.calibration
    needs_size = camera.width or camera.height or camera.HasField("calibration")
    require(sized or not needs_size, path, "needs a width and a height")
    left, top, right, bottom = bars = bars_of(camera)
    bars_fit = min(bars) >= 0 and left + right < max(camera.width, 1) and top + bottom < max(camera.height, 1)
    require(bars_fit, path, "has black bars that leave no picture")
    require(abs(camera.offset_s) <= LARGEST_OFFSET_S, f"{path}.offset_s", f"is over {LARGEST_OFFSET_S:g} s")
    if camera.HasField("playback_speed"):
        require(SLOWEST_PLAYBACK <= camera.playback_speed <= 1, f"{path}.playback_speed", "must be from 0.01 to 1")
    if camera.HasField("calibration"):
        whole = (len(fitted.parameters), len(fitted.error_factor)) == (PARAMETERS, PARAMETERS**2)
        require(whole, f"{path}.calibration", f"needs {PARAMETERS} parameters and {PARAMETERS**2} error factors")
        require(not camera.clicked, f"{path}.clicked", "is for a camera that has no fixed calibration")
    for index, frame in enumerate(camera.clicked):
        given = sum(click.HasField("x_m") + click.HasField("y_m") for click in frame.clicks)
        enough = "needs at least 4 points, or two clicks on a line in place of each"
        require(given >= FEWEST_CLICK_NUMBERS, f"{path}.clicked.{index}", enough)
        require(frame.time_s >= 0, f"{path}.clicked.{index}.time_s", "is negative")


def measured_with(analysed: MatchSetup, stated: MatchSetup) -> list[str]:
    """The fields that differ, of those that an archive depends on. The rest can be changed by judging again."""
    differs = {
        "pitch": _measuring(analysed) != _measuring(stated),
        "penalty_threshold": analysed.penalty_threshold != stated.penalty_threshold,
        "cameras": not all(map(_same_camera, analysed.cameras, stated.cameras)),
    }
    return [name for name in differs if differs[name]]


def _measuring(setup: MatchSetup) -> list[object]:
    return [(field.name, value) for field, value in setup.pitch.ListFields() if "offside" not in field.name]


def _same_camera(one: Camera, other: Camera) -> bool:
    mine, theirs = ([own.offset_s, own.playback_speed or 1, *own.calibration.parameters] for own in (one, other))
    return one.clicked == other.clicked and len(mine) == len(theirs) and np.allclose(mine, theirs, atol=1e-3)
