"""Builds the facts of a possible handball from the archive."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from touchline.services.coordinator.handball import arm_contact, chances, intent
from touchline.services.coordinator.handball.arm_contact import Contact
from touchline.services.coordinator.match import passes
from touchline.services.coordinator.state import ArmContact, CoordinatorState, Member
from touchline.shared.archive.events import Place, Touch
from touchline.shared.archive.looks import CloseLook
from touchline.shared.archive.replay import Replay
from touchline.shared.archive.seconds import Second
from touchline.shared.archive.windows import Archive
from touchline.shared.football.formats import sizes_of
from touchline.shared.football.pitch import BALL_RADIUS_M, end_attacked
from touchline.shared.limits import SAME_CONTACT_S, SMALLEST_HANDBALL_PX
from touchline.shared.vision.landmark_models import HOW_TO_GET
from touchline.v1 import football_pb2 as football
from touchline.v1.bodies_pb2 import PURPOSE_ARM
from touchline.v1.decision_pb2 import VERDICT_NO_OFFENCE, Decision
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.situation_pb2 import ANSWER_YES, Handball, Situation

SURE_SHARE = 0.66
POSSIBLE_SHARE = 0.3
# A ball that comes more slowly than this, or from nearer, may have been held, thrown or picked up.
IN_PLAY_MPS = 2.5
IN_PLAY_M = 0.6
ARMS_REACH_M = 0.35
THROWER_INSIDE_M = 0.7
# Anything smaller is a fist or a ball far behind the player, and anything larger is far in front.
BALL_SIZES = (0.62, 1.7)
ALLOWED_ACTIONS = ("throw-in", "catch")


def note_contacts(state: CoordinatorState, second: Second) -> None:
    for time_s in sorted({look.time_s for look in second.looks if look.purpose == PURPOSE_ARM}):
        if all(abs(time_s - known.time_s) > SAME_CONTACT_S for known in state.arm_contacts):
            state.arm_contacts.append(ArmContact(second.index, time_s))


def _in_each_camera(looks: Sequence[CloseLook]) -> list[Contact]:
    """The nearest view first."""
    contacts = (arm_contact.find(list(own)) for _, own in groupby(looks, lambda look: look.camera))
    return sorted((contact for contact in contacts if contact), key=lambda contact: -contact.arm_look.height_px)


def refined(touches: Sequence[Touch], looks: Sequence[CloseLook]) -> list[Touch]:
    """The outlines say better than a box's height which part played the ball, and show touches that were too slight."""
    by_time = {touch.time_s: touch for touch in touches}
    for time_s, own in groupby((look for look in looks if look.has_ball), lambda look: look.time_s):
        for contact in _in_each_camera(list(own))[:1]:
            is_arm = contact.limb.part == football.BODY_PART_ARM
            sure = (contact.arm_share if is_arm else contact.other_share) > SURE_SHARE and contact.look.ball.turned
            if sure and (contact.look.height_px >= SMALLEST_HANDBALL_PX if is_arm else time_s in by_time):
                touch = by_time.get(time_s, Touch(time_s, error_s=SAME_CONTACT_S / 4))
                by_time[time_s] = replace(touch, track=contact.look.track, body_part=contact.limb.part)
    return sorted(by_time.values(), key=lambda touch: touch.time_s)


def situation_of(setup: MatchSetup, archive: Archive, state: CoordinatorState, moment: ArmContact) -> Situation | None:
    """None when there is nothing to decide: the ball was dead, or was not seen to meet an arm or pass close by one."""
    second = archive.second(moment.window)
    assert second is not None
    looks = [look for look in second.looks if look.time_s == moment.time_s and look.purpose == PURPOSE_ARM]
    touch = next((touch for touch in second.touches if touch.time_s == moment.time_s), None)
    contacts, situation = (
        _in_each_camera(looks),
        Situation(edition=setup.edition, pitch=setup.pitch, time_s=round(moment.time_s, 3)),
    )
    if passes.dead_between(state.flow.stoppages, touch or Touch(time_s=moment.time_s), moment.time_s):
        return None
    if not contacts:
        # Limbs that could not be made out are no evidence. That nobody looked for them is worth saying.
        unlooked = "pose" in second.lacked or HOW_TO_GET in looks[0].lacked
        at_arms = touch is not None and touch.body_part == football.BODY_PART_TRUNK and looks[0].ball.turned
        if not (unlooked and at_arms and looks[0].height_px >= SMALLEST_HANDBALL_PX):
            return None
        situation.doubts.append(looks[0].lacked)
        look = looks[0]
    elif (found := _add_contact(situation, contacts, touch)) is None:
        return None
    else:
        look = found
    facts, roster = situation.handball, state.roster
    member, replay = roster.get(look.track, Member()), Replay(archive, moment.time_s - 1, second.span.end_s - 0.01)
    if member.role == football.ROLE_OFFICIAL and look.ball.range_m:
        return None
    facts.team, facts.track, facts.role = (
        member.team,
        look.track,
        member.role if look.ball.range_m else football.ROLE_UNSPECIFIED,
    )
    if at := replay.position(look.track, moment.time_s):
        place = touch.place if touch and touch.is_placed else Place(at.x_m, at.y_m)
        facts.place.x_m, facts.place.y_m, facts.place.z_m = (round(metres, 2) for metres in place)
        facts.error_m = round(float(np.hypot(at.error_m, ARMS_REACH_M)), 2)
        facts.attacks = end_attacked(member.team, state.home_attacks) if member.team else football.END_UNSPECIFIED
    action = replay.action(look.track, look.time_s)
    source = setup.cameras[look.camera]
    if contacts and facts.part != football.BODY_PART_TRUNK and not situation.doubts:
        speed = source.playback_speed if source.HasField("playback_speed") else None
        intent.propose(facts, look, contacts[0].arm.side, action, speed)
        _add_allowed(facts, situation, look, action, speed or 1.0)
    if touch and passes.restart_of(state.flow.stoppages, touch) == football.RESTART_KIND_THROW_IN:
        facts.allowed.answer, facts.allowed.reason = ANSWER_YES, "It was the throw-in that restarted play."
    situation.assumptions.extend(replay.lacked(moment.time_s))
    chances.add_stakes(facts, setup.pitch, replay, roster, moment.time_s)
    chances.add_sequel(facts, moment, state.touches, roster)
    return situation


