"""A recording in parts, the match clock, names, the audit, exports, and the same from Python."""

import json
import shutil
from dataclasses import asdict

import av
import kloppy.sportscode
import pytest

import touchline as library
from tests.commands import SAMPLE, SAMPLE_MATCH, decisions_in, refusal, table, touchline
from tests.feeds import LINE_UP, feed, through_ball, written
from tests.refilm import refilm
from touchline.shared.archive.periods import Stance, found_periods

MATCH = """
[home]
name = "Rovers"
[[period]]
start_s = 5
[[period]]
start_s = "50:00"
"""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """An offside in the warm-up, and at 0:11; onside by 5 m at 0:27; a home throw-in at 0:52; offside at 51:11."""
    folder = tmp_path_factory.mktemp("played")
    rows = through_ball() + through_ball(start_s=10) + feed((0, "h8"), (1, "h8"), (2.4, "h10"), start_s=26, end_s=3.5)
    rows += feed((0, "h10"), (1, (24, -20)), (3, (20, -25)), start_s=29.52)
    rows += feed((0, "a4"), (1, "a4"), (2, (20, 36)), start_s=50, end_s=5)
    rows += through_ball(start_s=3070, period=2, mirror=-1)
    (folder / "match.toml").write_text(MATCH)
    return library.analyse(tracking=written(folder, rows), match=folder / "match.toml", out=folder / "out")


def test_the_clock_and_the_names_are_in_each_decision_and_the_warm_up_raises_nothing(played):
    assert [(row.clock, row.kind) for row in played.decisions] == [
        ("0:06", "offside"),
        ("0:46", "out of play"),
        ("46:11", "offside"),
    ]
    assert played.decisions[0].sentence.startswith("Offside: Rovers player h9 was 3.0 m beyond")


def test_python_gives_what_the_files_hold(played):
    assert [asdict(row)["verdict"] for row in played.passes] == [
        row["verdict"] for row in table(played.folder / "passes.csv")
    ]
    assert played.details[played.decisions[0].id].margin_m == played.decisions[0].margin_m == 3


def audited(played, tmp_path, text, encoding="utf-8"):
    (tmp_path / "calls.csv").write_text(text, encoding=encoding)
    return [(row.finding, row.call) for row in library.audit(played.folder, tmp_path / "calls.csv")]


@pytest.mark.parametrize(
    ("call", "finding"),
    [
        ("0:13,offside,home,AR1,", "right"),
        ("0:30,offside,home,AR1,", "wrong"),
        ("0:53,throw-in,home,AR1,", "right"),
        ("0:53,throw-in,away,AR1,", "wrong"),
        ("20:00,offside,home,AR1,", "not seen"),
        ("0:13,handball,away,AR1,", "not seen"),
        ("47',OFFSIDE,Rovers,AR1,", "right"),
        ("46:12,offside,home,AR1,2", "right"),
    ],
)
def test_each_call_gets_its_finding(played, tmp_path, call, finding):
    assert audited(played, tmp_path, f"time,call,team,official,period\n{call}\n")[0][0] == finding


def test_an_offence_that_nobody_called_is_missed_and_each_official_has_a_page(played, tmp_path, browser):
    text = "Our crew\r\n\r\nOfficial;TIME;Team;Call\r\n<b>Zoë;00:00:13;Home;Offside\r\n;;;\r\n"
    assert audited(played, tmp_path, text, "cp1252") == [("right", "offside"), ("missed", "offside")]
    with browser.new_page(offline=True) as page:
        page.goto((played.folder / "audit.html").as_uri())
        assert page.get_by_role("heading", name="<b>Zoë").count() == 1
        assert page.pdf().startswith(b"%PDF")


def test_a_call_that_cannot_be_read_is_named(played, tmp_path):
    (tmp_path / "calls.csv").write_text("time,call,team,official\n0:13,offside,home,A\nsoon,offside,home,A\n")
    assert "line 3" in refusal(touchline("audit", played.folder, "--calls", tmp_path / "calls.csv"))


