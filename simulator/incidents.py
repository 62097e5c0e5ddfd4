"""Scripts a ball struck at one player, to meet a chosen part of them or to pass it by."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from simulator import body, figures
from simulator.body import RIGHT_SIDE, Joint
from simulator.play import BALL_RADIUS_M, GRAVITY_MPS2
from simulator.raycast import cross, unit
from simulator.view import Floats, View

KINDS = ("deliberate", "enlarged", "natural", "point-blank", "shoulder", "chest", "near miss")
ON_THE_ARM = KINDS[:4]
CONTACT_S = 1.15
AFTER_S = 0.5
KICK_S = 0.22


@dataclass(frozen=True)
class Arm:
    raised_deg: float
    forward_deg: float
    """0 raises it straight out to the side, and 90 straight ahead."""
    bend_deg: float


@dataclass(frozen=True)
class Incident:
    """The player faces +x in `stance`, and is turned by `facing_rad` on the pitch."""

    kind: str
    place_m: Floats
    facing_rad: float
    side: int
    """1 for the left, -1 for the right."""
    arms: tuple[Arm, Arm, Arm]
    """The one at the ball before and at the contact, and the other."""
    speed_mps: float
    phase: float
    height_m: float

    def joints(self, time_s: float) -> Floats:
        joints = body.stride(self.phase + time_s * (5.5 + 0.9 * self.speed_mps), self.speed_mps)
        share = float(np.clip((time_s - CONTACT_S + 0.36) / 0.36, 0, 1))
        share = share * share * (3 - 2 * share)
        (before, after, other), sway = (
            (np.array([a.raised_deg, a.forward_deg, a.bend_deg]) for a in self.arms),
            3 * np.sin(5 * time_s + self.phase),
        )
        for side, angles in ((self.side, before + (after - before) * share), (-self.side, other)):
            raised, forward, bend = np.radians(angles + np.array([sway, 0, 0]))
            first = Joint.LEFT_SHOULDER + RIGHT_SIDE * (side < 0)
            upper = np.array(
                [np.sin(raised) * np.sin(forward), side * np.sin(raised) * np.cos(forward), -np.cos(raised)]
            )
            towards = unit(cross(cross(upper, np.array([1.0, 0, 0.5])), upper))
            joints[first + 1] = joints[first] + 0.29 * upper
            joints[first + 2] = joints[first + 1] + 0.26 * (np.cos(bend) * upper + np.sin(bend) * towards)
        travelled = self.speed_mps * (time_s - CONTACT_S) * np.array([np.cos(self.facing_rad), np.sin(self.facing_rad)])
        return body.placed(joints, self.place_m + travelled, self.facing_rad, self.height_m)


@dataclass(frozen=True)
class Shot:
    struck_s: float
    start_m: Floats
    contact_m: Floats
    rebound_mps: Floats

    @property
    def launch_mps(self) -> Floats:
        flight_s = CONTACT_S - self.struck_s
        return np.asarray((self.contact_m - self.start_m) / flight_s + (0, 0, GRAVITY_MPS2 * flight_s / 2))

    def at(self, time_s: float) -> Floats:
        start, velocity, since_s = self.start_m, self.launch_mps, max(time_s - self.struck_s, 0)
        if time_s > CONTACT_S:
            start, velocity, since_s = self.contact_m, self.rebound_mps, time_s - CONTACT_S
        point = start + velocity * since_s - (0, 0, GRAVITY_MPS2 * since_s**2 / 2)
        return np.append(
            point[:2], BALL_RADIUS_M + abs(point[2] - BALL_RADIUS_M) * (1 if point[2] > BALL_RADIUS_M else 0.6)
        )

    def kicker(self, time_s: float) -> Floats:
        ahead, swing = unit(self.launch_mps[:2]), (time_s - self.struck_s) / KICK_S
        at = self.start_m[:2] + ahead * (2.5 * float(np.clip(time_s - self.struck_s, -9, 0.15)) - 0.5)
        joints = body.stride(7 * time_s, 2.5 if swing < 1 else 0.2, swing if abs(swing) < 1 else None)
        return body.placed(joints, at, float(np.arctan2(ahead[1], ahead[0])), 1.8)


def _arm(rng: np.random.Generator, raised_deg: tuple[float, float]) -> Arm:
    return Arm(rng.uniform(*raised_deg), rng.uniform(-10, 35), rng.uniform(5, 35))


def _surface(rng: np.random.Generator, incident: Incident, coming: Floats) -> tuple[Floats, float, Floats]:
    """A point in the chosen part, the flesh around it, and the way that its surface faces there."""
    joints, first = incident.joints(CONTACT_S), Joint.LEFT_SHOULDER + RIGHT_SIDE * (incident.side < 0)
    shoulder, elbow, wrist = joints[first : first + 3]
    outward = unit(shoulder - joints[Joint.NECK] + (0, 0, 0.07))
    if incident.kind == "chest":
        ahead = np.array([np.cos(incident.facing_rad), np.sin(incident.facing_rad), 0.2])
        return (
            joints[Joint.NECK] * 0.65 + joints[Joint.PELVIS] * 0.35 + outward * rng.uniform(0, 0.05),
            0.12,
            unit(ahead),
        )
    if incident.kind == "shoulder":
        return shoulder, 0.06, unit(-coming + 0.45 * outward + (0, 0, rng.uniform(0.6, 1.0)))
    along = unit(wrist - elbow)
    normal = -coming + rng.normal(0, 0.25, 3) + outward * (0.7 if incident.kind in ("natural", "point-blank") else 0)
    point = elbow + (figures.hand_tip(elbow, wrist) - elbow) * rng.uniform(0.15, 0.9)
    return point, 0.04, unit(normal - along * (normal @ along))


def _passes_through(incident: Incident, shot: Shot) -> bool:
    """Whether the ball would go through the player at any other moment than the contact."""
    chains = [
        (0, 1, 2),
        *((1, 3 + side, 4 + side, 5 + side) for side in (0, RIGHT_SIDE)),
        *((3 + side, 6 + side, 7 + side, 8 + side) for side in (0, RIGHT_SIDE)),
    ]
    for time_s in CONTACT_S + np.arange(-0.1, 0.2, 0.01):
        joints = incident.joints(time_s)
        flesh = np.vstack([np.linspace(joints[a], joints[b], 5) for chain in chains for a, b in pairwise(chain)])
        if np.linalg.norm(flesh - shot.at(time_s), axis=1).min() < BALL_RADIUS_M + 0.03:
            return True
    return False


def script(
    rng: np.random.Generator, kind: str, height_px: float, size: tuple[int, int] = (960, 540)
) -> tuple[Incident, Shot, View]:
    """The camera stands up to 75° round from where the player faces, and shows them `height_px` tall."""
    while _passes_through(*(scripted := _attempt(rng, kind, height_px, size))[:2]):
        pass
    return scripted


def _attempt(
    rng: np.random.Generator, kind: str, height_px: float, size: tuple[int, int]
) -> tuple[Incident, Shot, View]:
    tucked, out = _arm(rng, (10, 24)), _arm(rng, (78, 150))
    arms = {"deliberate": (tucked, out), "enlarged": (out, out), "near miss": (out, out)}.get(kind, (tucked, tucked))
    place = np.array([rng.uniform(-30, 30), rng.uniform(-15, 15)])
    facing_rad, side = rng.uniform(0, 2 * np.pi), int(rng.choice([-1, 1]))
    incident = Incident(
        kind,
        place,
        facing_rad,
        side,
        (*arms, _arm(rng, (10, 28))),
        rng.uniform(0.2, 1.2),
        rng.uniform(0, 6.3),
        rng.uniform(1.7, 1.9),
    )
    flight_s = rng.uniform(0.13, 0.18) if kind == "point-blank" else rng.uniform(0.55, 0.8)
    from_rad = facing_rad + rng.uniform(-0.45, 0.45)
    coming = -np.array([np.cos(from_rad), np.sin(from_rad), 0])
    point, flesh_m, normal = _surface(rng, incident, coming)
    round_rad, range_m = from_rad + rng.choice([-1, 1]) * np.radians(rng.uniform(15, 50)), rng.uniform(18, 45)
    position = np.append(
        place + range_m * np.array([np.cos(round_rad), np.sin(round_rad)]), 1.5 + range_m * rng.uniform(0, 0.25)
    )
    contact = point + normal * (flesh_m + BALL_RADIUS_M)
    if kind == "near miss":
        contact = point + unit(position - point) * rng.choice([-1, 1, 1]) * rng.uniform(1.2, 2.2)
        contact[2] = max(contact[2], 0.5)
    start = np.append((contact - coming * flight_s * rng.uniform(10, 16))[:2], BALL_RADIUS_M)
    arriving = (contact - start) / flight_s - (0, 0, GRAVITY_MPS2 * flight_s / 2)
    rebound = 0.75 * arriving - (0.75 + rng.uniform(0.15, 0.4)) * normal * (arriving @ normal)
    shot = Shot(CONTACT_S - flight_s, start, contact, arriving if kind == "near miss" else rebound)
    focal_px = height_px / incident.height_m * float(np.linalg.norm(position[:2] - place))
    # Room on the side from which the ball comes.
    target = np.append(place - coming[:2] * 0.25 * size[0] / (height_px / 1.8), 1.1)
    return incident, shot, View(tuple(position), tuple(target), focal_px, *size)
