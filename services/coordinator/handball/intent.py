"""Proposes whether a handball was deliberate, and whether the arm made the body unnaturally bigger (Law 12.1).

The Law gives no numbers. These leave a wide band in which nothing is proposed and the referee is asked.
"""

from dataclasses import dataclass

import numpy as np

from touchline.shared.archive.looks import CloseLook, Sight
from touchline.shared.arrays import Floats
from touchline.shared.football.pitch import GRAVITY_MPS2
from touchline.shared.vision.skeleton import Joint, Pose
from touchline.v1.bodies_pb2 import GazeLevel
from touchline.v1.situation_pb2 import ANSWER_NO, ANSWER_YES, Factor, Handball, Judgement

# A simple reaction takes from 0.2 to 0.3 s.
QUICKEST_REACTION_S = 0.2
USUAL_REACTION_S = 0.3
STILL_ARM_M = 0.15
MOVED_ARM_M = 0.3
MOVED_OUT_M = 0.2
UPPER_ARM_M = 0.29
TUCKED_DEG = 35.0
RAISED_DEG = 62.0
CLOSE_TO_BODY_M = 0.38
AWAY_FROM_BODY_M = 0.45
DEPTH_SHARE = 0.7
# A flying ball that falls with less than this share of gravity is in slow motion.
SLOW_FALL_SHARE = 0.45
NATURAL_ACTIONS = ("dive or fall",)
STRETCHING_ACTIONS = ("jump", "header", "kick")


@dataclass(frozen=True)
class Arm:
    """One arm against the trunk, in metres: right, down and away from the shoulder."""

    elbow_m: Floats
    hand_m: Floats
    down: Floats
    from_spine_m: Floats
    """From the middle of the shoulders to this one."""

    @staticmethod
    def of(pose: Pose, side: int, px_per_m: float) -> "Arm":
        at = np.column_stack([pose.points_px / px_per_m, DEPTH_SHARE * pose.places_m[:, 2]])
        shoulder, neck = at[Joint.SHOULDER + side], at[Joint.SHOULDER : Joint.SHOULDER + 2].mean(0)
        down = (at[Joint.HIP : Joint.HIP + 2].mean(0) - neck) * (1, 1, 0)
        return Arm(
            at[Joint.ELBOW + side] - shoulder,
            at[Joint.WRIST + side] - shoulder,
            down / max(float(np.linalg.norm(down)), 0.01),
            shoulder - neck,
        )

    @property
    def raised_deg(self) -> float:
        """Of the upper arm from the trunk. The drop along the trunk shows from any side, which a depth does not."""
        drop_m = float(self.elbow_m @ self.down)
        aside_m = max(
            float(np.linalg.norm(self.elbow_m - drop_m * self.down)),
            0.8 * np.sqrt(max((0.9 * UPPER_ARM_M) ** 2 - drop_m**2, 0)),
        )
        return float(np.degrees(np.arctan2(aside_m, drop_m)))

    @property
    def out_m(self) -> float:
        """How far the elbow or the wrist is from the spine."""
        points = np.array([self.elbow_m, self.hand_m]) + self.from_spine_m
        return float(np.linalg.norm(points - np.outer((points @ self.down).clip(0, 0.6), self.down), axis=1).max())

    @property
    def above_shoulder_m(self) -> float:
        return -float(self.hand_m @ self.down)


def slow_motion_suspected(look: CloseLook) -> bool:
    return (
        len(look.ball.coming_mps) > 0
        and look.ball.fall_mps2 + 2 * look.ball.fall_error_mps2 < SLOW_FALL_SHARE * GRAVITY_MPS2
    )


def _factor(facts: Handball, name: str, value: float | None, text: str) -> None:
    facts.factors.append(Factor(name=name, value=None if value is None else round(value, 2), text=text))


def propose(facts: Handball, look: CloseLook, side: int, action: str, speed: float | None) -> None:
    """`speed` is the playback speed, if it was given."""
    scale = float(np.median([pose.px_per_m for pose in look.poses.values()]))
    arm = Arm.of(look.pose, side, scale)
    facts.unnatural.CopyFrom(_unnatural(facts, arm, action))
    since_s = look.time_s - look.ball.followed_s - 0.05 if look.ball.from_touch else -np.inf
    poses = (pose for place, pose in look.poses.items() if since_s <= look.times_s[place] < look.time_s)
    earlier = [Arm.of(pose, side, scale) for pose in poses]
    travel_m = outward_m = None
    if len(earlier) >= 3:
        travel_m = float(np.median([np.hypot(*(arm.hand_m - start.hand_m)[:2]) for start in earlier[:2]]))
        outward_m = float(
            np.mean(
                [max(arm.out_m - start.out_m, arm.above_shoulder_m - start.above_shoulder_m) for start in earlier[:2]]
            )
        )
        way = f"{abs(outward_m):.2f} m of it {'away from' if outward_m > 0 else 'towards'} the body"
        _factor(
            facts,
            "arm_travel_m",
            travel_m,
            f"As the ball came, the hand moved {travel_m:.2f} m against the shoulder, {way}.",
        )
    if speed is None and slow_motion_suspected(look):
        fall = f"{max(look.ball.fall_mps2, 0) / GRAVITY_MPS2:.0%}"
        _factor(
            facts,
            "time_to_react_s",
            None,
            f"Times are withheld: the ball falls with {fall} of gravity, so this looks like slow motion. Give "
            "playback_speed.",
        )
    else:
        speed = speed or 1.0
    warning_s, in_view_s = _timing(facts, look, look.sight, speed)
    facts.deliberate.CopyFrom(_deliberate(look, arm, look.sight, travel_m, outward_m, warning_s, in_view_s))


