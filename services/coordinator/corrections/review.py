"""Applies officials' corrections to a decision. The result is a pure function of the archive and the corrections."""

import math
from collections.abc import Sequence
from copy import copy

from google.protobuf.message import Message

from touchline.errors import InputError
from touchline.services.coordinator.ball_out import crossings
from touchline.services.coordinator.corrections import review_offside, standing
from touchline.services.coordinator.corrections.review_points import on_grass_m
from touchline.services.coordinator.foul import challenges
from touchline.services.coordinator.match import bookings, naming
from touchline.services.coordinator.match.judge import Evaluate
from touchline.services.coordinator.state import Member
from touchline.shared.archive.replay import Replay
from touchline.shared.archive.windows import Archive
from touchline.shared.football.pitch import LINE_WIDTH_M, end_attacked, other_end, towards
from touchline.shared.limits import FORMAT_VERSION, WINDOW_S
from touchline.v1 import decision_pb2 as decision
from touchline.v1.correction_pb2 import Correction, Fact, TeamOf
from touchline.v1.football_pb2 import TEAM_UNSPECIFIED, Point
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import BallOut, Foul, Handball, Judgement, PenaltyKick, Situation

PLACED_ERROR_M = 0.1
PLACED_CONTACT_ERROR_M = 0.4
"""The grass beneath a hand is harder to point at than a foot."""
_FITTING = {
    "offside": ("time_s", "player", "passer", "point", "ruling", "attacks"),
    "handball": ("time_s", "player", "point", "ruling", "part", "attacks"),
    "foul": ("time_s", "player", "opponent", "point", "ruling", "attacks"),
    "penalty_kick": ("point", "ruling", "attacks"),
    "ball_out": ("player", "ruling"),
}
CHECKED = {decision.KIND_OFFSIDE: "offside", decision.KIND_HANDBALL: "handball", decision.KIND_FOUL: "foul"}


def blank(setup: MatchSetup, kind: decision.Kind.ValueType, decision_id: str) -> decision.Decision:
    """What a check that an official asked for starts from."""
    situation = Situation(edition=setup.edition, pitch=setup.pitch)
    getattr(situation, CHECKED[kind]).SetInParent()
    return decision.Decision(id=decision_id, kind=kind, situation=situation)


def check_fits(facts: Sequence[Fact], situation: Situation) -> None:
    fitting = (
        *_FITTING.get(situation.WhichOneof("incident") or "", ()),
        *standing.OF_A_TRACK,
        *standing.OF_THE_VERDICT,
    )
    for index, fact in enumerate(facts):
        if standing.kind_of(fact) not in fitting:
            raise InputError(f"facts.{index} must be one of {', '.join(fitting)} for this decision.")
        if fact.HasField("ruling") and _judgement(situation, fact.ruling.field) is None:
            raise InputError(f"facts.{index}.ruling.field is not a judgement of this decision.")


def corrected(
    setup: MatchSetup,
    archive: Archive,
    base: decision.Decision,
    corrections: Sequence[Correction],
    evaluate: Evaluate,
    others: Sequence[decision.Decision],
) -> decision.Decision:
    """`base` is Touchline's own last word, and `others` are the match's decisions as they now stand."""
    said = standing.said_of(base, standing.bearing_on(base, corrections), archive)
    if not said.corrections and base.kind in (decision.KIND_OFFSIDE, decision.KIND_OUT_OF_PLAY):
        return base
    time_s = moment.time_s if (moment := said.last("time_s")) else base.time_s
    second = archive.second_at(time_s)
    setup, situation = second.setup_of(setup) if second else setup, copy(base.situation)
    build_up = _build_up(situation, others)
    if situation.HasField("offside"):
        rebuilt = review_offside.corrected(setup, archive, situation, said.facts)
    else:
        rebuilt = _corrected_other(setup, archive, situation, said.facts, build_up)
    if rebuilt is None and not said.last("overrule"):
        result = _no_pass(base, said.facts)
    else:
        situation = rebuilt or situation
        _add_names(situation, base.situation, setup, archive, said)
        earlier = (made for made in others if made.id != base.id and made.time_s < situation.time_s)
        bookings.add_bookings(situation, (one for made in earlier for one in bookings.booked_by(made)))
        for fact in said.facts:
            _rule(situation, fact)
        result = evaluate(situation)
    result.id = base.id
    rested_on = {one.number: one for made in build_up for one in made.corrections} | {
        one.number: one for one in said.corrections
    }
    result.corrections.extend(rested_on[number] for number in sorted(rested_on))
    return _reviewed(result, said)


def _build_up(situation: Situation, others: Sequence[decision.Decision]) -> list[decision.Decision]:
    """With whatever officials have marked in the attack since."""
    facts = situation.ball_out
    since_s = facts.attack_began_s if facts.HasField("attack_began_s") else math.inf

    def is_marked(made: decision.Decision) -> bool:
        by_scorers = made.id.startswith("check-") and made.team == crossings.attackers(facts)
        return by_scorers and since_s < made.time_s <= situation.time_s and not made.situation.offside.position_only

    return [made for made in others if facts.path and (made.id in facts.build_up or is_marked(made))]


def _add_names(situation: Situation, base: Situation, setup: MatchSetup, archive: Archive, said: standing.Said) -> None:
    """The decision may have been named with hindsight, which the windows lack."""
    replay = Replay(archive, situation.time_s, situation.time_s + WINDOW_S)
    roster = {track: Member(number=seen.number) for track, seen in replay.latest.items()}
    naming.add_names(situation, setup, replay.seconds[0] if replay.seconds else None, roster)
    situation.names.MergeFrom(base.names)
    situation.clock = base.clock if situation.time_s == base.time_s or not situation.clock else situation.clock
    teams = naming.people_in(situation)
    for named in (fact.name for fact in said.facts if fact.name.track in teams):
        situation.names.players[named.track] = naming.shirt_of(setup, teams[named.track], named.number, named.name)


