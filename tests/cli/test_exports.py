"""TrackEval reads the exports back, and scores them against the rows of `tracks.csv`."""

import json

import pytest
import trackeval

import touchline
from tests.commands import table

FRAMES = 120
QUIET = {"PRINT_CONFIG": False}
ONE_CLIP = {"SKIP_SPLIT_FOL": True, "SEQ_INFO": {"clip": FRAMES}, "TRACKERS_TO_EVAL": ["ours"], **QUIET}


@pytest.fixture
def people(sample_run):
    return [row for row in table(sample_run[0] / "tracks.csv") if row["kind"] != "ball" and row["left"]]


def scored(kind, folder, name, **settings):
    dataset = kind({"GT_FOLDER": str(folder), "TRACKERS_FOLDER": str(folder), **ONE_CLIP, **settings})
    data = dataset.get_preprocessed_seq_data(dataset.get_raw_seq_data("ours", "clip"), name)
    return trackeval.metrics.Identity(QUIET).eval_sequence(data)["IDR"]


def test_mot(sample_run, people, tmp_path):
    (tmp_path / "ours/data").mkdir(parents=True)
    touchline.export(sample_run[0], "mot", tmp_path / "ours/data/clip.txt")
    lines = []
    for row in people:
        left, top, right, bottom = (float(row[edge]) for edge in ("left", "top", "right", "bottom"))
        lines.append(f"{int(row['frame']) + 1},{row['track']},{left},{top},{right - left},{bottom - top},1,1,1")
    (tmp_path / "truth.txt").write_text("\n".join(lines))
    assert (
        scored(trackeval.datasets.MotChallenge2DBox, tmp_path, "pedestrian", GT_LOC_FORMAT=f"{tmp_path}/truth.txt") == 1
    )


def test_soccernet(sample_run, people, tmp_path):
    def labelled(row):
        place = {"x": float(row["x_m"]), "y": -float(row["y_m"])}
        return {
            "supercategory": "object",
            "image_id": str(int(row["frame"]) + 1),
            "track_id": int(row["track"]),
            "category_id": 1,
            "attributes": {"role": "player", "team": None, "jersey": None},
            "bbox_pitch": {f"{axis}_bottom_{at}": place[axis] for axis in "xy" for at in ("left", "middle", "right")},
        }

    (tmp_path / "ours/data").mkdir(parents=True)
    touchline.export(sample_run[0], "soccernet", tmp_path / "ours/data/clip.json")
    flags = dict.fromkeys(("has_labeled_pitch", "has_labeled_camera", "has_labeled_person"), True)
    truth = {
        "categories": [{"id": number, "name": "person"} for number in range(1, 8)],
        "images": [{"image_id": str(frame + 1), **flags} for frame in range(FRAMES)],
        "annotations": list(map(labelled, people)),
    }
    (tmp_path / "truth.json").write_text(json.dumps(truth))
    only_places = dict.fromkeys(("USE_ROLES", "USE_TEAMS", "USE_JERSEY_NUMBERS"), False)
    settings = {"GT_LOC_FORMAT": f"{tmp_path}/truth.json", "EVAL_DIST_TOL": 1, **only_places}
    assert scored(trackeval.datasets.SoccerNetGS, tmp_path, "person", **settings) == 1