def _timing(
    facts: Handball, look: CloseLook, sight: Sight | None, speed: float | None
) -> tuple[float | None, float | None]:
    warning_s = in_view_s = None
    if speed and look.ball.followed_s:
        warning_s, bound = look.ball.followed_s * speed, "" if look.ball.from_touch else "at least "
        _factor(
            facts,
            "time_to_react_s",
            warning_s,
            f"The ball was on its way for {bound}{warning_s:.2f} s; a reaction takes {QUICKEST_REACTION_S} to "
            f"{USUAL_REACTION_S} s.",
        )
    if not (sight and sight.level and sight.watched_s):
        _factor(facts, "ball_in_view_s", None, "The player's gaze was not observable.")
        return warning_s, None
    level = GazeLevel.Name(sight.level).removeprefix("GAZE_LEVEL_").lower()
    if speed:
        in_view_s = sight.in_view_s * speed
        _factor(
            facts,
            "ball_in_view_s",
            in_view_s,
            f"Going by the {level}, the ball was in the field of view for {in_view_s:.2f} s of the last "
            f"{sight.watched_s * speed:.2f} s.",
        )
    else:
        share = sight.in_view_s / sight.watched_s
        _factor(
            facts,
            "ball_in_view_share",
            share,
            f"Going by the {level}, the ball was in the field of view for {share:.0%} of its way.",
        )
    return warning_s, in_view_s


def _deliberate(
    look: CloseLook,
    arm: Arm,
    sight: Sight | None,
    travel_m: float | None,
    outward_m: float | None,
    warning_s: float | None,
    in_view_s: float | None,
) -> Judgement:
    """Seeing the ball is needed for a yes, and is never enough: the arm must have gone to it."""
    if warning_s is not None and look.ball.from_touch and warning_s < QUICKEST_REACTION_S:
        return Judgement(answer=ANSWER_NO, reason="There was no time to react.")
    if sight and sight.watched_s and sight.out_of_view_s > 0.9 * sight.watched_s:
        return Judgement(answer=ANSWER_NO, reason="The ball came from outside the field of view.")
    if travel_m is None or outward_m is None:
        return Judgement(reason="Too little of the arm's movement was seen.")
    if travel_m < STILL_ARM_M or (outward_m < MOVED_OUT_M / 2 and arm.raised_deg < RAISED_DEG):
        return Judgement(answer=ANSWER_NO, reason="The arm did not move out to the ball.")
    reached = travel_m > MOVED_ARM_M and outward_m > MOVED_OUT_M and arm.raised_deg > (TUCKED_DEG + RAISED_DEG) / 2
    if reached and (warning_s or 0) >= USUAL_REACTION_S and (in_view_s or 0) >= QUICKEST_REACTION_S:
        return Judgement(answer=ANSWER_YES, reason="The arm moved to the ball, which was in view, with time to react.")
    return Judgement(reason="The arm moved, but not plainly to a ball that the player had seen in time.")


def _unnatural(facts: Handball, arm: Arm, action: str) -> Judgement:
    _factor(facts, "arm_angle_deg", arm.raised_deg, f"The upper arm was {arm.raised_deg:.0f}° from the trunk.")
    level = "above" if arm.above_shoulder_m > 0 else "below"
    _factor(
        facts,
        "arm_out_m",
        arm.out_m,
        f"The arm reached {arm.out_m:.2f} m from the spine, the wrist {abs(arm.above_shoulder_m):.2f} m "
        f"{level} the shoulder.",
    )
    if action in NATURAL_ACTIONS and arm.above_shoulder_m < 0:
        return Judgement(answer=ANSWER_NO, reason="The player was falling, and the arm was on its way to the ground.")
    if arm.raised_deg < TUCKED_DEG and arm.out_m < CLOSE_TO_BODY_M:
        return Judgement(answer=ANSWER_NO, reason="The arm was close to the body.")
    if arm.raised_deg > RAISED_DEG and (arm.out_m > AWAY_FROM_BODY_M or arm.above_shoulder_m > 0.2):
        if action in (*NATURAL_ACTIONS, *STRETCHING_ACTIONS):
            return Judgement(reason=f"The arm was out, but the player's action ({action}) may explain that.")
        return Judgement(
            answer=ANSWER_YES, reason="The arm was held out from the body, with no movement to explain it."
        )
    return Judgement(reason="The arm was neither tucked in nor plainly held out.")
