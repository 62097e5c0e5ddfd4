"""Judges every attacker's position in one picture, and draws the result."""

import math
from itertools import repeat

import cv2
import numpy as np

from touchline.errors import NotReadyError
from touchline.services.coordinator.match.judge import Evaluate
from touchline.services.coordinator.match.passes import Pass
from touchline.services.coordinator.offside import facts
from touchline.services.coordinator.state import CoordinatorState, Member
from touchline.shared.archive import rulings
from touchline.shared.archive.events import Place, Touch
from touchline.shared.archive.replay import OneSecond, Replay
from touchline.shared.archive.seconds import Second
from touchline.shared.archive.tracks import Track
from touchline.shared.arrays import Floats, Picture
from touchline.shared.football.pitch import towards
from touchline.shared.geometry.camera import Camera
from touchline.shared.report import drawing
from touchline.shared.vision import pictures
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import PassRuling
from touchline.v1.decision_pb2 import Decision
from touchline.v1.pictures_pb2 import AttackerPosition, Box
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.still_pb2 import Still

ONLY_POSITION = "Only position is judged: not whether this is the moment of the pass, nor who became involved."
ON_THE_BALL_M = 1.5
BALL_ERROR_M = 0.3
WIDEST_PX = 1920
_COLOURS = {
    rulings.ONSIDE: (140, 230, 140),
    rulings.OFFSIDE: (90, 90, 255),
    rulings.UNDETERMINED: drawing.PLAYER_COLOUR,
}


def _ball_m(second: Second) -> Floats | None:
    return second.ball.place_at(0) if second.ball else None


def _decided(setup: MatchSetup, second: Second, attacker: str, place_m: Floats, evaluate: Evaluate) -> Decision:
    ball_m = _ball_m(second)
    on_ball = ball_m is not None and math.dist(place_m, ball_m) < ON_THE_BALL_M
    ball = Place(0.0, 0.0) if ball_m is None else Place(*ball_m)
    played = Touch(track=attacker if on_ball else "", place=ball, x_error_m=BALL_ERROR_M)
    roster = {one.id: Member(one.id, one.team, one.role, one.doubtful) for one in second.people}
    state = CoordinatorState(roster=roster, home_attacks=second.home_attacks)
    move = Pass(football.TEAM_HOME, played, [], Touch(track=attacker))
    situation = facts.built(setup, Replay(OneSecond(second), 0, 0), move, state, {})
    situation.offside.position_only = True
    situation.names.home_kit, situation.names.away_kit = second.kit_words
    return evaluate(situation)


def _position(attacker: Track, made: Decision, attack_in_doubt: bool) -> AttackerPosition:
    """Someone who is really defending is not offside, so a doubt about who attacks bears only on that verdict."""
    verdict, interval = rulings.ruled(PassRuling(), made).verdict, made.margin_interval
    sentence = "Onside: they have the ball." if verdict == rulings.EXEMPT else made.sentence
    if attack_in_doubt and verdict == rulings.OFFSIDE:
        verdict, sentence = rulings.UNDETERMINED, f"If this team is attacking that goal: {sentence}"
    left, top, right, bottom = np.round(attacker.boxes[0].edges_px[0], 1)
    return AttackerPosition(
        box=Box(left=left, top=top, right=right, bottom=bottom),
        margin_m=made.margin_m,
        low_m=interval.low_m,
        high_m=interval.high_m,
        verdict=rulings.ONSIDE if verdict == rulings.EXEMPT else verdict,
        sentence=sentence.removesuffix(" Only the position is judged."),
    )


def advance(still: Still, evaluate: Evaluate) -> None:
    second, response = Second.of(still.window), still.response
    setup, direction = second.setup_of(still.setup), towards(second.home_attacks)
    places_m, (home_kit, away_kit) = Replay(OneSecond(second), 0, 0).places(0), second.kit_words
    attackers = [one for one in second.people if one.team == football.TEAM_HOME and one.id in places_m and one.boxes]
    if not attackers:
        raise NotReadyError("The picture shows no attacker.")
    attackers.sort(key=lambda track: -direction * places_m[track.id][0])
    decisions = [_decided(setup, second, one.id, places_m[one.id], evaluate) for one in attackers]
    response.attacks = second.home_attacks
    response.attackers.extend(map(_position, attackers, decisions, repeat(still.attack_in_doubt)))
    side = "right" if direction > 0 else "left"
    response.notes.extend(
        [f"The team in {home_kit or 'that kit'} is taken to attack the {side}-hand goal.", ONLY_POSITION]
    )
    if still.attack_in_doubt:
        response.notes.append(
            f"That is not certain, and the other team wears {away_kit or 'another kit'}. "
            "Say who attacks with --attackers, and which goal with --attacks."
        )
    if _ball_m(second) is None:
        response.notes.append("The ball was not found, and is assumed to be further from the goal than every attacker.")
    response.notes.extend(decisions[0].assumed)
    picture = _drawn(pictures.opened(still.request.picture), second.camera_at(setup, 0, 0.0), still, decisions[0])
    response.picture = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes()


def _drawn(picture: Picture, camera: Camera | None, still: Still, foremost: Decision) -> Picture:
    scale = min(1.0, WIDEST_PX / max(picture.shape))
    assert camera is not None
    drawing.draw_offside(picture, camera, foremost)
    picture = np.asarray(cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
    for one in reversed(still.response.attackers):
        left, top, right, bottom = (
            round(scale * edge) for edge in (one.box.left, one.box.top, one.box.right, one.box.bottom)
        )
        cv2.rectangle(picture, (left, top), (right, bottom), _COLOURS[one.verdict], 1 + picture.shape[1] // 1500)
        drawing.label(picture, f"{one.margin_m:+.1f} m", ((left + right) / 2, top - 2), _COLOURS[one.verdict], 1.2)
    return drawing.captioned(picture, " ".join([still.response.attackers[0].sentence, *still.response.notes[:2]]))
