"""Handball: from perfect joints through the coordinator, and from pixels through the command."""

import pytest

from benchmarks import handballs
from tests import feeds
from tests.bodies import look_at
from tests.commands import decisions_in, refusal, table, touchline
from touchline.cli.match_file import load_setup
from touchline.cli.model_set import Models
from touchline.services.coordinator import stage as coordinator
from touchline.services.coordinator.handball.handballs import is_incident
from touchline.services.coordinator.state import CoordinatorState
from touchline.services.decision.evaluate import evaluate
from touchline.services.ingest.feeds import open_feed
from touchline.services.tracking import feed_stage
from touchline.services.tracking.state import FeedState
from touchline.shared.archive.analysis import Analysis
from touchline.shared.archive.windows import Archive
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.pipeline_pb2 import Scene

MODELS = Models()


def judged(folder, rows, player, kind, change=lambda window: None, speed=None, **options):
    """A feed gives the play, and its first touch by `player` gets a close look at a scripted incident."""
    setup = load_setup(None, [])
    setup.feed.provider = "csv"
    setup.feed.files.append("feed.csv")
    raw = list(open_feed(setup, [feeds.written(folder, rows)]))
    for _ in range(2):
        setup.cameras.add(name="staged", width=960, height=540, playback_speed=speed)
    analysis, tracks, state, looked = (
        Analysis(setup, Archive(folder / "archive"), []),
        FeedState(),
        CoordinatorState(),
        False,
    )
    analysis.archive.begin(setup)
    for window in raw:
        feed_stage.step(setup, tracks, window)
        scene = Scene(window=window)
        for touch in [touch for touch in window.touches if touch.track == player and not looked][:1]:
            looked = True
            scene.window.looks.append(look_at(kind, player, touch.time_s, **options))
            change(scene.window)
        scene.MergeFrom(MODELS.branch("gaze")(setup, scene))
        analysis.revisions += coordinator.step(setup, state, scene, analysis.archive, evaluate)
    assert looked
    return analysis.decisions


def blocked(folder, kind, player="a3", at=(30, -5), **options):
    """h8 strikes the ball at a defender, and it comes back."""
    rows = feeds.feed((0, "h8"), (1, "h8"), (2.4, (*at, 1.2)), (3.4, (at[0] - 9, at[1] - 6)), people={player: at})
    return [made for made in judged(folder, rows, player, kind, **options) if made.kind == decision.KIND_HANDBALL]


def factors(made):
    return {
        factor.name: factor.value if factor.HasField("value") else None for factor in made.situation.handball.factors
    }


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("deliberate", "Deliberate handball by the away player, with the"),
        ("enlarged", "the arm made the body unnaturally bigger. Direct free kick to the home team."),
        ("natural", "No handball: it was accidental"),
        ("point-blank", "No handball: it was accidental"),
        ("shoulder", "shoulder, not the arm"),
        ("chest", "the trunk, not the arm"),
    ],
)
def test_each_route(tmp_path, kind, words):
    (made,) = blocked(tmp_path, kind)
    assert words in made.sentence


def test_the_evidence_gives_each_factor_its_number(tmp_path):
    (made,) = blocked(tmp_path, "deliberate")
    found = factors(made)
    assert found["arm_travel_m"] > 0.3 and found["arm_angle_deg"] > 70 and found["arm_gap_m"] < 0.02
    assert found["time_to_react_s"] > found["ball_in_view_s"] > 0.3
    assert {factor.text for factor in made.situation.handball.factors} < set(made.measured)


def test_gaze_alone_never_convicts(tmp_path):
    (made,) = blocked(tmp_path, "natural")
    assert factors(made)["ball_in_view_s"] > 0.3
    assert made.verdict == decision.VERDICT_NO_OFFENCE


def test_the_place_gives_a_penalty(tmp_path):
    (outfield,) = blocked(tmp_path, "deliberate", "a3", (45, 2))
    assert (outfield.restart.kind, outfield.restart.team) == (football.RESTART_KIND_PENALTY_KICK, football.TEAM_HOME)


@pytest.mark.parametrize(
    ("action", "words"),
    [("throw-in", "allowed to handle"), ("catch", "caught the ball"), ("dive or fall", "(dive or fall) may explain")],
)
def test_the_players_action_counts(tmp_path, action, words):
    def change(window):
        window.actions.add(look=0, label=action)

    (made,) = blocked(tmp_path, "enlarged", change=change, seed=4)
    assert made.verdict != decision.VERDICT_OFFENCE
    assert words in " ".join([made.sentence, *made.causes])


