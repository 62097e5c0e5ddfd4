"""The review desk in Chromium, against the real services."""

import csv
import io
import json
import re
import zipfile
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from benchmarks.cameras import camera, media_server
from benchmarks.stack import up
from tests.calls import feed_setup, finished
from tests.clips import numbered_clip
from tests.commands import SAMPLE, SAMPLE_LANDMARKS, table
from tests.feeds import feed, through_ball, written
from tests.servers import web_server
from tests.services.api.test_review import RUNS_ON
from tests.services.desk.pages import SLOW_MS, as_reviewer, click_plan, downloaded, press, verdict
from tests.system.test_live import LOGIN
from touchline.shared.football.markings import landmarks
from touchline.shared.geometry.camera import Camera
from touchline.v1.correction_pb2 import Fact
from touchline.v1.football_pb2 import Pitch
from touchline.v1.setup_pb2 import MatchSetup


def test_upload_review_correct_restart_and_find_it_all_still_there(page, tmp_path):
    (tmp_path / "tokens.csv").write_text(
        "name,access,token\nRoom,write,write-0123456789ab\nCoach,read,read-0123456789abc\n"
    )

    def sign_in(token):
        page.get_by_label("Token", exact=True).fill(token)
        page.keyboard.press("Enter")

    with up(tmp_path, "--tokens", tmp_path / "tokens.csv") as stack:
        page.goto(stack.desk)
        sign_in("wrong")
        expect(page.get_by_text("was not accepted")).to_be_visible()
        sign_in("write-0123456789ab")
        page.set_input_files("input[type=file]", SAMPLE)
        page.get_by_label("Home team").fill("Reds")
        page.get_by_label("Home shirt").select_option(label="Red")
        expect(page.get_by_text("The pitch was found")).to_be_visible()
        press(page, "Start the analysis")
        expect(page.get_by_text("No incidents yet")).to_be_visible()
        page.locator(".queue a.offence").click(timeout=SLOW_MS)
        expect(verdict(page)).to_contain_text(re.compile(r"Offside: the Reds attacker was 1\.\d m beyond.*Indirect"))
        expect(page.get_by_text("rendered.mp4 · frame 81")).to_be_visible(timeout=SLOW_MS)
        for _ in range(15):
            page.keyboard.press("ArrowLeft")
        expect(page.get_by_text("rendered.mp4 · frame 66")).to_be_visible()
        page.keyboard.press("k")
        expect(verdict(page)).to_contain_text(re.compile(r"Onside: .* \d\.\d m behind.* Play on."))
        address, said = page.url, verdict(page).inner_text()
    expect(page.get_by_text("Not up to date").first).to_be_visible()
    with up(tmp_path, "--tokens", tmp_path / "tokens.csv", port=stack.port):
        expect(page.get_by_text("Not up to date").first).to_be_hidden()
        page.evaluate("sessionStorage.clear()")
        page.reload()
        sign_in("read-0123456789abc")
        expect(verdict(page)).to_have_text(said)
        expect(page.locator(".history li")).to_have_text(
            [re.compile("Onside.*Room, .*The moment is 0:02.64"), re.compile("Offside.*Touchline")]
        )
        expect(page.get_by_text("rendered.mp4 · frame 66")).to_be_visible(timeout=SLOW_MS)
        expect(page.get_by_text("Correct a fact")).to_have_count(0)
        press(page, "Export")
        zipfile.ZipFile(io.BytesIO(downloaded(page, "Report with clips"))).extractall(tmp_path / "report")
    page.goto((tmp_path / "report" / "report.html").as_uri())
    expect(page.locator(f"#{address.rpartition('/')[2]} ol li")).to_have_count(2)
    assert (
        page.locator("video").first.evaluate(
            "async video => (video.muted = true, await video.play(), video.videoWidth)"
        )
        == 1920
    )


