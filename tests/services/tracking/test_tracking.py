"""Tracking and the coordinator together, on simulated plays with exact truth."""

from collections import Counter
from itertools import chain

import numpy as np
import pytest

from simulator import play as plays
from simulator.view import View
from tests.situations import offside
from tests.staged import KITS, detections, setup_for, with_a_shot
from touchline.cli.driver import analyse_detections as analyse
from touchline.services.coordinator.offside.unseen import account
from touchline.services.tracking.ball.ball_chain import Chain, chain_of
from touchline.services.tracking.ball.ball_flight import lift
from touchline.services.tracking.ball.ball_pieces import split
from touchline.services.tracking.camera import views
from touchline.shared.archive.replay import Position
from touchline.shared.arrays import rows, store
from touchline.shared.geometry import boxes
from touchline.shared.geometry.camera import Camera
from touchline.shared.observations import Frame
from touchline.shared.report.overview import survey
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import KIND_GOAL, VERDICT_NO_OFFENCE, VERDICT_OFFENCE, VERDICT_UNDETERMINED, Verdict

LEFT, RIGHT = View((-2, -58, 16), (-18, -5, 0), 950, k1=-0.05), View((2, -58, 16), (18, -5, 0), 950, k1=-0.05)


def script(margin_m, seed=1, lofted=False):
    return plays.script(np.random.default_rng(seed), [margin_m], lofted)


def near(play):
    return View((play.direction * 22, -62, 20), (play.direction * 25, -8, 0), 1500)


def with_ends(play, view):
    setup = setup_for(view)
    setup.home.shirt = "#b02828"
    setup.periods.add(home_attacks=football.END_RIGHT if play.direction > 0 else football.END_LEFT)
    return setup


def run(play, folder, view=None, **faults):
    """With the ends given. The tests of two cameras leave them to be inferred."""
    view = view or near(play)
    return analyse(with_ends(play, view), detections(play, view, **faults), folder)


@pytest.mark.parametrize("seed", range(6))
def test_the_call_its_moment_and_its_interval_are_right(tmp_path, seed):
    play = script([1.2, -1.0][seed % 2], seed, lofted=seed > 3)
    (made,), (truth,) = run(play, tmp_path).decisions, play.passes
    assert made.verdict == (VERDICT_OFFENCE if truth.margin_m > 0 else VERDICT_NO_OFFENCE)
    assert made.margin_interval.low_m < truth.margin_m < made.margin_interval.high_m
    assert made.time_s == pytest.approx(truth.time_s, abs=0.025)
    assert made.situation.offside.involvement.time_s == pytest.approx(truth.received_s, abs=0.04)


def test_a_player_well_onside_gets_no_decision(tmp_path):
    assert run(script(-3.5), tmp_path).decisions == []


@pytest.mark.parametrize("lofted", [False, True])
def test_the_balls_height_is_recovered_from_one_camera(tmp_path, lofted):
    play = script(1.0, lofted=lofted)
    middle_s = (play.passes[0].time_s + play.passes[0].received_s) / 2
    window = run(play, tmp_path).archive.window(int(middle_s))
    sample = int(middle_s % 1 * 25)
    ball = [window.ball.x_m[sample], window.ball.y_m[sample], window.ball.z_m[sample]]
    assert ball == pytest.approx(play.ball(window.times_s[sample]), abs=0.7)
    assert (ball[2] > 2) == lofted


def test_spare_balls_are_never_the_match_ball(tmp_path):
    play = script(1.0)
    spares = [(play.direction * 25, -36, 0.11), (play.direction * 41.5, 0, 0.11)]
    windows = list(run(play, tmp_path, spares=spares, ball_hidden=(0, 99)).archive.windows())
    assert sum(sum(window.ball.seen) for window in windows) == 0
    assert run(play, tmp_path / "with", spares=spares).decisions[0].verdict == VERDICT_OFFENCE