def test_kloppy_reads_the_sportscode_file_back(played, tmp_path):
    assert touchline("export", played.folder, "--format", "sportscode", "--out", tmp_path / "a.xml").returncode == 0
    codes = kloppy.sportscode.load(str(tmp_path / "a.xml")).records
    assert [code.code for code in codes] == ["Offside", "Pass", "Out of play", "Offside"]
    assert codes[0].labels["Team"] == "Rovers" and codes[0].timestamp.total_seconds() < 11


def test_a_pass_across_a_join_is_judged_as_if_there_were_none(tmp_path, sample_run):
    first = refilm(tmp_path / "a.mp4", lambda picture, time_s: picture if time_s < 3.5 else None)
    second = refilm(tmp_path / "b.mp4", lambda picture, time_s: picture if time_s > 3.5 else None)
    done = touchline("analyse", "--parts", first, second, "--match", SAMPLE_MATCH, "--out", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    for joined, whole in zip(decisions_in(tmp_path / "out"), decisions_in(sample_run[0]), strict=True):
        assert (joined["verdict"], joined["time_s"]) == (whole["verdict"], pytest.approx(whole["time_s"], abs=0.04))


def test_each_incident_has_a_picture_and_a_clip_that_pauses(sample_run, tmp_path):
    out = shutil.copytree(sample_run[0], tmp_path / "out")
    made = library.judge(out, clips=True).decisions[1]
    assert (out / "incidents" / f"{made.id}.jpg").stat().st_size > 20_000
    with av.open(str(out / "incidents" / f"{made.id}.mp4")) as clip:
        stream = clip.streams.video[0]
        assert (stream.cctx.name, stream.cctx.pix_fmt) == ("h264", "yuv420p")
        assert stream.duration * stream.time_base > 5


def test_kick_offs_and_the_interval_are_found_from_how_the_teams_stand():
    """Each letter is ten seconds: apart, lined up with home on the left or the right, or in play."""
    story = "a" * 12 + "l" + "p" * 30 + "l" + "p" * 30 + "a" * 40 + "r" + "p" * 30
    sides = {"l": -1, "r": 1}
    stances = [Stance(s + 1.0, story[s // 10] == "p", sides.get(story[s // 10], 0)) for s in range(10 * len(story))]
    first, second = found_periods(stances)
    assert (first.kick_off_s, second.kick_off_s) == (130, 1150)
    assert second.break_from_s == pytest.approx(740, abs=15)


def test_a_match_with_no_offside_has_none(tmp_path):
    (tmp_path / "match.toml").write_text("[pitch]\noffside = false\n")
    assert library.analyse(tracking=written(tmp_path, through_ball()), match=tmp_path / "match.toml").decisions == []


@pytest.mark.parametrize(("from_m", "verdict"), [(20, "offside"), (36, "onside")])
def test_offside_applies_only_beyond_its_own_line(tmp_path, from_m, verdict):
    (tmp_path / "match.toml").write_text(f"[pitch]\noffside_from_m = {from_m}\n")
    (ruling,) = library.analyse(tracking=written(tmp_path, through_ball()), match=tmp_path / "match.toml").passes
    assert LINE_UP["h9"][0] == 33 and ruling.verdict == verdict


def test_one_moment_of_a_video_gives_every_attackers_margin(tmp_path):
    done = touchline("offside", SAMPLE, "--at", "0:03.24", "--out", tmp_path, "--json")
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    foremost, *others = found["attackers"]
    assert (found["attacks"], foremost["verdict"]) == ("right", "offside")
    assert foremost["low_m"] < 1.5 < foremost["high_m"] and {one["verdict"] for one in others} == {"onside"}
    assert (tmp_path / "rendered-offside.jpg").stat().st_size > 20_000
