"""Corrections, checks, evidence and venues, through the API."""

import csv
import io
import uuid
from concurrent.futures import ThreadPoolExecutor

import av
import numpy as np
import pytest

from benchmarks.stack import wait_for
from tests.calls import Code, finished, frames, refused, revisions, stream_setup
from tests.commands import SAMPLE, SAMPLE_LANDMARKS, SAMPLE_MATCH
from tests.feeds import feed, through_ball
from touchline.cli.match_file import load_setup
from touchline.shared.geometry.camera import Camera
from touchline.v1 import review_pb2 as review
from touchline.v1 import venue_pb2 as venue
from touchline.v1.correction_pb2 import Fact
from touchline.v1.decision_pb2 import (
    KIND_GOAL,
    KIND_HANDBALL,
    KIND_OFFSIDE,
    VERDICT_CONFIRMED,
    VERDICT_NO_OFFENCE,
    VERDICT_OFFENCE,
    VERDICT_UNDETERMINED,
)
from touchline.v1.setup_pb2 import MatchSetup

RUNS_ON = {"h9": [(0, 26, 8), (0.4, 26, 8), (1.2, 33, 8)]}
"""Onside at 0.5 s, and offside when the ball is played."""


def history(client, match_id, made):
    return list(client.review.GetDecision(review.GetDecisionRequest(match_id=match_id, decision_id=made.id)).revisions)


def team(track, side):
    return Fact(team={"track": track, "team": f"TEAM_{side}"})


def placed(track, x_m, y_m):
    return Fact(point={"track": track, "place": {"x_m": x_m, "y_m": y_m}})


@pytest.mark.parametrize(
    ("fact", "sentence"),
    [
        (Fact(time_s=0.48), "Onside: home player h9 was 3."),
        (Fact(player="h10"), "Onside: home player h10 was 5.0 m"),
        (team("h9", "AWAY"), "No offside: the ball did not come from a team-mate"),
        (placed("h9", 28.25, 8), "Onside: home player h9 was 2.0 m"),
        (placed("a3", 34.5, -5), "Onside: home player h9 was 3.0 m"),
        (Fact(attacks="END_LEFT"), "Onside"),
    ],
)
def test_one_corrected_fact_gives_a_new_revision_and_overwrites_nothing(client, tmp_path, fact, sentence):
    match_id = finished(client, tmp_path, through_ball(people=RUNS_ON))
    (first,) = client.decisions(match_id)
    watch = client.watch(match_id, cursor=1, stay_open=True)
    second = client.correct(match_id, first, [fact], "Fourth official")
    assert (first.verdict, second.verdict, second.revision) == (VERDICT_OFFENCE, VERDICT_NO_OFFENCE, 2)
    assert second.sentence.startswith(sentence)
    assert (second.corrections[0].author, second.corrections[0].create_time.seconds > 0) == ("Fourth official", True)
    assert history(client, match_id, first) == [first, second]
    assert next(response.decision for response in watch if response.HasField("decision")) == second


def test_two_people_at_once_keep_both_changes_unless_they_change_the_same_fact(client, tmp_path):
    match_id = finished(client, tmp_path, through_ball())
    (seen,) = client.decisions(match_id)
    facts = [placed(f"a{number}", 20 + number, 0) for number in range(2, 10)]
    with ThreadPoolExecutor(8) as pool:
        made = list(pool.map(lambda fact: client.correct(match_id, seen, [fact], fact.point.track), facts))
    assert sorted(one.revision for one in made) == list(range(2, 10))
    (latest,) = client.decisions(match_id)
    assert {body.track: body.parts[0].x_m for body in latest.situation.offside.bodies if body.parts} == {
        f"a{n}": 20 + n for n in range(2, 10)
    }
    for clashing in (placed("a2", 40, 0), Fact(time_s=0.8)):
        with refused(Code.ABORTED, "has changed the same fact"):
            client.correct(match_id, seen, [clashing], "Late")


