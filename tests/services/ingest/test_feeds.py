"""Reading feeds: our CSV as people save it, bad data, and the providers' own files."""

import gzip
import json

import pytest

from tests.commands import decisions_in, refusal, table, touchline
from tests.feeds import HEADER, analysed, through_ball, written
from touchline.errors import InputError
from touchline.shared.report.overview import survey
from touchline.v1.decision_pb2 import VERDICT_OFFENCE, VERDICT_UNDETERMINED


def edited(rows, change):
    """`change` takes a row as a dictionary, and returns the cells to replace, or None to drop the row."""
    named = [dict(zip(HEADER.split(","), row.split(","), strict=True)) for row in rows]
    return [",".join(map(str, (row | cells).values())) for row in named if (cells := change(row)) is not None]


def during(row, start_s, end_s):
    return start_s < float(row["time_s"]) < end_s


def test_the_tracks_that_analyse_wrote_read_back(sample_run, tmp_path):
    packed = tmp_path / "tracks.csv.gz"
    packed.write_bytes(gzip.compress((sample_run[0] / "tracks.csv").read_bytes()))
    assert touchline("analyse", "--tracking", packed, "--out", tmp_path).returncode == 0
    for again, first in zip(decisions_in(tmp_path), decisions_in(sample_run[0]), strict=True):
        assert (again["verdict"], again["track"]) == (first["verdict"], first["track"])
        assert again["margin_m"] == pytest.approx(first["margin_m"], abs=0.35)
        assert again["margin_interval"]["low_m"] < first["margin_interval"]["low_m"]


def test_the_input_is_not_replaced_by_the_results(sample_run):
    assert "would be replaced" in refusal(
        touchline("analyse", "--tracking", sample_run[0] / "tracks.csv", "--out", sample_run[0])
    )


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace(",", ";").replace(".", ","),
        lambda text: "\ufeffMatch day 3\r\n\r\n" + text.replace(",", "\t").replace("\n", "\r\n\t\t\r\n"),
        lambda text: text.replace(HEADER, HEADER.upper()).replace("home", " Home ").replace("player", "PLAYER"),
        lambda text: HEADER + "\n" + "".join(2 * line for line in text.splitlines(keepends=True)[1:]),
    ],
)
def test_a_feed_as_spreadsheets_save_it_reads_the_same(tmp_path, saved):
    path = written(tmp_path, through_ball())
    clean = analysed(path).decisions
    path.write_text(saved(path.read_text()), encoding="utf-8")
    assert analysed(path).decisions == clean != []


@pytest.mark.parametrize(
    "nowhere", [("", "", ""), ("NaN", "NaN", "NaN"), (0, 0, -10), (0, 0, 0), (-999, -999, 0), (-1, -1, 0)]
)
def test_a_missing_ball_is_missing_however_it_is_coded(tmp_path, nowhere):
    cells = dict(zip(("x_m", "y_m", "z_m"), nowhere, strict=True))
    rows = edited(through_ball(), lambda row: cells if row["kind"] == "ball" and during(row, 1.4, 2.1) else {})
    (made,) = analysed(written(tmp_path, rows)).decisions
    assert made.verdict == VERDICT_UNDETERMINED
    assert made.causes[0].startswith("The ball was out of sight for long enough to hide another touch.")


def test_a_players_nan_for_a_moment_changes_nothing(tmp_path):
    rows = edited(through_ball(), lambda row: {"x_m": "nan"} if row["track"] == "h9" and during(row, 0.9, 1.1) else {})
    assert [made.verdict for made in analysed(written(tmp_path, rows)).decisions] == [VERDICT_OFFENCE]


def test_no_verdict_spans_a_gap(tmp_path):
    short = edited(through_ball(), lambda row: None if during(row, 1.4, 2.1) else {})
    assert [made.verdict for made in analysed(written(tmp_path, short)).decisions] == [VERDICT_UNDETERMINED]
    (tmp_path / "long").mkdir()
    long = edited(through_ball(), lambda row: {"time_s": float(row["time_s"]) + 300 * during(row, 1.6, 9)})
    analysis = analysed(written(tmp_path / "long", long))
    assert (analysis.decisions, survey(analysis.archive).gaps) == ([], [(1.6, 301.64)])


def test_a_clock_that_starts_again_at_half_time_runs_on(tmp_path):
    analysis = analysed(written(tmp_path, through_ball() + through_ball(period=2, mirror=-1)))
    assert [made.time_s for made in analysis.decisions] == [1, 15]


