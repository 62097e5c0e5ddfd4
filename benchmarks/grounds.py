"""One picture each of rendered grounds from 50 x 35 to 120 x 80 m, from any side, with no set-up (simulated)."""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np

from simulator import body, film, ground, play
from simulator.view import View
from touchline.cli.model_set import Models
from touchline.cli.offside import estimate
from touchline.errors import NotReadyError
from touchline.v1.pictures_pb2 import EstimateOffsideRequest, EstimateOffsideResponse

# Seeds below this were used while the pipeline was being tuned.
FIRST_SEED = 1000
GROUNDS = 100
SEVEN = ground.Field(areas_m=((9.1, 8.25),), mark_m=7.3, radius_m=4.6, goal_m=(1.89, 1.89))
NINE = ground.Field(areas_m=((11.9, 14.65), (3.7, 6.4)), mark_m=8.2, radius_m=6.4, goal_m=(2.5, 2.19))
PLACES = ("a stand", "the touchline", "a corner", "behind the goal")
SAID = (
    "pitch found in {found} of {grounds}; of {measured} forwards the interval holds {held}, and {decided} are decided, "
    "{wrong} wrongly; always saying onside gets {offside} wrong"
)


def _field(rng: np.random.Generator) -> ground.Field:
    length_m = rng.uniform(50, 120)
    width_m = float(np.clip(length_m * rng.uniform(0.58, 0.72), 35, 80))
    usual = SEVEN if length_m < 64 else NINE if length_m < 88 else ground.STADIUM
    return replace(usual, half_length_m=length_m / 2, half_width_m=width_m / 2)


def _attack(rng: np.random.Generator, field: ground.Field) -> play.Play:
    """A stadium's play, shrunk or stretched to the field."""
    attack = play.script(rng, [rng.uniform(-3, 3)])
    scale = np.array([field.half_length_m / ground.HALF_LENGTH_M, field.half_width_m / ground.HALF_WIDTH_M])
    for actor in attack.actors:
        actor.start_m *= scale
        actor.velocity_mps *= scale
    ball_m = attack.actors[0].foot(attack.passes[0].time_s)
    return replace(attack, kicks=[play.Kick(0, attack.duration_s, ball_m, ball_m)])


def _view(rng: np.random.Generator, place: str, field: ground.Field, attack: play.Play) -> View:
    """Zoomed in as far as it can be while it shows the ball, the defence and the goal."""
    end_m, side_m = attack.direction * field.half_length_m, rng.choice([-1, 1]) * field.half_width_m
    beyond = np.sign([end_m, side_m])
    position = {
        "a stand": (rng.uniform(0, 0.5) * end_m, side_m + beyond[1] * rng.uniform(8, 25), rng.uniform(6, 18)),
        "the touchline": (rng.uniform(0, 0.5) * end_m, side_m + beyond[1] * rng.uniform(3, 6), rng.uniform(1.7, 5)),
        "a corner": (end_m + beyond[0] * 4, side_m + beyond[1] * 4, rng.uniform(3, 10)),
        "behind the goal": (end_m + beyond[0] * rng.uniform(10, 25), rng.uniform(-8, 8), rng.uniform(5, 15)),
    }[place]
    time_s = attack.passes[0].time_s
    shown = [actor for actor in attack.actors if actor.side == play.DEFENCE][:4] + attack.actors[:2]
    points = np.array([*((*actor.at(time_s), z_m) for actor in shown for z_m in (0, 2)), (end_m, 4, 0), (end_m, -4, 0)])
    towards = (points - position) / np.linalg.norm(points - position, axis=1, keepdims=True)
    view = View(position, tuple(position + (towards.min(0) + towards.max(0)) / 2), 2400, k1=rng.uniform(-0.05, 0))
    while not view.shows(points, 60).all() and view.focal_px > 700:
        view = replace(view, focal_px=view.focal_px * 0.96)
    return view


def score(found: EstimateOffsideResponse, attack: play.Play, view: View, counts: Counter[str]) -> None:
    """Of the three forwards."""
    time_s = attack.passes[0].time_s
    for index in (1, 2, 3):
        true_m = play.true_margin_m(attack.actors, index, attack.ball(time_s), time_s, attack.direction)
        u, v = view.project(attack.actors[index].joints(time_s)[body.Joint.PELVIS])[0]
        near = [one for one in found.attackers if one.box.left < u < one.box.right and one.box.top < v < one.box.bottom]
        for one in near if len(near) == 1 else ():
            decided = one.verdict != "undetermined"
            counts.update(measured=1, held=one.low_m <= true_m <= one.high_m, decided=decided)
            counts.update(wrong=decided and (one.verdict == "offside") != (true_m > 0), offside=true_m > 0)


def scene(seed: int) -> tuple[str, play.Play, View, EstimateOffsideRequest]:
    rng, place = np.random.default_rng(seed), PLACES[seed % len(PLACES)]
    attack, kits = _attack(rng, field := _field(rng)), film.WARDROBES[rng.integers(len(film.WARDROBES))]
    view = _view(rng, place, field, attack)
    picture = film.photograph(attack, film.Shoot(view, 25, kits), field, attack.passes[0].time_s, rng)
    shirt = "#{2:02x}{1:02x}{0:02x}".format(*kits[play.ATTACK].shirt)
    return (
        place,
        attack,
        view,
        EstimateOffsideRequest(picture=cv2.imencode(".jpg", picture)[1].tobytes(), attackers=shirt),
    )


def run(quick: bool) -> dict[str, object]:
    models, by_place = Models(), {place: Counter[str]() for place in PLACES}
    for seed in range(FIRST_SEED, FIRST_SEED + (4 if quick else GROUNDS)):
        place, attack, view, request = scene(seed)
        try:
            score(estimate(models, request), attack, view, by_place[place])
            by_place[place].update(grounds=1, found=1)
        except NotReadyError as error:
            by_place[place].update(grounds=1, found="cannot be placed" not in str(error))
    by_place["anywhere"] = sum(by_place.values(), Counter[str]())
    return {f"from {place}": SAID.format_map(counts) for place, counts in by_place.items()}
