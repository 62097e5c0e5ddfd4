"""Applies officials' corrections to a decision. The result is a pure function of the archive and the corrections."""

import math
from collections.abc import Callable, Sequence
from copy import copy

from google.protobuf.message import Message

from touchline.services.coordinator.ball_out import crossings
from touchline.services.coordinator.corrections import review_offside
from touchline.services.coordinator.corrections.review_points import on_grass_m
from touchline.services.coordinator.match.judge import Evaluate
from touchline.shared.archive.replay import Replay
from touchline.shared.archive.windows import Archive
from touchline.shared.errors import InputError
from touchline.shared.football.pitch import LINE_WIDTH_M, end_attacked, other_end, towards
from touchline.shared.limits import FORMAT_VERSION
from touchline.v1 import decision_pb2 as decision
from touchline.v1.correction_pb2 import Correction, Fact, Ruling, TeamOf
from touchline.v1.football_pb2 import TEAM_UNSPECIFIED, Point
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import Judgement, Situation

PLACED_ERROR_M = 0.1
_FITTING = {
    "offside": ("time_s", "player", "passer", "team", "point", "ruling", "attacks"),
    "handball": ("time_s", "player", "team", "point", "ruling", "part", "attacks"),
    "penalty_kick": ("team", "point", "ruling", "attacks"),
    "ball_out": ("player", "team", "ruling"),
}


def subject(fact: Fact) -> str:
    """Two facts with the same subject say different things about one thing."""
    return f"{fact.WhichOneof('fact')} {fact.team.track}{fact.point.track}{fact.ruling.field}".strip()


def blank(setup: MatchSetup, kind: decision.Kind.ValueType, decision_id: str) -> decision.Decision:
    """What a check that an official asked for starts from."""
    situation = Situation(edition=setup.edition, pitch=setup.pitch)
    (situation.offside if kind == decision.KIND_OFFSIDE else situation.handball).SetInParent()
    return decision.Decision(id=decision_id, kind=kind, situation=situation)


def check_fits(facts: Sequence[Fact], situation: Situation) -> None:
    incident = situation.WhichOneof("incident") or ""
    for index, fact in enumerate(facts):
        if fact.WhichOneof("fact") not in _FITTING.get(incident, ()):
            raise InputError(f"facts.{index} must be one of {', '.join(_FITTING.get(incident, ()))} for this decision.")
        if fact.HasField("ruling") and _judgement(situation, fact.ruling.field) is None:
            raise InputError(f"facts.{index}.ruling.field is not a judgement of this decision.")


def _tracks(situation: Situation) -> set[str]:
    named = {situation.handball.track, situation.penalty_kick.track, situation.ball_out.last_touch_track}
    return named | {body.track for body in situation.offside.bodies}


def bearing_on(base: decision.Decision, corrections: Sequence[Correction]) -> list[Correction]:
    """Its own, and any that gave a team to someone in it."""
    tracks = _tracks(base.situation) - {""}
    return [
        one for one in corrections if one.decision_id == base.id or any(fact.team.track in tracks for fact in one.facts)
    ]


def corrected(
    setup: MatchSetup,
    archive: Archive,
    base: decision.Decision,
    corrections: Sequence[Correction],
    evaluate: Evaluate,
    latest: Callable[[Sequence[str]], Sequence[decision.Decision]],
) -> decision.Decision:
    """`base` is Touchline's own last word, and `latest` gives other decisions as they now stand."""
    facts: list[Fact] = []
    for one in corrections:
        if one.decision_id == base.id and any(fact.HasField("time_s") for fact in one.facts):
            # A point was placed in the frame that is now left behind.
            facts = [fact for fact in facts if not fact.HasField("point")]
        facts += [fact for fact in one.facts if one.decision_id == base.id or fact.HasField("team")]
    facts = list({subject(fact): fact for fact in facts}.values())
    situation: Situation | None = copy(base.situation)
    if base.situation.HasField("offside"):
        situation = review_offside.corrected(setup, archive, base.situation, facts)
    elif situation:
        _correct_other(setup, archive, situation, facts, latest)
    if situation is None:
        result = _no_pass(base, facts)
    else:
        for ruling in (fact.ruling for fact in facts if fact.HasField("ruling")):
            _rule(situation, ruling)
        result = evaluate(situation)
    result.id = base.id
    result.corrections.extend(corrections)
    return result


