import os
import sys

import cv2
import numpy as np
import onnx
import pytest

from tests.commands import SAMPLE
from touchline.cli.match_file import load_setup
from touchline.errors import InputError
from touchline.services.detection.ball_check import BallCheck
from touchline.services.detection.detector import WEIGHTS, load_detector
from touchline.services.detection.kits import kit_colours
from touchline.services.detection.mosaic import WIDTH_PX, CropMosaic, joined
from touchline.services.detection.search import Tile, plan, search
from touchline.services.detection.search_schedule import SEARCHES_PER_WHOLE, SearchSchedule
from touchline.services.ingest.segments import match_segments
from touchline.shared.geometry import boxes
from touchline.shared.geometry.motion import Motion
from touchline.shared.vision import nets
from touchline.shared.vision.colour import hex_of, name_of
from touchline.shared.vision.decoding import decode
from touchline.shared.vision.offline import quiet_ultralytics
from touchline.shared.vision.planes import Planes
from touchline.v1.football_pb2 import Pitch


@pytest.fixture(scope="module")
def picture():
    frame = next(decode(next(match_segments(load_setup(None, [SAMPLE]), [SAMPLE]))))
    return frame.picture()[280:760, 100:1220].copy()


def people(detector, picture):
    found = detector.detect(picture).people
    return found[found[:, 4] > 0.45]


def assert_same_people(found, expected):
    assert len(expected) >= 12
    assert np.mean(boxes.overlaps(expected, found).max(1) > 0.6) >= 0.9


@pytest.mark.parametrize("zoom", [0.6, 2, 4, 7])
def test_near_and_far_players_are_found_alike(picture, zoom):
    """The same players from 30 to 340 px tall, each in the middle of a frame."""
    detector, found = load_detector(), []
    everyone = people(detector, picture)
    apart = everyone[(boxes.overlaps(everyone, everyone) > 0).sum(1) == 1][:8]
    for box in apart:
        shift = np.array([640, 360]) - boxes.centres(box) * zoom
        frame = cv2.warpAffine(
            picture, np.column_stack([np.eye(2) * zoom, shift]), (1280, 720), borderMode=cv2.BORDER_REPLICATE
        )
        seen = search(detector, frame, plan(1280, 720, None, Pitch())).people
        found.append(
            boxes.overlaps(box[None, :4] * zoom + np.tile(shift, 2), seen[seen[:, 4] > 0.45]).max(initial=0) > 0.6
        )
    assert found == [True] * 8


@pytest.mark.parametrize("seed", range(20))
def test_a_mosaic_holds_every_part_and_no_two_overlap(seed):
    rng = np.random.default_rng(seed)
    corners = rng.integers(0, 900, (rng.integers(1, 60), 2))
    edges = np.hstack([corners, corners + rng.integers(10, 300, corners.shape)])
    tiles = joined([Tile(*row, zoom=rng.choice([0.5, 1.5])) for row in edges.tolist()])
    kept = np.array([(tile.left, tile.top, tile.right, tile.bottom) for tile in tiles])
    assert (boxes.intersections(edges, kept).max(1) == boxes.sizes(edges).prod(1)).all()
    mosaic = CropMosaic(tiles)
    assert np.count_nonzero(boxes.intersections(mosaic.places, mosaic.places)) == len(tiles)
    assert (mosaic.places[:, 2:] <= (WIDTH_PX, mosaic.pixels / WIDTH_PX)).all()


def watched(frames, monkeypatch):
    """The sure people in each frame, and the pixels that the detector was shown for it."""
    detector, shown = load_detector(), []
    detect = detector.detect
    monkeypatch.setattr(
        detector, "detect", lambda seen, coarse=False: shown.append(seen[..., 0].size) or detect(seen, coarse)
    )
    schedule = SearchSchedule(detector, plan(*frames[0].shape[1::-1], None, Pitch()), None)
    for frame in frames:
        shown.clear()
        found = schedule.search(frame).people
        yield found[found[:, 4] > 0.45], sum(shown)


@pytest.mark.parametrize("step_px", [0, 12, 40])
def test_people_are_found_again_where_they_have_run_to(picture, monkeypatch, step_px):
    """The last step is faster than anyone runs."""
    (before, whole_px), (after, shown_px) = watched([picture, np.roll(picture, step_px, 1)], monkeypatch)
    assert_same_people(after, before + np.array([step_px, 0, step_px, 0, 0]))
    assert step_px > 12 or shown_px < whole_px / 2


def test_someone_who_comes_into_view_is_found_by_the_next_whole_search(picture, monkeypatch):
    half = picture.copy()
    half[:, :500] = np.median(picture, (0, 1))
    (first, _), *_, (last, _) = watched([half, *[picture] * SEARCHES_PER_WHOLE], monkeypatch)
    assert (first[:, 2] > 500).all()
    assert (last[:, 2] < 500).sum() >= 3


def test_someone_whom_a_pan_brings_into_view_is_found_at_once(picture):
    before, after = picture[:, 300:].copy(), picture[:, :-300].copy()
    schedule = SearchSchedule(load_detector(), plan(*before.shape[1::-1], None, Pitch()), None)
    known = schedule.search(before).people
    schedule.pan(Motion(np.array([[1, 0, 300], [0, 1, 0], [0, 0, 1.0]]), np.zeros(2), np.ones(2)))
    found = schedule.search(after).people
    assert ((known[:, 4] > 0.45) & (known[:, 2] < 500)).sum() >= 4
    assert ((found[:, 4] > 0.45) & (found[:, 2] < 300)).any()


def test_a_coarse_look_finds_the_same_people(picture):
    found = load_detector().detect(picture, coarse=True).people
    assert_same_people(found[found[:, 4] > 0.45], people(load_detector(), picture))


