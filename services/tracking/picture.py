"""Places the people of one picture on the pitch, and finds who attacks which way."""

import math
from itertools import product

import numpy as np
from scipy.special import expit, softmax

from touchline.errors import NotReadyError
from touchline.services.tracking import messages
from touchline.services.tracking.camera import shots
from touchline.services.tracking.camera.views import View
from touchline.services.tracking.findings import Findings, Strip
from touchline.services.tracking.people import identity, tracklets
from touchline.services.tracking.people.traces import trace_of
from touchline.services.tracking.state import CameraState, TrackingState
from touchline.services.tracking.teams import teams
from touchline.services.tracking.teams.assigning import add_people
from touchline.shared.archive.knowledge import SURE_ODDS, Knowledge
from touchline.shared.archive.seconds import Span
from touchline.shared.arrays import rows, store
from touchline.shared.football.formats import on_pitch, sizes_of
from touchline.shared.football.markings import COUNT
from touchline.shared.football.pitch import BALL_RADIUS_M, defenders_at, outside_m, towards
from touchline.shared.geometry import boxes
from touchline.shared.geometry.calibration.model import model_of
from touchline.shared.geometry.calibration.sightings import PitchSighting
from touchline.shared.geometry.camera import Camera
from touchline.shared.limits import BALL_TRACK, WINDOW_S
from touchline.shared.observations import Frame
from touchline.shared.vision.colour import lab_of, shirt_distance
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Window
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.still_pb2 import Still

FEWEST_POINTS = 4
"""Of paint, for a line to count as seen."""
AT_THE_BALL_M = 2.0
ON_THE_BALL_ODDS = 3.0
"""The picture is of a pass, so whoever is alone at the ball is taken to attack 19 times in 20."""
ODDS_PER_METRE = 0.25
"""That the goal under attack is the nearer one, for each metre from the halfway line: 12 to 1 at 10 m."""
PLAINLY_NEARER = 0.8
"""A named colour must be this much nearer to one kit than to the other."""


def advance(still: Still) -> None:
    frame, second = Frame.of(still.frame), Findings(0, Span(0.0, WINDOW_S), period=1, times_s=np.zeros(1))
    state = TrackingState([own := CameraState([frame])])
    steadied = shots.steady(still.setup, 0, own, second.span, WINDOW_S, hindsight_s=0)
    if steadied.camera is None:
        raise NotReadyError(_lines_lacking(still))
    second.pitch, second.camera_paths = steadied.pitch, [steadied.path] if steadied.path else []
    setup, first = on_pitch(still.setup, second.pitch), np.zeros(1, np.int64)
    view = View(
        0, steadied.camera, steadied.frames, first, first, steadied.warps, sizes_of(setup.pitch).player_height_m
    )
    tracklets.follow(state, own, own.frames, steadied.camera)
    traces = [trace for tracklet in own.tracklets if (trace := trace_of(view, tracklet))]
    identity.join(state, traces, setup.pitch, 0.0, WINDOW_S)
    add_people(second, setup, state, [view], identity.by_person(traces))
    if len(state.team_kits) == 0:
        raise NotReadyError("Two teams cannot be told apart in this picture. It needs at least two players of each.")
    second.kit_words = teams.named_kits(
        state, second.people, [Strip(0, 0, frame.thumbnails)] if frame.thumbnails else []
    )
    window = messages.window_of(setup, state, second)
    _add_ball(window, still, steadied.camera, setup)
    _make_attackers_home(window, still, setup)
    still.window.CopyFrom(window)


def _lines_lacking(still: Still) -> str:
    counts = np.bincount(
        PitchSighting.of(still.frame).markings, minlength=len((model := model_of(still.setup.pitch)).exists)
    )
    seen = counts >= FEWEST_POINTS
    across, arcs = int((seen & model.runs_across).sum()), int((seen & model.is_arc).sum())
    along = int(seen[:COUNT].sum()) - across - arcs
    return (
        f"The pitch cannot be placed in this picture. It seems to show {across} line(s) across the pitch, "
        f"{along} along it and {arcs} arc(s). It needs two across; or one across with an arc, a goal or two along; "
        "or clicks on landmarks."
    )


def _add_ball(window: Window, still: Still, camera: Camera, setup: MatchSetup) -> None:
    """The likeliest one that is on the pitch, taken to be on the grass."""
    found = rows(still.frame.balls, 5)
    places_m = camera.at_height(boxes.centres(found), BALL_RADIUS_M)
    for place_m in places_m[outside_m(setup.pitch, places_m) < 0][:1]:
        window.ball.id = BALL_TRACK
        for field, value in zip((window.ball.x_m, window.ball.y_m, window.ball.z_m), place_m, strict=True):
            store(field, value)
        window.ball.seen.append(True)


def _holder(window: Window) -> int:
    """1 if only the home team has someone at the ball, -1 if only the away team has, and otherwise 0."""
    ball_m = (*window.ball.x_m, *window.ball.y_m)
    near = {
        track.team
        for track in window.people
        if ball_m and track.x_m and math.dist((track.x_m[0], track.y_m[0]), ball_m) < AT_THE_BALL_M
    }
    return (football.TEAM_HOME in near) - (football.TEAM_AWAY in near)


def _named_side(window: Window, colour: str, setup: MatchSetup) -> int:
    """1 if it is the home kit's colour, and -1 if it is the other's."""
    home, away = (
        shirt_distance(lab_of(seen), lab_of(setup.home.shirt)) for seen in (window.home_shirt, window.away_shirt)
    )
    words = set(colour.strip().lower().split(" and "))
    named = [words <= set(kit.split(" and ")) for kit in (window.home_kit, window.away_kit)]
    if named[0] == named[1] and min(home, away) > PLAINLY_NEARER * max(home, away):
        kits = f"{window.home_kit or 'one kit'} and {window.away_kit or 'another'}"
        raise NotReadyError(f"{colour} fits neither kit better than the other. They are {kits}.")
    return -1 if named[1] and not named[0] else 1


def _make_attackers_home(window: Window, still: Still, setup: MatchSetup) -> None:
    """Weighs each team attacking each goal, by how they stand, who is at the ball, and which half they are in."""
    given = still.request
    sides = [_named_side(window, given.attackers, setup)] if given.attackers else [1, -1]
    ends = [given.attacks] if given.attacks else [football.END_RIGHT, football.END_LEFT]
    middle_m = np.median([track.x_m[0] for track in window.people if track.x_m] or [0])
    half_odds, ball_odds = middle_m * ODDS_PER_METRE, ON_THE_BALL_ODDS * _holder(window)
    options = list(product(sides, ends))
    chances = softmax(
        [(side * ball_odds + towards(end) * (side * window.ends_evidence + half_odds)) / 2 for side, end in options]
    )
    side, attacks = options[int(chances.argmax())]
    swapped, still.attack_in_doubt = side < 0, bool(chances.max() < expit(SURE_ODDS))
    Knowledge({}, swapped, [], {}, {}).applied(MatchSetup(), window)
    window.home_attacks = attacks
    for track in (track for track in window.people if track.role == football.ROLE_KEEPER):
        track.team = defenders_at(track.x_m[0], attacks)