def _add_contact(situation: Situation, contacts: list[Contact], touch: Touch | None) -> CloseLook | None:
    facts, best = situation.handball, contacts[0]
    near = [contact for contact in contacts if contact.arm_look.height_px >= SMALLEST_HANDBALL_PX] or contacts[:1]
    # Cameras are independent witnesses, so their odds multiply.
    odds = np.prod([contact.arm_share / (1 - contact.arm_share) for contact in near])
    share, turned = float(odds / (1 + odds)), any(contact.arm_look.ball.turned for contact in contacts)
    # Overlap in one picture is no contact: the ball may have been metres in front of the arm, or behind it.
    agreed = sum(contact.arm_gap_m < 0 and contact.arm.side == best.arm.side for contact in near) > 1
    if touch is None and not turned and not agreed:
        return None
    if best.arm_look.height_px < SMALLEST_HANDBALL_PX:
        return None
    gap = f"{abs(best.arm_gap_m):.2f} m {'clear of' if best.arm_gap_m > 0 else 'over'}"
    facts.factors.add(
        name="arm_gap_m", value=round(best.arm_gap_m, 2), text=f"In the picture the ball was {gap} the {best.arm.name}."
    )
    facts.factors.add(
        name="arm_probability",
        value=round(share, 2),
        text=f"The outlines put the contact on an arm with probability {share:.2f}.",
    )
    if best.arm_look.ball.turned:
        coming, going = (
            complex(*velocity) for velocity in (best.arm_look.ball.coming_mps, best.arm_look.ball.going_mps)
        )
        turn_deg, kept = abs(float(np.angle(going / coming, deg=True))), abs(going / coming)
        facts.factors.add(
            name="ball_turn_deg",
            value=round(turn_deg),
            text=f"The ball turned by {turn_deg:.0f}° in the picture, and left at {kept:.0%} of its speed.",
        )
    if share < POSSIBLE_SHARE:
        facts.part, facts.limb = best.limb.part, best.limb.name
        beside_arm = best.limb.part in (football.BODY_PART_SHOULDER, football.BODY_PART_TRUNK)
        return best.look if beside_arm and turned and best.other_share > SURE_SHARE else None
    scale = best.arm_look.ball.radius_px / (BALL_RADIUS_M * best.arm_look.pose.px_per_m)
    if share <= SURE_SHARE or not (turned or agreed) or not BALL_SIZES[0] < scale < BALL_SIZES[1]:
        return None
    facts.part, facts.limb = football.BODY_PART_ARM, best.arm.name
    return best.arm_look


def _add_allowed(facts: Handball, situation: Situation, look: CloseLook, action: str, speed: float) -> None:
    """Anything that may have made it lawful to use the hands."""
    by_touchline = facts.HasField("place") and abs(facts.place.y_m) > situation.pitch.width_m / 2 - THROWER_INSIDE_M
    coming_mps = float(np.linalg.norm(look.ball.coming_mps))
    surely_outfield = look.kit_shared or (facts.team and facts.role == football.ROLE_PLAYER and facts.HasField("place"))
    in_depth = abs(look.ball.growth_per_s) > 2 * look.ball.growth_error_per_s
    timed = not intent.slow_motion_suspected(look) or speed != 1
    if action in ALLOWED_ACTIONS and not (action == "catch" and surely_outfield):
        facts.allowed.answer, facts.allowed.reason = ANSWER_YES, f"The player's action was a {action}."
    elif action in ALLOWED_ACTIONS:
        facts.allowed.reason = "The player caught the ball, which they seldom do while it is in play."
    elif by_touchline:
        facts.allowed.reason = "The player was at the touchline."
    elif not in_depth and (
        coming_mps * look.ball.followed_s < IN_PLAY_M or (timed and coming_mps / speed < IN_PLAY_MPS)
    ):
        facts.allowed.reason = "The ball was not seen to come at the player in play."
    elif not surely_outfield and facts.role != football.ROLE_KEEPER:
        facts.allowed.reason = "Nobody else in view wears this kit."


def is_incident(result: Decision) -> bool:
    """A keeper's save in their own area is no news, nor is a harmless touch by someone who may have been allowed it.

    While the ends are unknown, any area is taken for their own.
    """
    facts, pitch = result.situation.handball, result.situation.pitch
    if facts.role != football.ROLE_KEEPER:
        may_be_allowed = facts.HasField("allowed") and not facts.allowed.answer
        return not (may_be_allowed and result.verdict == VERDICT_NO_OFFENCE)
    from_line_m, sizes = pitch.length_m / 2 - abs(facts.place.x_m), sizes_of(pitch)
    in_an_area = from_line_m < sizes.penalty_area_depth_m and abs(facts.place.y_m) < sizes.penalty_area_width_m / 2
    return result.verdict != VERDICT_NO_OFFENCE and not (in_an_area and not facts.attacks)
