"""What an official does to a verdict as a whole, to a challenge, and to a match's set-up."""

import zipfile

import pytest

from benchmarks.stack import wait_for
from tests.calls import Code, finished, refused
from tests.feeds import feed, through_ball
from touchline.v1 import decision_pb2 as decision
from touchline.v1 import football_pb2 as football
from touchline.v1.correction_pb2 import Fact
from touchline.v1.review_pb2 import GetOverviewRequest

OFFSIDE_GOAL = feed((0, "h8"), (1, "h8"), (2.4, "h9"), (3.4, (54, 2.5, 1)), end_s=6)


def say(client, match_id, made, **fact):
    return client.correct(match_id, made, [Fact(**fact)], "Referee")


def verdicts(client, match_id):
    return [made.verdict for made in client.decisions(match_id)]


@pytest.mark.parametrize("fact", [{"dismiss": "Not a pass"}, {"overrule": {"given": False, "reason": "He was level"}}])
def test_setting_an_offside_aside_gives_the_goal_and_undoing_that_takes_it_back(client, tmp_path, fact):
    match_id = finished(client, tmp_path, OFFSIDE_GOAL)
    first = client.decisions(match_id)[0]
    made = say(client, match_id, first, **fact)
    assert verdicts(client, match_id) == [decision.VERDICT_NO_OFFENCE, decision.VERDICT_CONFIRMED]
    made = say(client, match_id, made, undo=1)
    assert (made.sentence, verdicts(client, match_id)) == (first.sentence, [decision.VERDICT_OFFENCE] * 2)
    assert say(client, match_id, made, undo=2).verdict == decision.VERDICT_NO_OFFENCE


def test_a_review_lasts_until_the_verdict_changes_and_a_note_for_good(client, tmp_path):
    match_id = finished(client, tmp_path, through_ball())
    made = say(client, match_id, say(client, match_id, client.decisions(match_id)[0], reviewed=True), note="Plain")
    assert (made.reviewed, made.notes) == (True, ["Referee: Plain"])
    made = say(client, match_id, made, player="h10")
    assert (made.reviewed, made.notes) == (False, ["Referee: Plain"])


def test_a_decision_can_be_corrected_any_number_of_times(client, tmp_path):
    match_id = finished(client, tmp_path, through_ball())
    (made,) = client.decisions(match_id)
    for turn in range(60):
        made = say(client, match_id, made, player=("h10", "h9")[turn % 2])
    assert (made.revision, made.margin_m) == (61, 3)


def test_the_kick_moved_back_to_its_own_frame_gives_the_first_verdict_with_the_points(client, tmp_path):
    match_id = finished(client, tmp_path, through_ball(people={"h9": [(0, 26, 8), (0.4, 26, 8), (1.2, 33, 8)]}))
    placed = say(client, match_id, client.decisions(match_id)[0], point={"track": "h9", "place": {"x_m": 34, "y_m": 8}})
    moved = say(client, match_id, placed, time_s=0.48)
    back = say(client, match_id, moved, time_s=placed.time_s + 0.008)
    assert moved.margin_m < 0 and (back.time_s, back.margin_interval) == (placed.time_s, placed.margin_interval)


def test_an_empty_place_is_refused(client, tmp_path):
    match_id = finished(client, tmp_path, through_ball())
    with refused(Code.INVALID_ARGUMENT, "needs a pixel or a place"):
        say(client, match_id, client.decisions(match_id)[0], point={"track": "h9", "place": {}})


def test_a_moment_with_no_touch_is_judged_on_position_and_a_placed_keeper_is_a_keeper(client, tmp_path):
    nobody = {f"a{number}": None for number in range(1, 6)}
    match_id = finished(client, tmp_path, feed((0, "h8"), end_s=4, people=nobody))
    facts = [Fact(time_s=2), Fact(player="h9")]
    for track, x_m in (("keeper", 51), ("defender", 30)):
        facts += [Fact(point={"track": track, "place": {"x_m": x_m}}), Fact(team={"track": track, "team": "TEAM_AWAY"})]
    made = client.check(match_id, decision.KIND_OFFSIDE, facts, "Referee")
    assert made.margin_m == pytest.approx(3, abs=0.1) and "touch" not in " ".join([made.sentence, *made.measured])
    made = say(client, match_id, made, ruling={"field": "offside.unseen_was_level", "answer": "ANSWER_NO"})
    assert made.sentence.startswith("Offside position: home player h9")


def test_a_foul_is_measured_and_asked_about_and_in_the_build_up_cancels_a_goal(client, tmp_path):
    rows = feed((0, "h8"), (0.4, "h8"), (1.6, "h10"), (2.8, (54, 2.5, 1)), people={"a3": (26, -10)}, end_s=6)
    match_id = finished(client, tmp_path, rows)
    made = client.check(match_id, decision.KIND_FOUL, [Fact(time_s=1.4), Fact(player="h10"), Fact(opponent="a3")], "A")
    assert (made.verdict, made.questions[0].field) == (decision.VERDICT_UNDETERMINED, "foul.contact")
    assert "outside the player's own penalty area" in made.measured[1]
    while made.questions:
        field = made.questions[0].field
        answer = "ANSWER_YES" if field in ("foul.contact", "foul.careless", "foul.reckless") else "ANSWER_NO"
        made = say(client, match_id, made, ruling={"field": field, "answer": answer})
    assert (made.restart.kind, made.restart.team) == (football.RESTART_KIND_DIRECT_FREE_KICK, football.TEAM_AWAY)
    assert made.sanction == decision.SANCTION_YELLOW_CARD
    assert client.decisions(match_id)[-1].sentence.startswith("No goal")


def test_a_changed_set_up_is_judged_again_and_keeps_corrections_and_names(client, tmp_path):
    match_id = finished(client, tmp_path, through_ball() + through_ball(start_s=10))
    first, second = client.decisions(match_id)
    say(client, match_id, first, player="h10")
    say(client, match_id, second, name={"track": "h9", "number": 7})
    setup = client.match(match_id).setup
    setup.home.name = "Rovers"
    setup.home.players.add(number=7, name="Seven")
    client.wait(client.update(match_id, setup).id)
    first, second = client.decisions(match_id)
    assert (first.margin_m, second.sentence.partition(" was")[0]) == (-5, "Offside: Rovers 7 Seven")


def test_passes_pictures_audits_and_exports_come_through_the_api(client, tmp_path):
    match_id = finished(client, tmp_path, feed((0, "h2"), (1, "h2"), (3.4, "h8"), (4.8, "h9"), end_s=9))
    overview = wait_for(lambda: client.review.GetOverview(GetOverviewRequest(match_id=match_id)))
    assert [one.verdict for one in overview.passes] == ["onside", "offside"]
    (tmp_path / "calls.csv").write_text("time,call,team,official\n0:04,offside,home,AR1\n")
    (found,) = client.audit(match_id, tmp_path / "calls.csv", tmp_path / "audit.zip")
    assert (found.finding, found.decision) == ("right", client.decisions(match_id)[0].id)
    assert {"audit.csv", "audit.html"} <= set(zipfile.ZipFile(tmp_path / "audit.zip").namelist())
    client.export(match_id, "sportscode", tmp_path / "match.xml")
    client.incident(match_id, found.decision, tmp_path / "incident.jpg")
    assert "<code>Offside</code>" in (tmp_path / "match.xml").read_text()
    assert (tmp_path / "incident.jpg").read_bytes()[:2] == b"\xff\xd8"
