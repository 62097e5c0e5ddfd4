"""Taking a match to verdicts that an official would sign, and losing none of their work on the way."""

import csv
import re

import cv2
import pytest
from playwright.sync_api import expect

from benchmarks.stack import wait_for
from tests.calls import finished
from tests.clips import numbered_clip
from tests.commands import SAMPLE, SAMPLE_LANDMARKS
from tests.feeds import feed, through_ball, written
from tests.refilm import refilm, turned
from tests.services.desk.pages import SLOW_MS, as_reviewer, click_plan, downloaded, press, verdict
from touchline.shared.vision.decoding import frame_at
from touchline.v1.correction_pb2 import Fact
from touchline.v1.decision_pb2 import KIND_HANDBALL
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.venue_pb2 import ListVenuesRequest, SaveVenueRequest

PITCH = {"length_m": 105, "width_m": 68}


@pytest.fixture
def offside(page, stack, client, tmp_path):
    """The id of a match whose one decision is open on the page."""
    as_reviewer(page, f"{stack.desk}/#/{(match_id := finished(client, tmp_path, through_ball()))}")
    expect(page.get_by_text("The kick is this frame")).to_be_visible()
    return match_id


def answer(page, label, text):
    page.get_by_role("dialog").get_by_label(label, exact=True).fill(text)
    press(page, "Save")


@pytest.mark.usefixtures("offside")
def test_overruling_dismissing_noting_reviewing_and_undoing(page):
    press(page, "Overrule")
    page.get_by_label("Your verdict").select_option(label="Onside")
    answer(page, "Reason", "Level")
    expect(verdict(page)).to_contain_text("No offside, as the official rules")
    press(page, "Undo")
    expect(verdict(page)).to_contain_text("Offside: home player h9")
    press(page, "Note")
    answer(page, "Note", "Show the assistant")
    expect(page.get_by_text("Reviewer: Show the assistant")).to_be_visible()
    page.keyboard.press("r")
    expect(page.locator(".queue a")).to_contain_text("reviewed")
    press(page, "Dismiss")
    answer(page, "Reason", "Warm-up")
    expect(verdict(page)).to_have_text("Dismissed by an official. Warm-up")
    press(page, "Undo correction 5")
    expect(verdict(page)).to_contain_text("Offside: home player h9")
    expect(page.locator(".history li")).to_have_count(7)
    assert downloaded(page, "Picture")[:2] == b"\xff\xd8"


def test_what_is_being_entered_stays_when_a_colleague_saves(page, client, offside):
    page.get_by_text("Players, teams and points").click()
    page.get_by_label("Receiver", exact=True).select_option("h10")
    client.correct(offside, client.decisions(offside)[0], [Fact(player="h11")], "Colleague")
    expect(page.get_by_role("alert")).to_contain_text("Colleague saved revision 2")
    expect(page.get_by_label("Receiver", exact=True)).to_have_value("h10")
    press(page, "Set: Receiver")
    expect(page.locator("#notice")).to_contain_text("To replace theirs, save yours again")
    press(page, "Set: Receiver")
    expect(verdict(page)).to_contain_text("h10 was 5.0 m behind")


def test_each_tab_signs_with_its_own_name_and_can_sign_out(page, client, offside):
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#who").click()
    answer(other, "Your name, kept with each correction", "Second")
    press(page, "Reviewed")
    assert wait_for(lambda: client.decisions(offside)[0].corrections)[0].author == "Reviewer"
    other.locator("#who").click()
    press(other, "Sign out")
    expect(other.locator("#who")).to_have_text("Your name")


def test_a_contact_is_not_saved_until_it_has_a_place(page, stack, client, tmp_path):
    match_id = finished(client, tmp_path, feed((0, "h8"), end_s=4))
    client.check(match_id, KIND_HANDBALL, [Fact(time_s=2), Fact(player="a3"), Fact(part="BODY_PART_ARM")], "A")
    as_reviewer(page, f"{stack.desk}/#/{match_id}")
    page.get_by_text("Players, teams and points").click()
    press(page, "Place the contact")
    expect(page.get_by_text("Where is the grass")).to_be_visible()
    page.keyboard.press("Enter")
    press(page, "Cancel")
    press(page, "Place the contact")
    click_plan(page, 45, 2)
    expect(page.locator(".history li")).to_have_count(2)
    assert client.decisions(match_id)[0].situation.handball.place.x_m == pytest.approx(45, abs=0.3)