def test_a_repeated_correction_counts_once_and_a_bad_one_not_at_all(client, tmp_path):
    match_id = finished(client, tmp_path, through_ball())
    (seen,) = client.decisions(match_id)
    request = review.CorrectDecisionRequest(
        match_id=match_id,
        decision_id=seen.id,
        revision=1,
        facts=[Fact(player="h10")],
        author="A",
        request_id=str(uuid.uuid4()),
    )
    assert client.review.CorrectDecision(request) == client.review.CorrectDecision(request)
    (seen,) = client.decisions(match_id)
    for facts, author, cause in [
        ([], "A", "facts must hold"),
        ([Fact(time_s=99)], "A", "facts.0.time_s"),
        ([Fact(player="nobody")], "A", "not on the pitch"),
        ([Fact(ruling={"field": "handball.deliberate"})], "A", "facts.0.ruling.field"),
        ([Fact(player="h9")], " ", "author"),
    ]:
        with refused(Code.INVALID_ARGUMENT, cause):
            client.correct(match_id, seen, facts, author)
    assert len(history(client, match_id, seen)) == 2


def test_deflection_or_deliberate_play(client, tmp_path):
    match_id = finished(client, tmp_path, feed((0, "h8"), (1, "h8"), (2, "a3"), (3, "h9")))
    (made,) = client.decisions(match_id)
    for answer, verdict in (("ANSWER_YES", VERDICT_NO_OFFENCE), ("ANSWER_NO", VERDICT_OFFENCE)):
        rulings = [
            Fact(ruling={"field": f"offside.opponent_touches.0.{name}", "answer": said})
            for name, said in (("deliberate_play", answer), ("save", "ANSWER_NO"))
        ]
        assert (made := client.correct(match_id, made, rulings, "A")).verdict == verdict


def test_a_goal_follows_its_build_up(client, tmp_path):
    match_id = finished(
        client, tmp_path, feed((0, "h8"), (1, "h8"), (2.4, "h9"), (3.4, (54, 2.5, 1)), people=RUNS_ON, end_s=8)
    )
    flagged, goal = client.decisions(match_id)
    assert (goal.verdict != VERDICT_CONFIRMED, list(goal.situation.ball_out.build_up)) == (True, [flagged.id])
    client.correct(match_id, flagged, [Fact(time_s=0.48)], "A")
    _, goal = client.decisions(match_id)
    assert (goal.kind, goal.verdict, goal.revision, goal.corrections[0].author) == (
        KIND_GOAL,
        VERDICT_CONFIRMED,
        2,
        "A",
    )


def test_a_corrected_team_holds_for_earlier_and_later_decisions(client, tmp_path):
    sent = frames(tmp_path, [row for start_s in (0, 10, 20) for row in through_ball(start_s=start_s, end_s=6)])
    client.stream(match_id := client.submit(stream_setup()), sent[:300], end=False)
    wait_for(lambda: len(client.decisions(match_id)) == 2)
    client.correct(match_id, client.decisions(match_id)[1], [team("h9", "AWAY")], "A")
    client.stream(match_id, sent)
    latest = {made.id: made for made in revisions(client.watch(match_id))}
    assert [made.verdict for made in latest.values()] == [VERDICT_NO_OFFENCE] * 3


def check(client, match_id, kind, *facts):
    return client.review.RequestCheck(
        review.RequestCheckRequest(match_id=match_id, kind=kind, facts=facts, author="A")
    ).decision


def test_a_check_at_a_moment_that_was_not_flagged_even_of_someone_who_was_not_tracked(client, tmp_path):
    match_id = finished(client, tmp_path, feed((0, "h8"), end_s=4, people={"h11": None}))
    moment = Fact(time_s=2), Fact(passer="h8")
    assert client.decisions(match_id) == []
    assert check(client, match_id, KIND_OFFSIDE, *moment, Fact(player="h10")).margin_m == pytest.approx(-5)
    by_hand = check(
        client, match_id, KIND_OFFSIDE, *moment, Fact(player="new"), placed("new", 34, 0), team("new", "HOME")
    )
    assert (by_hand.verdict, by_hand.margin_m) == (VERDICT_OFFENCE, pytest.approx(4, abs=0.1))
    handball = check(client, match_id, KIND_HANDBALL, Fact(time_s=2), Fact(player="a3"), Fact(part="BODY_PART_ARM"))
    assert (handball.verdict, handball.questions[0].field) == (VERDICT_UNDETERMINED, "handball.deliberate")
    handball = client.correct(
        match_id, handball, [Fact(ruling={"field": "handball.deliberate", "answer": "ANSWER_YES"})], "A"
    )
    assert handball.verdict == VERDICT_OFFENCE and "Direct free kick to the home team" in handball.sentence
    assert len(client.decisions(match_id)) == 3
    with refused(Code.INVALID_ARGUMENT, "must give player"):
        check(client, match_id, KIND_OFFSIDE, *moment)