def test_a_twelfth_player_for_a_moment_stops_the_call(tmp_path):
    rows = through_ball(end_s=12, people={"a12": [(0, 0, 36), (1, 0, 32), (3, 0, 36)]})
    assert [made.verdict for made in analysed(written(tmp_path, rows)).decisions] == [VERDICT_UNDETERMINED]


def scaled(x_by=1.0, y_by=1.0, x_plus=0.0, y_plus=0.0):
    return lambda row: {"x_m": float(row["x_m"]) * x_by + x_plus, "y_m": float(row["y_m"]) * y_by + y_plus}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (scaled(100, 100), "line 2: x_m and y_m.*not centimetres"),
        (scaled(x_plus=52.5, y_plus=34), "not from a corner"),
        (scaled(1 / 105, 1 / 68), "must be metres"),
        (lambda row: {"time_s": float(row["time_s"]) * 1000}, "in seconds"),
        (lambda row: {"time_s": 0.1} if row["time_s"] == "0.40" else {}, "line 232: time_s runs backwards"),
        (lambda row: {"team": "away"} if row["track"] == "h6" else {}, "line 2: the away team has 12 players"),
        (lambda row: {"x_m": "left"} if row["track"] == "h3" else {}, "line 4: x_m is 'left'"),
        (lambda row: {"team": "Rovers"} if row["track"] == "h3" else {}, "line 4: team is 'Rovers'"),
        (lambda row: {"track": row["track"][1:]}, "line 13: track 1 is given twice"),
        (lambda row: None, "no rows"),
    ],
)
def test_bad_data_is_refused_with_its_place(tmp_path, change, cause):
    with pytest.raises(InputError, match=cause):
        analysed(written(tmp_path, edited(through_ball(), change)))


def test_a_cut_gzip_file_is_refused(tmp_path):
    (tmp_path / "feed.csv.gz").write_bytes(gzip.compress(written(tmp_path, through_ball()).read_bytes())[:-200])
    assert "cut short" in refusal(
        touchline("analyse", "--tracking", tmp_path / "feed.csv.gz", "--out", tmp_path / "out")
    )


def test_a_track_id_stays_text(tmp_path):
    rows = edited(through_ball(), lambda row: {"track": '"=1+1,<b>"'} if row["track"] == "h9" else {})
    assert touchline("analyse", "--tracking", written(tmp_path, rows), "--out", tmp_path).returncode == 0
    assert table(tmp_path / "touches.csv")[1]["track"] == "'=1+1,<b>"
    assert "'=1+1,<b>" in {row["track"] for row in table(tmp_path / "tracks.csv")}
    assert "<b>" not in (tmp_path / "report.html").read_text()