@pytest.mark.parametrize(("x_m", "is_ball"), [(47, True), (30, False)])
def test_a_ball_that_lies_alone_is_the_match_ball_only_where_a_goal_kick_is_taken(x_m, is_ball):
    view = View((22, -62, 20), (40, 0, 0), 1500)
    (centre,), (depth_m,) = view.project(np.array([(x_m, 3, 0.11)]))
    radius_px = 0.11 * 1500 / depth_m
    ball = np.array([[*centre - radius_px, *centre + radius_px, 0.98]])
    frames, setup = [Frame(number, number / 25, balls=ball) for number in range(50)], setup_for(view)
    filmed = views.View(0, Camera.of(setup.cameras[0]), frames, np.arange(50), np.arange(50))
    assert len(chain_of(filmed, [], setup.pitch).times_s) == 50 * is_ball


def test_a_spare_ball_that_is_glimpsed_is_not_joined_to_the_match_ball():
    view = View((0, -62, 20), (0, 0, 0), 1500)
    places_m = [(0, 37, 0.11)] * 9 + [(0.3 * step, 28, 0.11) for step in range(1, 21)]
    numbers = np.r_[0:9, 20:40]
    centres, depths_m = view.project(np.array(places_m))
    radii_px = 0.11 * 1500 / depths_m[:, None]
    balls = np.column_stack([centres - radii_px, centres + radii_px, np.full(29, 0.99)])
    frames = [Frame(number, number / 25, balls=ball[None]) for number, ball in zip(numbers, balls, strict=True)]
    setup = setup_for(view)
    filmed = views.View(0, Camera.of(setup.cameras[0]), frames, numbers, numbers)
    assert chain_of(filmed, [], setup.pitch).times_s == pytest.approx(numbers[9:] / 25)


def test_a_briefly_hidden_ball_is_inferred_and_marked_so(tmp_path):
    play = script(1.0)
    analysis = run(play, tmp_path, ball_hidden=(2.1, 2.3))
    ball = analysis.archive.window(2).ball
    assert [index for index, seen in enumerate(ball.seen) if not seen] == [3, 4, 5, 6, 7]
    assert ball.x_m[5] == pytest.approx(play.ball(2.2)[0], abs=0.4)
    assert analysis.decisions[0].verdict == VERDICT_OFFENCE


def test_a_ball_lost_high_in_the_air_hides_no_touch(tmp_path):
    play = next(p for seed in range(99) if (p := script(2.0, seed, True)).passes[0].received_s - p.passes[0].time_s > 2)
    (truth,) = play.passes
    analysis = run(play, tmp_path, ball_hidden=(truth.time_s + 0.7, truth.time_s + 1.4))
    assert [made.verdict for made in analysis.decisions] == [VERDICT_OFFENCE]


@pytest.mark.parametrize(("fault", "cause"), [("missing", "missing from the input"), ("ball_hidden", "out of sight")])
def test_no_verdict_spans_a_blind_spell(tmp_path, fault, cause):
    play = next(play for seed in range(50) if (play := script(2.0, seed)).duration_s > 4.4)
    (truth,) = play.passes
    (made,) = run(play, tmp_path, **{fault: (truth.time_s + 0.5, truth.time_s + 1.4)}).decisions
    assert made.verdict == VERDICT_UNDETERMINED
    assert cause in made.causes[0]


def test_offside_is_not_called_when_the_picture_leaves_room_for_a_defender(tmp_path):
    play = script(1.0)
    spot = (play.ball(play.passes[0].time_s) + play.ball(play.passes[0].received_s)) / 2
    tight = View((spot[0], -60, 45), (spot[0] + play.direction * 6, spot[1], 0), 3900)
    (made,) = run(play, tmp_path, tight).decisions
    assert made.verdict == VERDICT_UNDETERMINED
    assert "out of view" in made.sentence