def test_with_no_pitch_players_are_placed_on_the_plan_and_stay_there(page, stack, client, tmp_path):
    match_id = client.wait(client.submit(MatchSetup(cameras=[{"name": "A"}]), [numbered_clip(tmp_path / "a.mp4")])).id
    as_reviewer(page, f"{stack.desk}/#/{match_id}/at/1.2")
    expect(page.get_by_text("A · frame 30")).to_be_visible()
    for who, x_m in (("A player of Away", 51), ("A player of Away", 30), ("A player of Home", 33)):
        page.get_by_label("Missed by detection", exact=True).select_option(label=who)
        press(page, "Place: Missed by detection")
        click_plan(page, x_m, where=".panel")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_text("A · frame 31")).to_be_visible()
    for label, value in (("Passer", "nobody"), ("Receiver", "added 3"), ("Their team attacks", "END_RIGHT")):
        page.get_by_label(label, exact=True).select_option(value)
    press(page, "Decide this frame")
    expect(verdict(page)).to_contain_text(re.compile(r"(2\.\d|3\.\d) m beyond the last defender"))


def test_a_whole_recording_is_scrubbed_played_through_and_pinched(page, stack, client, tmp_path):
    video = numbered_clip(tmp_path / "a.mp4", 250)
    as_reviewer(page, f"{stack.desk}/#/{client.wait(client.submit(MatchSetup(cameras=[{'name': 'A'}]), [video])).id}")
    expect(page.locator(".timeline .gap").first).to_be_attached()
    box = page.locator(".timeline").bounding_box()
    page.mouse.move(box["x"] + 0.9 * box["width"], box["y"] + 5)
    page.mouse.down()
    page.mouse.move(box["x"] + 0.2 * box["width"], box["y"] + 5, steps=5)
    page.mouse.up()
    expect(page.get_by_text(re.compile("A · frame (49|50|51)"))).to_be_visible()
    press(page, "Play")
    expect(page.get_by_text("A · frame 249")).to_be_visible(timeout=SLOW_MS)

    before, box = (canvas := page.locator(".stage canvas")).screenshot(), canvas.bounding_box()
    session, x, y = page.context.new_cdp_session(page), box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for kind, apart in (("touchStart", 30), ("touchMove", 60), ("touchMove", 120)):
        fingers = [{"x": x + side * apart, "y": y, "id": side + 1} for side in (-1, 1)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert canvas.screenshot() != before


def test_every_pass_is_on_the_timeline_and_the_calls_are_checked(page, stack, client, tmp_path):
    match_id = finished(client, tmp_path, feed((0, "h2"), (1, "h2"), (3.4, "h8"), (4.8, "h9"), end_s=9))
    as_reviewer(page, f"{stack.desk}/#/{match_id}")
    page.locator(".pass.no-offence").click()
    expect(page.locator("section:has(> h3:text('Passes around now')) li")).to_contain_text(["Onside by 20", "Offside"])
    (tmp_path / "calls.csv").write_text("time,call,team,official\n0:04,offside,home,AR1\n")
    press(page, "Calls")
    page.set_input_files("dialog input", tmp_path / "calls.csv")
    expect(page.locator("dialog tr")).to_contain_text("AR1right")
    page.get_by_role("link", name="0:04").click()
    expect(verdict(page)).to_contain_text("Offside: home player h9")


def test_names_with_no_shirts_bring_a_question_and_the_set_up_can_be_changed_afterwards(page, stack, client):
    match_id = client.wait(client.submit(MatchSetup(cameras=[{}], home={"name": "Rovers"}), [SAMPLE])).id
    as_reviewer(page, f"{stack.desk}/#/{match_id}/{client.decisions(match_id)[1].id}")
    expect(verdict(page)).to_contain_text("the attacker in red")
    expect(page.get_by_text("Which kit is Rovers's?")).to_be_visible()
    press(page, "blue")
    expect(verdict(page)).to_contain_text("free kick to Rovers")
    page.get_by_role("link", name="Set-up").click()
    page.get_by_label("Length, m").fill("10")
    press(page, "Judge again")
    expect(page.get_by_role("alert")).to_contain_text("The pitch's length must")
    page.get_by_label("Length, m").fill("")
    page.get_by_label("Away team").fill("United")
    press(page, "Judge again")
    expect(page.locator("#heading h1")).to_have_text("Rovers v United")
    assert client.match(client.wait(match_id).id).setup.pitch.length_error_m > 0
    assert "the United attacker" in client.decisions(match_id)[1].sentence


def test_a_venues_cameras_are_matched_by_their_pictures(page, stack, client, tmp_path):
    with SAMPLE_LANDMARKS.open() as file:
        marks = [{key: float(value) for key, value in row.items()} for row in csv.DictReader(file)]
    mirrored = [mark | {"x_m": -mark["x_m"], "u_px": 1920 - mark["u_px"]} for mark in marks]
    cameras = [{"width": 1920, "height": 1080, "landmarks": own} for own in (mirrored, marks)]
    client.venues.SaveVenue(SaveVenueRequest(venue={"name": "Two stands", "pitch": PITCH, "cameras": cameras}))
    other = refilm(tmp_path / "b.mp4", lambda picture, time_s: picture[:, ::-1] if time_s < 0.2 else None)
    match_id = client.create(MatchSetup(cameras=[{"name": "A"}, {"name": "B"}])).id
    for index, path in enumerate((SAMPLE, other)):
        client.upload(match_id, index, path)
    page.goto(f"{stack.desk}/#/{match_id}")
    page.get_by_label("Saved venue").select_option(label="Two stands")
    press(page, "Use")
    expect(page.get_by_text("landmarks fit")).to_have_count(2)
    press(page, "Start the analysis")
    expect(page.get_by_role("button", name="Export")).to_be_visible()
    assert [camera.calibration.parameters[3] > 0 for camera in client.cancel(match_id).setup.cameras] == [True, False]


def test_clicks_on_a_later_frame_of_a_panning_camera_go_into_the_set_up(page, stack, client, tmp_path):
    video = refilm(
        tmp_path / "pan.mp4", lambda picture, time_s: turned(picture, 3 * time_s - 3) if time_s < 1.5 else None
    )
    match_id = client.upload(client.create(MatchSetup(cameras=[{"name": "Stand"}])).id, 0, video).id
    page.goto(f"{stack.desk}/#/{match_id}")
    page.get_by_text("Click landmarks in Stand").click()
    page.get_by_label("The camera pans or zooms").check()
    page.get_by_label("Frame at").fill("0:01")
    press(page, "Show")
    expect(page.get_by_label("Frame at")).to_have_value("0:01.00")
    expect(page.get_by_text("Looking for the pitch")).to_have_count(0)
    with SAMPLE_LANDMARKS.open() as file:
        rows = [row for row in csv.DictReader(file) if row["x_m"] in ("0", "36", "52.5") and abs(float(row["y_m"])) > 9]
    for row in rows:
        click_plan(page, float(row["x_m"]), float(row["y_m"]), where="details")
        box = (canvas := page.locator(".picture canvas")).bounding_box()
        scale = min(box["width"] / 1920, box["height"] / 1080)
        at = {"x": box["width"] / 2 + (float(row["u_px"]) - 960) * scale}
        canvas.click(position=at | {"y": box["height"] / 2 + (float(row["v_px"]) - 540) * scale})
    press(page, "Start the analysis")
    expect(page.get_by_role("button", name="Export")).to_be_visible()
    ((frame,),) = [camera.clicked for camera in client.cancel(match_id).setup.cameras]
    assert (frame.time_s, len(frame.clicks)) == (1, len(rows))


def test_a_venue_is_renamed_and_deleted_and_never_replaced_unasked(page, stack, client):
    def names():
        return {one.name for one in client.venues.ListVenues(ListVenuesRequest()).venues} & {"East", "West", "North"}

    for name, width_m in (("East", 60), ("West", 64)):
        client.venues.SaveVenue(SaveVenueRequest(venue={"name": name, "pitch": PITCH | {"width_m": width_m}}))
    page.goto(stack.desk)
    press(page, "Rename East")
    answer(page, "Name", "West")
    expect(page.get_by_role("dialog")).to_contain_text("already a venue called West")
    press(page, "Cancel")
    press(page, "Rename East")
    answer(page, "Name", "North")
    expect(page.get_by_text("East")).to_have_count(0)
    press(page, "Delete West")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    wait_for(lambda: names() == {"North"})


def test_matches_are_searched_and_an_unfinished_upload_is_taken_up_again(page, stack, client, tmp_path):
    client.create(MatchSetup(feed={"provider": "csv", "files": ["feed.csv"]}, home={"name": "Wanderers"}))
    finished(client, tmp_path, through_ball())
    page.goto(stack.desk)
    page.get_by_label("Search").fill("wander")
    expect(page.locator(".match:has(a)")).to_have_text([re.compile("Wanderers.*Its upload has not finished")])
    page.get_by_role("link", name="Wanderers").click()
    page.get_by_label("Choose feed.csv again").set_input_files(written(tmp_path, through_ball()))
    press(page, "Start the analysis")
    expect(verdict(page)).to_contain_text("Offside: Wanderers player h9")


def test_halves_are_uploaded_as_parts_and_a_picture_is_judged_at_once(page, stack, client, tmp_path):
    cv2.imwrite(str(tmp_path / "pass.jpg"), frame_at(SAMPLE, 3.24).picture())
    page.goto(stack.desk)
    page.set_input_files("input[type=file]", tmp_path / "pass.jpg")
    expect(page.locator(".picture li").first).to_contain_text("Offside position: the attacker in red")
    page.set_input_files("input[type=file]", [numbered_clip(tmp_path / f"half {n}.mp4", 50) for n in (10, 9)])
    press(page, "Upload")
    press(page, "Start the analysis")
    expect(page.get_by_text("Nothing was flagged")).to_be_visible()
    match = client.match(page.url.rpartition("/")[2])
    assert (match.setup.parts, match.analysed_s) == (["half 9.mp4", "half 10.mp4"], 4)