def _reviewed(result: decision.Decision, said: standing.Said) -> decision.Decision:
    result.notes.extend(said.notes)
    result.reviewed = any(fact.reviewed for fact in said.facts)
    if dismissal := said.last("dismiss"):
        for name in ("restart", "sanction", "other_cards", "causes", "questions"):
            result.ClearField(name)
        result.dismissed, result.verdict = True, decision.VERDICT_NO_OFFENCE
        result.sentence = f"Dismissed by an official. {dismissal.dismiss}".strip()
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


def _rule(situation: Situation, fact: Fact) -> None:
    if fact.HasField("overrule"):
        situation.overruled.CopyFrom(fact.overrule)
    if fact.HasField("ruling") and (judgement := _judgement(situation, fact.ruling.field)) is not None:
        judgement.CopyFrom(Judgement(answer=fact.ruling.answer, by_person=True))


def _team_of(track: str, replay: Replay, facts: Sequence[Fact]) -> TeamOf:
    seen = TeamOf(track=track, team=replay.latest[track].team if track in replay.people else TEAM_UNSPECIFIED)
    return next((fact.team for fact in facts if fact.HasField("team") and fact.team.track == track), seen)


def _corrected_other(
    setup: MatchSetup,
    archive: Archive,
    situation: Situation,
    facts: Sequence[Fact],
    build_up: Sequence[decision.Decision],
) -> Situation:
    given = {standing.kind_of(fact): fact for fact in facts}
    situation.time_s = given["time_s"].time_s if "time_s" in given else situation.time_s
    replay = Replay(archive, situation.time_s - 1, situation.time_s + 1)
    if situation.HasField("ball_out"):
        _correct_ball_out(situation.ball_out, replay, facts, build_up)
        return situation
    incident: Handball | Foul | PenaltyKick = getattr(situation, situation.WhichOneof("incident") or "")
    _correct_player(situation, incident, replay, facts)
    incident.attacks = given["attacks"].attacks if "attacks" in given else incident.attacks
    points = {fact.point.track: fact.point for fact in facts if fact.HasField("point")}
    if isinstance(incident, PenaltyKick):
        if incident.keeper in points:
            x_m, _ = on_grass_m(setup, replay, points[incident.keeper], situation.time_s)
            incident.keeper_ahead_m = round(
                setup.pitch.length_m / 2 - LINE_WIDTH_M - towards(incident.attacks) * x_m, 3
            )
            incident.error_m, incident.keeper_unseen = PLACED_ERROR_M, False
        return situation
    if isinstance(incident, Foul):
        incident.opponent = given["opponent"].opponent if "opponent" in given else incident.opponent
        challenges.add_place(incident, replay, situation.time_s)
    elif "part" in given:
        incident.part, incident.limb = given["part"].part, ""
        situation.ClearField("doubts")
    if incident.track in points:
        x_m, y_m = on_grass_m(setup, replay, points[incident.track], situation.time_s)
        incident.place.CopyFrom(Point(x_m=round(x_m, 2), y_m=round(y_m, 2)))
        incident.error_m = PLACED_CONTACT_ERROR_M if isinstance(incident, Handball) else PLACED_ERROR_M
    if isinstance(incident, Foul):
        challenges.add_measures(situation, replay, (setup.cameras[0].playback_speed if setup.cameras else 0) or 1.0)
    return situation


def _correct_ball_out(
    out: BallOut, replay: Replay, facts: Sequence[Fact], build_up: Sequence[decision.Decision]
) -> None:
    player = next((fact.player for fact in facts if fact.player), "")
    out.last_touch_track = player or out.last_touch_track
    if player or any(fact.team.track == out.last_touch_track != "" for fact in facts):
        out.last_touch_team = _team_of(out.last_touch_track, replay, facts).team
    if build_up:
        out.build_up[:] = [made.id for made in build_up]
        crossings.judge_build_up(out, build_up)


def _correct_player(
    situation: Situation, incident: Handball | Foul | PenaltyKick, replay: Replay, facts: Sequence[Fact]
) -> None:
    player = next((fact.player for fact in facts if fact.player), incident.track)
    is_another, incident.track = player != incident.track, player
    if is_another and isinstance(incident, Handball):
        # What was measured was measured on someone else.
        incident.CopyFrom(Handball(track=player, sequel=incident.sequel))
        _place_player(situation, replay)
    if is_another or any(fact.team.track == player for fact in facts):
        stated, ends = _team_of(player, replay, facts), [one.home_attacks for one in replay.seconds if one.home_attacks]
        if stated.team != incident.team and not isinstance(incident, PenaltyKick):
            incident.attacks = end_attacked(stated.team, ends[-1]) if ends else other_end(incident.attacks)
        if stated.role and isinstance(incident, Handball):
            incident.role = stated.role
        incident.team = stated.team


def _place_player(situation: Situation, replay: Replay) -> None:
    facts = situation.handball
    if at := replay.position(facts.track, situation.time_s):
        facts.place.x_m, facts.place.y_m, facts.error_m = (
            round(at.x_m, 2),
            round(at.y_m, 2),
            round(math.hypot(at.error_m, 0.35), 2),
        )
        facts.role = replay.latest[facts.track].role
