"""From sensors' headings to a retrained orientation model."""

import re

import numpy as np
import pytest

from simulator.sample import sample_play
from tests.commands import SAMPLE, SAMPLE_MATCH, table, touchline
from touchline.cli.training import wearables
from touchline.errors import InputError
from touchline.shared.geometry.bearings import apart_deg
from touchline.v1.football_pb2 import Pitch

PITCH = Pitch(length_m=105, width_m=68)
# The pitch's +x points 40° east of north.
BEARING_DEG, CENTRE_DEG = 40, np.array([51.5, -0.12])


def on_earth(x_m, y_m):
    north_east = complex(x_m, -y_m) * np.exp(1j * np.radians(BEARING_DEG)) / 111_200
    return f"{CENTRE_DEG[0] + north_east.real:.8f},{CENTRE_DEG[1] + north_east.imag / np.cos(np.radians(51.5)):.8f}"


def corners_file(folder, names=tuple(wearables.CORNERS)):
    rows = [
        f"{name},{on_earth(52.5 * x, 34 * y)}" for name, (x, y) in zip(names, wearables.CORNERS.values(), strict=True)
    ]
    (folder / "corners.csv").write_text("\n".join(["corner,latitude,longitude", *rows]))
    return folder / "corners.csv"


def heading_deg(actor, time_s):
    return (BEARING_DEG - np.degrees(np.arctan2(*actor.facing(time_s)[::-1]))) % 360


def sensors_file(folder, late_s=0.0):
    actors = sample_play().actors[:11]
    rows = [
        f"{time_s + late_s:.1f},p{number},{on_earth(*actor.at(time_s))},{heading_deg(actor, time_s):.1f}"
        for time_s in np.arange(0, 6, 0.1)
        for number, actor in enumerate(actors)
    ]
    (folder / "sensors.csv").write_text("\n".join(["time_s,player,latitude,longitude,heading", *rows]))
    return folder / "sensors.csv"


def test_places_and_headings_come_back_on_the_pitch(tmp_path):
    wearer = wearables.read_sensors(sensors_file(tmp_path), wearables.read_corners(corners_file(tmp_path), PITCH), 0)[0]
    actor, ((x_m, y_m, facing_deg), silent) = sample_play().actors[0], wearables.reading_at(wearer, np.array([2.05, 9]))
    assert (x_m, y_m) == pytest.approx(actor.at(2.05), abs=0.05)
    assert abs(apart_deg(facing_deg, np.degrees(np.arctan2(*actor.facing(2.05)[::-1])))) < 1
    assert np.isnan(silent).all()


def test_a_name_typed_in_two_ways_is_one_wearer_and_none_is_refused(tmp_path):
    ground, path = wearables.read_corners(corners_file(tmp_path), PITCH), tmp_path / "sensors.csv"
    text = "time_s,player,latitude,longitude,heading\n0,Zo\u00e9,51,0,0\n1,{},51,0,0\n"
    path.write_text(text.format("ZOE\u0301"), encoding="utf-8")
    assert len(wearables.read_sensors(path, ground, 0)) == 1
    path.write_text(text.format(""), encoding="utf-8")
    with pytest.raises(InputError, match="line 3: player is empty"):
        wearables.read_sensors(path, ground, 0)


@pytest.mark.parametrize(
    "names",
    [("near right", "near left", "far left", "far right"), ("far left", "near left", "near right", "far right")],
)
def test_swapped_corners_are_refused(tmp_path, names):
    with pytest.raises(InputError, match="swapped"):
        wearables.read_corners(corners_file(tmp_path, names), PITCH)


def test_a_set_is_built_and_retrains_the_model(tmp_path):
    files = "--sensors", sensors_file(tmp_path, late_s=100), "--corners", corners_file(tmp_path), "--offset-s", -100
    done = touchline("wearables", SAMPLE, "--match", SAMPLE_MATCH, *files, "--out", tmp_path / "set")
    assert done.returncode == 0, done.stderr
    assert len(table(tmp_path / "set" / "labels.csv")) > 80
    done = touchline("train", "orientation", "set", "--steps", 25, cwd=tmp_path)
    _, after_deg = map(float, re.findall(r"([\d.]+)°", done.stdout))
    assert after_deg < 30
    assert (tmp_path / "orientation-model" / "orientation.xml").exists()