def test_a_goal_straight_off_a_natural_arm_is_ruled_out(tmp_path):
    rows = feeds.feed(
        (0, "h8"), (1, "h8"), (2.4, (44, 9, 1.2)), (3.1, (54, 1, 1)), people={"h9": (44, 9), "a2": (47, -22)}
    )
    made = {made.kind: made for made in judged(tmp_path, rows, "h9", "natural")}
    assert made[decision.KIND_HANDBALL].sentence.startswith("No goal: the ball came off the arm")
    assert made[decision.KIND_HANDBALL].revision == 2
    assert made[decision.KIND_GOAL].verdict == decision.VERDICT_OFFENCE


def test_overlap_without_a_turn_is_contact_only_when_a_second_camera_agrees(tmp_path):
    def unturned(window):
        window.looks[0].ball.turned = False
        del window.touches[-1]

    def seen_twice(window):
        unturned(window)
        window.looks.append(window.looks[0])
        window.looks[1].camera = 1

    def contradicted(window):
        seen_twice(window)
        window.looks[1].ball.centre_px[1] -= 150

    assert blocked(tmp_path, "enlarged", change=unturned) == blocked(tmp_path, "enlarged", change=contradicted) == []
    assert blocked(tmp_path, "enlarged", change=seen_twice)[0].verdict == decision.VERDICT_OFFENCE


def test_slow_motion_withholds_the_times_until_its_speed_is_given(tmp_path):
    (suspected,), (told,) = (blocked(tmp_path, "deliberate", slowed=4, speed=speed) for speed in (None, 0.25))
    assert factors(suspected)["time_to_react_s"] is None
    assert "Deliberate" not in suspected.sentence
    assert 0.5 < factors(told)["time_to_react_s"] < 0.85
    assert told.sentence.startswith("Deliberate")


def test_a_ball_at_the_arm_of_a_player_too_small_to_judge_is_no_incident(tmp_path):
    assert blocked(tmp_path, "enlarged", height_px=55) == []


def test_a_keepers_save_is_no_incident(tmp_path):
    assert blocked(tmp_path, "deliberate", player="a1", at=(49, 0)) == []


@pytest.mark.parametrize(("x_m", "is_raised"), [(-45.4, False), (-30, True)])
def test_nor_is_it_while_the_ends_are_unknown_unless_it_is_outside_the_area(x_m, is_raised):
    facts = {"role": "ROLE_KEEPER", "place": {"x_m": x_m}}
    situation = {"pitch": {"length_m": 105, "width_m": 68}, "handball": facts}
    assert is_incident(decision.Decision(verdict="VERDICT_UNDETERMINED", situation=situation)) == is_raised


@pytest.mark.parametrize(("verdict", "is_raised"), [("VERDICT_NO_OFFENCE", False), ("VERDICT_UNDETERMINED", True)])
def test_a_touch_by_someone_who_may_be_a_keeper_is_raised_only_if_it_could_be_an_offence(verdict, is_raised):
    situation = {"handball": {"allowed": {"reason": "Nobody else in view wears this kit."}}}
    assert is_incident(decision.Decision(verdict=verdict, situation=situation)) == is_raised


@pytest.fixture(scope="module")
def close_up(tmp_path_factory):
    video = tmp_path_factory.mktemp("close-up") / "incident.mp4"
    assert handballs.render(0, video, 300)[0] == "deliberate"
    return video


def test_a_rendered_close_up_gets_its_offence_and_no_restart(close_up, tmp_path):
    assert touchline("analyse", close_up, "--out", tmp_path).returncode == 0
    (made,) = decisions_in(tmp_path)
    assert (made["verdict"], made["time_s"]) == ("VERDICT_OFFENCE", pytest.approx(0.85, abs=0.04))
    assert "restart" not in made and "The restart is undetermined" in made["sentence"]
    assert table(tmp_path / "touches.csv")[-1]["body_part"] == "arm"
    assert "data:image/jpeg" in (tmp_path / "report.html").read_text()


def test_without_the_body_model_handball_says_what_it_lacked(close_up, tmp_path):
    assert touchline("analyse", close_up, "--out", tmp_path, "--models", tmp_path / "none").returncode == 0
    (made,) = decisions_in(tmp_path)
    assert made["verdict"] == "VERDICT_UNDETERMINED" and "touchline fetch-models" in made["sentence"]


@pytest.mark.parametrize("speed", ["0", "4", "nan"])
def test_a_playback_speed_out_of_range_is_refused(close_up, tmp_path, speed):
    assert "--playback-speed" in refusal(touchline("analyse", close_up, "--out", tmp_path, "--playback-speed", speed))


def test_the_real_blocked_shot(data, tmp_path):
    assert touchline("analyse", data / "close-up" / "blocked-shot.mp4", "--out", tmp_path).returncode == 0
    (made,) = decisions_in(tmp_path)
    assert (made["situation"]["handball"]["limb"], made["time_s"]) == ("left hand", pytest.approx(3.0, abs=0.15))
    assert any("slow motion" in line for line in made["measured"])