def _no_pass(base: decision.Decision, facts: Sequence[Fact]) -> decision.Decision:
    time_s = next((fact.time_s for fact in facts if fact.HasField("time_s")), base.time_s)
    made = decision.Decision(
        format_version=FORMAT_VERSION,
        time_s=time_s,
        kind=decision.KIND_OFFSIDE,
        law="Law 11.2",
        situation=base.situation,
    )
    made.verdict, made.edition = decision.VERDICT_NO_OFFENCE, base.situation.edition
    made.sentence = "No offside: the ball did not come from a team-mate."
    return made


def _judgement(situation: Situation, path: str) -> Judgement | None:
    if path.partition(".")[0] != situation.WhichOneof("incident"):
        return None
    found: object = situation
    for name in path.split("."):
        if isinstance(found, Message) and name in found.DESCRIPTOR.fields_by_name:
            found = getattr(found, name)
        elif name.isdecimal() and isinstance(found, Sequence) and not isinstance(found, str) and int(name) < len(found):
            found = found[int(name)]
        else:
            return None
    return found if isinstance(found, Judgement) else None


def _rule(situation: Situation, ruling: Ruling) -> None:
    if (judgement := _judgement(situation, ruling.field)) is not None:
        judgement.CopyFrom(Judgement(answer=ruling.answer, by_person=True))


def _team_of(track: str, replay: Replay, facts: Sequence[Fact]) -> TeamOf:
    seen = TeamOf(track=track, team=replay.people[track][-1][1].team if track in replay.people else TEAM_UNSPECIFIED)
    return next((fact.team for fact in facts if fact.HasField("team") and fact.team.track == track), seen)


def _correct_other(
    setup: MatchSetup,
    archive: Archive,
    situation: Situation,
    facts: Sequence[Fact],
    latest: Callable[[Sequence[str]], Sequence[decision.Decision]],
) -> None:
    given = {fact.WhichOneof("fact") or "": fact for fact in facts}
    situation.time_s = given["time_s"].time_s if "time_s" in given else situation.time_s
    replay = Replay(archive, situation.time_s - 1, situation.time_s + 1)
    named = {fact.team.track for fact in facts if fact.HasField("team")}
    points = {fact.point.track: fact.point for fact in facts if fact.HasField("point")}
    if situation.HasField("ball_out"):
        out = situation.ball_out
        out.last_touch_track = given["player"].player if "player" in given else out.last_touch_track
        if "player" in given or out.last_touch_track in named:
            out.last_touch_team = _team_of(out.last_touch_track, replay, facts).team
        crossings.judge_build_up(out, latest(out.build_up))
        return
    incident = situation.handball if situation.HasField("handball") else situation.penalty_kick
    if "player" in given and given["player"].player != incident.track:
        # What was measured was measured on someone else.
        situation.handball.CopyFrom(
            type(situation.handball)(track=given["player"].player, sequel=situation.handball.sequel)
        )
        _place_player(situation, replay)
    if incident.track in named or "player" in given:
        team, windows = _team_of(incident.track, replay, facts).team, [w for w in replay.windows if w.home_attacks]
        if situation.HasField("handball") and team != incident.team:
            incident.attacks = end_attacked(team, windows[-1].home_attacks) if windows else other_end(incident.attacks)
        incident.team = team
    incident.attacks = given["attacks"].attacks if "attacks" in given else incident.attacks
    if "part" in given:
        situation.handball.part, situation.handball.limb = given["part"].part, ""
        situation.ClearField("doubts")
    if situation.HasField("handball") and incident.track in points:
        x_m, y_m = on_grass_m(setup, replay, points[incident.track], situation.time_s)
        situation.handball.place.CopyFrom(Point(x_m=round(x_m, 2), y_m=round(y_m, 2)))
        situation.handball.error_m = 0.4
    if situation.HasField("penalty_kick") and (kick := situation.penalty_kick).keeper in points:
        x_m, _ = on_grass_m(setup, replay, points[kick.keeper], situation.time_s)
        kick.keeper_ahead_m = round(setup.pitch.length_m / 2 - LINE_WIDTH_M - towards(kick.attacks) * x_m, 3)
        kick.error_m, kick.keeper_unseen = PLACED_ERROR_M, False


def _place_player(situation: Situation, replay: Replay) -> None:
    facts = situation.handball
    if at := replay.position(facts.track, situation.time_s):
        facts.place.x_m, facts.place.y_m, facts.error_m = (
            round(at.x_m, 2),
            round(at.y_m, 2),
            round(math.hypot(at.error_m, 0.35), 2),
        )
        facts.role = replay.people[facts.track][-1][1].role