def test_kits_that_look_alike_give_no_teams_and_no_call(tmp_path):
    analysis = run(script(2.0), tmp_path, kits=[KITS[0], np.add(KITS[0], 3), *KITS[2:]])
    roster = survey(analysis.archive).roster.values()
    assert {team for team, role in roster if role == football.ROLE_PLAYER} == {football.TEAM_UNSPECIFIED}
    assert analysis.decisions == []


def test_a_bystander_in_a_teams_kit_is_left_out(tmp_path):
    play = script(1.5)
    play.actors.append(
        plays.Actor(plays.DEFENCE, np.array([play.direction * 45, 38.0]), np.full(2, 0.05), np.zeros(2), 0, 1.8)
    )
    (made,) = run(play, tmp_path).decisions
    assert made.verdict == VERDICT_OFFENCE
    assert max(body.y_m for body in made.situation.offside.bodies) < 34


def two_cameras(play, early_s=0.0):
    return [list(detections(play, LEFT)), list(detections(play, RIGHT, camera=1, early_s=early_s))]


def test_two_cameras_give_one_set_of_players_whatever_order_they_arrive_in(tmp_path):
    left, right = two_cameras(script(1.5))
    setup = setup_for(LEFT, RIGHT)
    analysis = analyse(setup, chain(*zip(left, right, strict=True)), tmp_path / "a")
    assert Counter(survey(analysis.archive).roster.values()) == {
        **{(team, football.ROLE_PLAYER): 10 for team in (football.TEAM_HOME, football.TEAM_AWAY)},
        **{(team, football.ROLE_KEEPER): 1 for team in (football.TEAM_HOME, football.TEAM_AWAY)},
        (football.TEAM_UNSPECIFIED, football.ROLE_OFFICIAL): 2,
    }
    assert [made.verdict for made in analysis.decisions] == [VERDICT_OFFENCE]
    assert analyse(setup, right + left, tmp_path / "b").revisions == analysis.revisions


def test_two_cameras_triangulate_a_lofted_ball(tmp_path):
    play = script(1.0, lofted=True)
    views = near(play), View((play.direction * 75, -15, 22), (play.direction * 20, 0, 0), 1300)
    feeds = [list(detections(play, view, camera=index)) for index, view in enumerate(views)]

    def stated_and_real_error_m(count):
        window = analyse(setup_for(*views[:count]), chain(*feeds[:count]), tmp_path / str(count)).archive.window(2)
        ball = np.array([window.ball.x_m[5], window.ball.y_m[5], window.ball.z_m[5]])
        return window.ball.error_m[5], np.linalg.norm(ball - play.ball(window.times_s[5]))

    (alone_m, _), (stated_m, real_m) = map(stated_and_real_error_m, (1, 2))
    assert stated_m < alone_m
    assert real_m < 0.25


def test_a_cameras_clock_is_corrected_from_the_players_movements(tmp_path):
    analysis = analyse(setup_for(LEFT, RIGHT), chain(*two_cameras(script(1.5), early_s=0.32)), tmp_path)
    assert survey(analysis.archive).camera_lags_s == pytest.approx([0, 0.32], abs=0.041)


def test_a_last_defender_in_shadow_is_not_taken_for_the_keeper(tmp_path):
    play = script(-1.5)
    defenders = [actor for actor in play.actors if actor.side == plays.DEFENCE and not actor.keeper]
    last = max(defenders, key=lambda actor: play.direction * actor.at(play.passes[0].time_s)[0])
    for other in (actor for actor in defenders if actor is not last):
        other.start_m[0] -= 4 * play.direction
    play.actors[:] = [actor for actor in play.actors if not actor.keeper]
    last.keeper = True
    in_shadow = [*KITS[:3], np.multiply(KITS[1], 0.55), KITS[4]]
    assert [one.verdict for one in run(play, tmp_path, kits=in_shadow).passes] in (["onside"], ["undetermined"])