def test_evidence_from_video_and_a_point_dragged_in_its_picture(client, tmp_path):
    setup = load_setup(SAMPLE_MATCH, [SAMPLE])
    match_id = client.wait(client.submit(setup, [SAMPLE])).id
    made = client.decisions(match_id)[1]
    request = review.GetEvidenceRequest(match_id=match_id, time_s=made.time_s)
    (clip,) = wait_for(lambda: [clip for clip in client.review.GetEvidence(request).clips if clip.file.ready])
    client.download(match_id, clip.file.name, tmp_path / "clip.mp4")
    with av.open(str(tmp_path / "clip.mp4")) as video:
        assert [clip.times_s[0] + frame.time for frame in video.decode(video=0)] == pytest.approx(list(clip.times_s))
    assert (clip.frames[0], [window.index for window in client.review.GetEvidence(request).windows]) == (
        25,
        [1, 2, 3, 4],
    )
    body = next(body for body in made.situation.offside.bodies if body.track == made.track)
    wanted_m = made.offside_line.player_x_m - (1 if made.offside_line.player_x_m > 0 else -1) * 0.5
    u_px, v_px = Camera.of(setup.cameras[0]).project(np.array([wanted_m, body.y_m, 1.2]))
    moved = client.correct(
        match_id, made, [Fact(point={"track": made.track, "pixel": {"u_px": u_px, "v_px": v_px}})], "A"
    )
    assert moved.margin_m == pytest.approx(made.margin_m - 0.5, abs=0.2)
    name = client.review.GetReport(review.GetReportRequest(match_id=match_id)).file.name
    client.review.CancelReport(review.CancelReportRequest(match_id=match_id, name=name))
    client.report(match_id, tmp_path / "report.zip")
    assert (tmp_path / "report.zip").stat().st_size > 10**6


def test_calibrating_names_a_bad_click_and_a_venue_is_kept(client):
    match_id = client.upload(client.create(MatchSetup(cameras=[{}])).id, 0, SAMPLE).id
    found = client.venues.GetCalibration(venue.GetCalibrationRequest(match_id=match_id))
    marks = [
        venue.Landmark(**{key: float(row[key]) for key in ("x_m", "y_m", "u_px", "v_px")})
        for row in csv.DictReader(io.StringIO(SAMPLE_LANDMARKS.read_text()))
    ]
    marks[3].name, marks[3].u_px = "the slip", marks[3].u_px + 60
    fitted = client.venues.GetCalibration(venue.GetCalibrationRequest(match_id=match_id, landmarks=marks))
    assert [index for index, used in enumerate(fitted.used) if not used] == [3] and "the slip" in fitted.notes[1]
    assert found.picture[:2] == b"\xff\xd8" and found.calibration.parameters[3:6] == pytest.approx(
        fitted.calibration.parameters[3:6], abs=4
    )
    saved = venue.Venue(
        format_version=2, name="../<b>Ground", pitch={"length_m": 100, "width_m": 64}, cameras=[{"landmarks": marks}]
    )
    client.venues.SaveVenue(venue.SaveVenueRequest(venue=saved))
    assert saved in client.venues.ListVenues(venue.ListVenuesRequest()).venues
    client.venues.DeleteVenue(venue.DeleteVenueRequest(name=saved.name))
    assert saved not in client.venues.ListVenues(venue.ListVenuesRequest()).venues
    client.delete(match_id)