def test_a_goal_its_build_up_and_each_kind_of_correction_by_keyboard_alone(page, stack, client, tmp_path):
    match_id = finished(
        client, tmp_path, feed((0, "h8"), (1, "h8"), (2.4, "h9"), (3.4, (54, 2.5, 1)), people=RUNS_ON, end_s=8)
    )
    page.goto(f"{stack.desk}/#/{match_id}")

    def tab_to(name):
        passed = []
        while name not in passed:
            page.keyboard.press("Tab")
            passed.append(
                page.evaluate("document.activeElement.name || document.activeElement.textContent.slice(0, 40)")
            )
            assert len(passed) < 15, str(passed)

    expect(page.locator(".clock")).to_contain_text("the moment")
    page.keyboard.press("ArrowDown")
    expect(page.locator("section:has(> h3:text('Build-up')) li")).to_have_text(
        [re.compile(step) for step in ("Ball out: nothing", "Offside.*Offence", "Handball: nothing")]
    )
    page.keyboard.press("ArrowUp")
    expect(page.get_by_text("The kick is this frame")).to_be_visible()
    page.keyboard.press("c")
    tab_to("Players, teams and points")
    page.keyboard.press("Enter")
    tab_to("Place Body point of")
    for key in ("Enter", "Shift+ArrowLeft", "Shift+ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.type("Typist\n")
    expect(verdict(page)).to_contain_text("3.0 m behind the last defender. Goal.")
    page.get_by_label("Receiver", exact=True).select_option("h10")
    press(page, "Set: Receiver")
    expect(verdict(page)).to_contain_text("h10 was 5.0 m behind")
    page.get_by_label("Player", exact=True).select_option("h10")
    page.get_by_label("Plays for").select_option("TEAM_AWAY")
    press(page, "Set: team")
    expect(verdict(page)).to_contain_text("did not come from a team-mate")
    expect(page.locator(".history li")).to_have_count(4)


def test_dragging_a_point_and_a_colleagues_change_arriving(page, stack, client, tmp_path):
    match_id = finished(client, tmp_path, through_ball())
    as_reviewer(page, f"{stack.desk}/#/{match_id}")
    expect(page.locator(".clock")).to_contain_text("the moment")
    box = page.locator(".stage canvas").bounding_box()
    px_per_m = min(box["width"] / 115, box["height"] / 78)
    for x_m, act in ((33.25, page.mouse.down), (28.25, page.mouse.up)):
        page.mouse.move(
            box["x"] + box["width"] / 2 + x_m * px_per_m, box["y"] + box["height"] / 2 - 8 * px_per_m, steps=3
        )
        act()
    expect(verdict(page)).to_contain_text(re.compile(r"(1.9|2.0|2.1) m behind"))
    client.correct(match_id, client.decisions(match_id)[0], [Fact(player="h10")], "Colleague")
    expect(page.locator(".verdict")).to_contain_text(re.compile("5.0 m behind.*corrected by Colleague"))


def test_undetermined_incidents_come_first_and_a_ruling_settles_one(page, stack, client, tmp_path):
    match_id = finished(client, tmp_path, through_ball() + feed((0, "h8"), (1, "h8"), (2, "a3"), (3, "h9"), start_s=10))
    as_reviewer(page, f"{stack.desk}/#/{match_id}")
    expect(page.locator(".queue a")).to_have_text([re.compile("0:11.00.*Undetermined"), re.compile("0:01.00.*Offence")])
    press(page, "A deflection")
    expect(verdict(page)).to_contain_text("Offside: home player h9")
    expect(page.get_by_role("button", name="A deflection")).to_have_attribute("aria-pressed", "true")


def test_a_check_with_a_player_placed_by_hand(page, stack, client, tmp_path):
    as_reviewer(page, f"{stack.desk}/#/{finished(client, tmp_path, feed((0, 'h8'), end_s=4, people={'h11': None}))}")
    expect(page.get_by_text("Nothing was flagged")).to_be_visible()
    press(page, "Check a moment")
    page.get_by_label("Time, such as").fill("0:02")
    press(page, "Open")
    press(page, "Place: Missed by detection")
    click_plan(page, 36)
    page.get_by_label("Passer", exact=True).select_option("h8")
    page.get_by_label("Receiver", exact=True).select_option("added 1")
    press(page, "Decide this frame")
    expect(verdict(page)).to_contain_text(re.compile(r"Offside position: home player added 1 was (5.9|6.0|6.1) m"))


def test_cameras_stay_in_step_at_the_very_frame_that_is_named(page, stack, client, tmp_path):
    """Each frame of these videos shows its own number in bits."""
    video = numbered_clip(tmp_path / "numbers.mp4", 75)
    match_id = client.wait(
        client.submit(MatchSetup(cameras=[{"name": "A"}, {"name": "B", "offset_s": 0.4}]), [video, video])
    ).id
    as_reviewer(page, f"{stack.desk}/#/{match_id}/at/1.2")
    read = """canvas => [0, 1, 2, 3, 4, 5, 6, 7].reduce((sum, bit) => sum + (canvas.getContext("2d")
        .getImageData((bit + 0.5) * canvas.width / 8, canvas.height / 2 - canvas.width / 16, 1, 1)
        .data[1] > 128) * 2 ** bit, 0)"""

    def shown(first):
        expect(page.locator(".stage .viewer p:not(.prompt)")).to_have_text(
            [f"A · frame {first}", f"B · frame {first - 10}"], timeout=SLOW_MS
        )
        assert [canvas.evaluate(read) for canvas in page.locator(".stage canvas").all()] == [first, first - 10]

    shown(30)
    page.keyboard.press("ArrowRight")
    shown(31)
    page.get_by_label("Speed").select_option("1")
    press(page, "Play")
    shown(74)


def test_clicked_landmarks_name_a_bad_one_and_come_back_with_the_venue(page, stack, client):
    names = {(mark["x_m"], mark["y_m"]): mark["name"] for mark in landmarks(Pitch(length_m=105, width_m=68))}
    clicks = [
        (names[place], float(row["u_px"]), float(row["v_px"]))
        for row in table(SAMPLE_LANDMARKS)
        if (place := (float(row["x_m"]), float(row["y_m"]))) in names
    ]
    first, second = (
        client.upload(client.create(MatchSetup(cameras=[{"name": "Stand"}])).id, 0, SAMPLE).id for _ in range(2)
    )
    page.goto(f"{stack.desk}/#/{first}")
    page.get_by_text("Click landmarks in Stand").click()
    expect(page.get_by_text("The pitch was found")).to_be_visible()
    for index, (name, u_px, v_px) in enumerate(clicks):
        page.get_by_label("Landmark", exact=True).select_option(name)
        press(page, "Place")
        box = (canvas := page.locator(".picture canvas")).bounding_box()
        scale = min(box["width"] / 1920, box["height"] / 1080)
        canvas.click(
            position={
                "x": box["width"] / 2 + (u_px - 960 + 70 * (index == 2)) * scale,
                "y": box["height"] / 2 + (v_px - 540) * scale,
            }
        )
    page.reload()
    expect(page.get_by_text(f"{len(clicks) - 1} landmarks fit")).to_be_visible()
    expect(page.locator(".picture .failure")).to_contain_text(clicks[2][0], ignore_case=True)
    press(page, f"Remove {clicks[2][0]}")
    page.get_by_label("Venue name").fill("Home ground")
    press(page, "Save the venue")
    expect(page.get_by_text("Saved the venue")).to_be_visible()
    page.goto(f"{stack.desk}/#/{second}")
    page.get_by_label("Saved venue").select_option(label="Home ground")
    press(page, "Use")
    expect(page.get_by_text(f"{len(clicks) - 1} landmarks fit")).to_be_visible()
    press(page, "Start the analysis")
    expect(page.get_by_role("button", name="Export")).to_be_visible()
    fitted = Camera.of(client.cancel(second).setup.cameras[0])
    assert fitted.position_m[2] == pytest.approx(21, abs=1.5)
    bent = Camera(fitted.parameters + np.eye(12)[9] * -0.2 + np.eye(12)[11] * 0.2, 1920, 1080)
    points_m = np.array([[30, 0, 0], [45, 20, 2], [20, -15, 1.0]])
    drawn = page.evaluate(
        "async ([given, points]) => points.map(await import('./camera.js').then(({projection}) => at => "
        "projection(given, 1920, 1080)(...at)))",
        [bent.parameters.tolist(), points_m.tolist()],
    )
    assert np.array(drawn) == pytest.approx(bent.project(points_m), abs=0.05)
    client.delete(first)


def test_a_live_camera_is_named_and_ended(page, stack, tmp_path):
    with media_server(tmp_path) as port, camera(numbered_clip(tmp_path / "numbers.mp4"), f"rtsp://127.0.0.1:{port}/a"):
        page.goto(stack.desk)
        page.get_by_label("live camera").fill(f"rtsp://{LOGIN}:{port}/none")
        press(page, "Connect")
        expect(page.get_by_role("alert")).to_contain_text("cannot be read")
        page.get_by_label("live camera").fill(f"rtsp://{LOGIN}:{port}/a")
        press(page, "Connect")
        press(page, "Start the analysis")
        expect(page.locator("#heading")).to_contain_text(re.compile("Live, analysed to 0:0[1-9]"))
        press(page, "End the match")
        press(page, "End")
        expect(page.get_by_text("Nothing was flagged")).to_be_visible()


def test_a_failed_upload_says_why_and_can_be_retried(page, stack, client, tmp_path):
    before = len(list(client.all_matches()))
    page.goto(stack.desk)
    page.set_input_files("input[type=file]", {"name": "notes.mp4", "mimeType": "video/mp4", "buffer": b"not a video"})
    expect(page.get_by_role("alert")).to_contain_text("notes.mp4 cannot be read: it is not a video")
    page.route("**/UploadFile/**", lambda route: route.abort(), times=1)
    page.set_input_files("input[type=file]", written(tmp_path, through_ball()))
    expect(page.get_by_role("alert")).to_contain_text("The connection broke")
    press(page, "Try again")
    press(page, "Start the analysis")
    expect(verdict(page)).to_contain_text("Offside")
    assert len(list(client.all_matches())) == before + 1


def test_a_large_body_that_is_refused_is_never_held_in_memory(stack):
    def peak_kb():
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{stack.pid('desk')}/status").read_text())[1])

    before_kb, megabytes = peak_kb(), 200
    headers = {"Touchline-Desk": "1", "Content-Length": str(megabytes << 20)}
    upload, other = (HTTPConnection("127.0.0.1", stack.port + 1, timeout=60) for _ in range(2))
    upload.request("POST", f"/api/UploadFile/{'0' * 16}/0", (bytes(1 << 20) for _ in range(megabytes)), headers)
    other.request("POST", "/api/ListMatches", None, headers)
    assert (upload.getresponse().status, other.getresponse().status) == (404, 413)
    assert peak_kb() - before_kb < 60_000


def test_names_stay_text_in_the_page_and_the_csv(page, stack, client, tmp_path):
    home, away = "=1+1\"<img src=x onerror='throw 1'>", "</h1><script>throw 2</script>"
    rows = [row.replace(",h9,", ",<b>9,") for row in through_ball()]
    match_id = finished(client, tmp_path, rows, home={"name": home}, away={"name": away})
    client.correct(match_id, client.decisions(match_id)[0], [Fact(passer="h8")], "@me<i>")
    page.goto(stack.desk)
    page.get_by_role("link", name=f"{home} v {away}").click()
    expect(verdict(page)).to_contain_text("player <b>9")
    expect(page.locator("#heading h1")).to_have_text(f"{home} v {away}")
    assert page.locator("body").locator("img, script, b, i").count() == 0
    press(page, "Export")
    (row,) = csv.DictReader(io.StringIO(downloaded(page, "CSV").decode()))
    assert (row["team_name"], row["corrected_by"]) == (f"'{home}", "'@me<i>")
    assert [made["revision"] for made in json.loads(downloaded(page, "JSON"))] == [2]


def test_another_site_can_neither_read_nor_drive_the_desk(browser, stack, client):
    class OtherSite(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(f'<iframe src="{stack.desk}"></iframe>'.encode())

    match_id = client.create(feed_setup()).id
    tries = """async ([desk, match_id]) => {
        const headers = {'Touchline-Desk': '1'}, read = [], body = JSON.stringify({match_id});
        for (const way of [{headers}, {}, {mode: 'no-cors', headers}]) for (const name of ['GetMatch', 'DeleteMatch'])
            read.push(await fetch(`${desk}/api/${name}`, {method: 'POST', body, ...way})
                .then(answer => answer.text(), () => ''));
        return read.join("");
    }"""
    with web_server(OtherSite) as port, browser.new_page() as other:
        other.goto(f"http://127.0.0.1:{port}")
        assert other.evaluate(tries, [stack.desk, match_id]) == ""
        assert other.frame_locator("iframe").locator(".brand").count() == 0
    renamed = HTTPConnection("127.0.0.1", stack.port + 1)
    renamed.request(
        "POST",
        "/api/DeleteMatch",
        json.dumps({"match_id": match_id}),
        {"Host": "rebound.example", "Touchline-Desk": "1"},
    )
    assert renamed.getresponse().status == 403
    assert client.cancel(match_id).id == match_id