def test_a_deep_defender_who_appears_only_after_the_kick_makes_nobody_surely_onside(tmp_path):
    play = script(1.5)
    (truth,), view = play.passes, near(play)
    late, *_, off_camera = (actor for actor in play.actors if actor.side == plays.DEFENCE and not actor.keeper)
    off_camera.start_m[:] = (-play.direction * 45, 0)
    deep_m = play.actors[truth.receiver].at(truth.time_s)[:2] + np.array([play.direction * 9, -6])
    late.start_m[:], late.velocity_mps[:] = deep_m, (0.01, 0)
    found, feet_px = list(detections(play, view)), view.project(np.append(deep_m, 0))[0]
    for frame in (
        frame for one in found for frame in one.frames if frame.searched and frame.time_s < truth.time_s + 0.5
    ):
        kept = np.linalg.norm(boxes.feet(rows(frame.people, 5)) - feet_px, axis=1) > 15
        store(frame.people, rows(frame.people, 5)[kept])
        store(frame.kits, rows(frame.kits, 6)[kept])
    assert [one.verdict for one in analyse(with_ends(play, view), found, tmp_path).passes] == ["undetermined"]


def test_a_defender_who_has_just_left_the_picture_is_not_assumed_to_be_upfield():
    def unseen(absent):
        facts = offside(defenders=(28, 27.5, 27, 26, 20, 18, 15, 12, 10)).offside
        account(facts, football.Pitch(length_m=105, width_m=68), absent, lambda points: points[..., 1] > -24, None)
        return facts.opponents_unseen

    assert (unseen([]), unseen([Position(31.5, -25, 0.2, 0.2, 0, True, 0.5, {})])) == (0, 1)


def test_a_lofted_ball_that_is_only_glimpsed_is_not_put_on_the_grass_behind_it():
    view, times_s = View((0, -60, 18), (0, 0, 0), 1500), np.arange(5) / 25
    path_m = (0, 20, 6) + times_s[:, None] * (16, 2, 0.5) - times_s[:, None] ** 2 * (0, 0, 4.9)
    camera, centres = Camera.of(setup_for(view).cameras[0]), view.project(path_m)[0]
    (piece,) = split(Chain(times_s, np.column_stack([centres - 2.2, centres + 2.2, np.ones(5)])), camera)
    (point_m,), (error_m,) = lift(piece, camera, []).at(times_s[:1])
    assert point_m[1] - 2.2 * error_m[1] < 34 < camera.at_height(centres[0])[1]


@pytest.mark.parametrize(
    ("reaches_m", "rests_m", "goals"),
    [
        ((54.2, 2, 0.11), (53.6, 1.4, 0.11), ["VERDICT_CONFIRMED"]),
        ((57, 6.5, 0.11), (55, 10, 0.11), []),
        ((57, -7, 0.11), (55, -10, 0.11), []),
        ((51.2, -2.4, 0.11), (43, -8, 0.11), []),
    ],
    ids=["in the net", "wide of the far post", "wide of the near post", "parried"],
)
def test_one_camera_tells_a_goal_from_a_miss_and_a_save(tmp_path, reaches_m, rests_m, goals):
    play = with_a_shot(reaches_m, rests_m)
    view = View((0, -62, 20), (play.direction * 34, 0, 0), 2300)
    made = run(play, tmp_path, view).decisions
    assert [Verdict.Name(one.verdict) for one in made if one.kind == KIND_GOAL] == goals


def test_one_camera_never_calls_a_ball_wide_that_it_saw_through_the_goal(tmp_path):
    play = with_a_shot((57, 6.5, 0.11), (55, 10, 0.11))
    made = run(play, tmp_path, View((0, -62, 20), (play.direction * 34, 0, 0), 2300))
    attempts = [attempt for window in made.archive.windows() for attempt in window.attempts]
    assert 0.5 < max(attempt.wide_chance for attempt in attempts) < 0.975