def frames_of(rows):
    """For each frame: its number, and each track's (x, y)."""
    cells = [row.split(",") for row in rows]
    return [
        (n, {c[2]: (float(c[5]), float(c[6])) for c in cells[23 * n : 23 * n + 23]}) for n in range(len(rows) // 23)
    ]


TRACAB_META = """<TracabMetaData sVersion="1.0">
<match iId="1" dtDate="2026-01-01 15:00:00" iFrameRateFps="25" fPitchXSizeMeters="105.00" fPitchYSizeMeters="68.00">
<period iId="1" iStartFrame="100" iEndFrame="999"/></match></TracabMetaData>"""


def as_tracab(frames):
    def line(number, at):
        (x, y), people = at.pop("ball"), enumerate(at.items())
        players = "".join(
            f"{int(t[0] == 'h')},{i},{t[1:]},{px * 100:.0f},{py * 100:.0f},0;" for i, (t, (px, py)) in people
        )
        return f"{100 + number}:{players}:{x * 100:.0f},{y * 100:.0f},10,0,H,Alive;:\n"

    return {"meta.xml": TRACAB_META, "raw.dat": "".join(line(*frame) for frame in frames)}


def as_secondspectrum(frames):
    def line(number, at):
        sides = {
            f"{side}Players": [
                {"playerId": t, "number": int(t[1:]), "xyz": [*at[t], 0], "speed": 0} for t in at if t[0] == side[0]
            ]
            for side in ("home", "away")
        }
        clock = {"period": 1, "frameIdx": 100 + number, "gameClock": number / 25, "wallClock": 0}
        return json.dumps(
            {**clock, **sides, "ball": {"xyz": [*at["ball"], 0.1], "speed": 0}, "live": True, "lastTouch": "home"}
        )

    return {
        "meta.xml": TRACAB_META.replace("TracabMetaData", "MetaData"),
        "raw.jsonl": "\n".join(line(*f) for f in frames),
    }


def as_metrica(frames):
    def sheet(side):
        tracks = [f"{side[0].lower()}{n}" for n in range(1, 12)]
        head = [",,," + f"{side},," * 11 + ",", ",,," + "".join(f"{n},," for n in range(1, 12)) + ","]
        head.append("Period,Frame,Time [s]," + "".join(f"Player{n},," for n in range(1, 12)) + "Ball,")
        cells = [[f"{at[t][0] / 105 + 0.5},{0.5 - at[t][1] / 68}" for t in [*tracks, "ball"]] for _, at in frames]
        return "\n".join(head + [f"1,{n},{n / 25}," + ",".join(row) for n, row in enumerate(cells, 1)])

    return {"home.csv": sheet("Home"), "away.csv": sheet("Away")}


def as_skillcorner(frames, estimated=()):
    def number(track):
        return int(track[1:]) + 100 * (track[0] == "a")

    def player(track):
        role = {"id": 0 if track[1:] == "1" else 3}
        about = {"number": int(track[1:]), "first_name": "", "last_name": track, "start_time": "00:00:00"}
        ids = {"id": number(track), "trackable_object": number(track), "team_id": 1 + (track[0] == "a")}
        return about | ids | {"player_role": role}

    def line(frame, at):
        people = [t for t in at if t != "ball"]
        return {
            "frame": frame,
            "timestamp": f"00:00:{frame / 25:05.2f}",
            "period": 1,
            "possession": {"group": "home team"},
            "ball_data": {"x": at["ball"][0], "y": at["ball"][1], "z": 0.1},
            "player_data": [
                {"x": at[t][0], "y": at[t][1], "player_id": number(t), "is_detected": t not in estimated}
                for t in people
            ],
        }

    match = {
        "home_team": {"id": 1, "name": "Home"},
        "away_team": {"id": 2, "name": "Away"},
        "players": [player(track) for track in frames[0][1] if track != "ball"],
        "referees": [],
        "ball": {"trackable_object": 55},
        "pitch_length": 105,
        "pitch_width": 68,
        "home_team_score": 0,
        "away_team_score": 0,
    }
    return {"match.json": json.dumps(match), "raw.jsonl": "\n".join(json.dumps(line(*frame)) for frame in frames)}


def test_positions_that_skillcorner_only_estimated_settle_no_close_call(tmp_path):
    estimated = ("h9", *(f"a{number}" for number in range(1, 12)))
    files = as_skillcorner(frames_of(through_ball(people={"h9": (31, 8)})), estimated)
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    touchline("analyse", "--provider", "skillcorner", "--tracking", *files, "--out", "out", cwd=tmp_path)
    assert [(made["verdict"], made["margin_m"]) for made in decisions_in(tmp_path / "out")] == [
        ("VERDICT_UNDETERMINED", 1)
    ]


@pytest.mark.parametrize("write", [as_tracab, as_secondspectrum, as_metrica, as_skillcorner])
def test_a_providers_files_give_the_same_call_at_the_same_place(tmp_path, write):
    files = write(frames_of(through_ball()))
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    done = touchline("analyse", "--provider", write.__name__[3:], "--tracking", *files, "--out", "out", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    (made,) = decisions_in(tmp_path / "out")
    assert (made["verdict"], made["team"], made["margin_m"]) == ("VERDICT_OFFENCE", "TEAM_HOME", 3)
    assert made["restart"]["place"] == {"x_m": 33, "y_m": 8, "z_m": 0}


def test_a_providers_files_need_its_name_and_its_order(tmp_path):
    files = as_tracab(frames_of(through_ball()))
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert "Say whose files" in refusal(touchline("analyse", "--tracking", *files, "--out", "out", cwd=tmp_path))
    backwards = touchline(
        "analyse", "--provider", "tracab", "--tracking", *reversed(files), "--out", "out", cwd=tmp_path
    )
    assert "the metadata, then" in refusal(backwards)


def test_sportecs_own_files(data, tmp_path):
    files = [data / "tracking" / "sportec" / name for name in ("info.xml", "positions.xml")]
    assert touchline("analyse", "--provider", "sportec", "--tracking", *files, "--out", tmp_path).returncode == 0
    assert [(made["restart"]["kind"], made["restart"]["team"]) for made in decisions_in(tmp_path)] == [
        ("RESTART_KIND_THROW_IN", "TEAM_HOME")
    ]