@pytest.mark.parametrize("harm", ["none", "cut short", "unwritable"])
def test_the_cache_of_compiled_nets_changes_no_result(picture, tmp_path, monkeypatch, harm):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    fresh = people(load_detector(), picture)
    (kept,) = tmp_path.rglob("*.blob")
    if harm != "none":
        kept.chmod(0o600)
        kept.write_bytes(kept.read_bytes()[:100_000])
    if harm == "unwritable":
        monkeypatch.setenv("XDG_CACHE_HOME", str(kept))
    assert np.array_equal(people(load_detector(), picture), fresh)


def test_a_batch_of_crops_gives_the_balls_that_each_gives_alone(picture):
    ours, batched = load_detector(), load_detector(WEIGHTS / "detector.pt")
    centre = boxes.centres(ours.detect(picture).balls[0])
    crops = [
        Tile.around(picture.shape[1::-1], centre + shift, side, 1.5).cut(picture) for shift, side in ((0, 64), (9, 128))
    ]
    for alone, together in zip(ours.balls(crops), batched.balls(crops), strict=True):
        assert boxes.overlaps(alone[:1], together[:1]) > 0.6
    assert batched.balls([]) == []


def test_pytorch_weights_agree_with_the_shipped_openvino_ones(picture):
    assert_same_people(people(load_detector(WEIGHTS / "detector.pt"), picture), people(load_detector(), picture))


@pytest.mark.parametrize("export", [{"imgsz": 1024}, {"dynamic": True}])
def test_a_users_onnx_export_with_coco_names_works(picture, tmp_path, export):
    quiet_ultralytics()
    from ultralytics import YOLO

    (tmp_path / "mine.pt").write_bytes((WEIGHTS / "detector.pt").read_bytes())
    model = YOLO(tmp_path / "mine.pt")
    model.model.names = {0: "person", 1: "sports ball"}
    model.export(format="onnx", simplify=False, **export)
    theirs = load_detector(tmp_path / "mine.onnx")
    assert_same_people(people(theirs, picture), people(load_detector(), picture))
    assert boxes.overlaps(theirs.detect(picture).balls[:1], load_detector().detect(picture).balls[:1]) > 0.3


def test_an_rt_detr_export_is_refused_by_name(tmp_path):
    grid = onnx.helper.make_node("GridSample", ["images", "grid"], ["output0"])
    images, points, output = (
        onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
        for name, shape in (("images", (1, 3, 64, 64)), ("grid", (1, 4, 4, 2)), ("output0", (1, 3, 4, 4)))
    )
    graph = onnx.helper.make_graph([grid], "deformable attention", [images, points], [output])
    model = onnx.helper.make_model(graph, opset_imports=[onnx.helper.make_opsetid("", 16)])
    onnx.helper.set_model_props(model, {"names": "{0: 'person', 1: 'sports ball'}"})
    onnx.save(model, tmp_path / "mine.onnx")
    with pytest.raises(InputError, match="RT-DETR"):
        load_detector(tmp_path / "mine.onnx")


@pytest.mark.parametrize("name", ["junk.pt", "junk.onnx"])
def test_weights_that_are_no_detector_are_refused(tmp_path, name):
    (tmp_path / name).write_text("junk")
    with pytest.raises(InputError, match="Ultralytics detector"):
        load_detector(tmp_path / name)


def test_an_absent_device_is_refused():
    with pytest.raises(InputError, match="no device abacus"):
        load_detector(device="abacus")


def test_pytorch_weights_without_pytorch_say_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(InputError, match='"torch" extra'):
        load_detector(device="cuda")


@pytest.mark.parametrize(
    ("bgr", "name"), [((40, 40, 200), "red"), ((240, 240, 240), "white"), ((70, 150, 40), "green")]
)
def test_a_kits_colour_is_measured_without_the_ground_behind_it(bgr, name):
    picture = np.full((100, 100, 3), (50, 110, 110), np.uint8)
    picture[20:80, 45:55] = bgr
    assert name_of(hex_of(kit_colours(picture, np.array([[35.0, 20, 65, 80]]))[0, :3])) == name


def test_a_second_opinion_lowers_boots_and_keeps_the_ball_and_whatever_is_in_the_open(picture):
    found = load_detector().detect(picture)
    everyone, ball = found.people[found.people[:, 4] > 0.6], found.balls[0]
    half = boxes.sizes(ball) / 2

    def checked(centre, people):
        candidate = np.array([[*(centre - half), *(centre + half), 0.8]])
        return BallCheck().checked(Planes.of(picture), candidate, people)[0, 4]

    away = np.argsort(-np.linalg.norm(boxes.feet(everyone) - boxes.centres(ball), axis=1))[:8]
    boots = boxes.feet(everyone[away]) - (0, half[1])
    beside_ball = np.array([[*(ball[:2] - (10, 40)), *ball[2:4], 1.0]])
    assert (
        np.median([checked(boot, everyone) for boot in boots]) < 0.6 < 0.8 < checked(boxes.centres(ball), beside_ball)
    )
    assert checked(boots[0], everyone[:0]) == 0.8


def test_the_oldest_compiled_nets_make_room(picture, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(nets, "MOST_KEPT_BYTES", 250)
    (folder := tmp_path / "touchline" / "compiled").mkdir(parents=True)
    for age in range(4):
        (folder / f"old{age}.blob").write_bytes(bytes(100))
        os.utime(folder / f"old{age}.blob", (1000 - age,) * 2)
    people(load_detector(), picture)
    assert sorted(blob.stem for blob in folder.glob("old*")) == ["old0", "old1"]
