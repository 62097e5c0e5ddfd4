"""Every provider that the docs name, on the samples that come with kloppy."""

from pathlib import Path

import kloppy
import numpy as np
import pytest

from touchline.services.ingest.feed_providers import ProviderFeed
from touchline.shared.feeds.providers import PROVIDER_FILES
from touchline.v1.football_pb2 import ROLE_OFFICIAL, TEAM_AWAY, TEAM_HOME, Pitch

FOLDER = Path(kloppy.__file__).parent / "tests" / "files"
SAMPLES = {
    "sportec": ("sportec_meta.xml", "sportec_positional.xml"),
    "tracab": ("tracab_meta.xml", "tracab_raw.dat"),
    "secondspectrum": ("second_spectrum_fake_metadata.xml", "second_spectrum_fake_data.jsonl"),
    "skillcorner": ("skillcorner_meta_data.json", "skillcorner_v3_raw_data.jsonl"),
    "metrica": ("epts_metrica_metadata.xml", "epts_metrica_tracking.txt"),
    "hawkeye": ("hawkeye_2_46.football.samples.ball", "hawkeye_2_46.football.samples.centroids"),
    "statsperform": ("statsperform_tracking_ma1.xml", "statsperform_tracking_ma25.txt"),
    "pff": ("pff_metadata_10517.json", "pff_rosters_10517.json", "pff_10517.jsonl"),
}


def frames_of(provider):
    names = SAMPLES[provider]
    return list(
        ProviderFeed(provider, names, [FOLDER / name for name in names], Pitch(length_m=105, width_m=68)).frames()
    )


@pytest.mark.parametrize("provider", sorted(PROVIDER_FILES.keys() - {"csv"}))
def test_both_teams_are_read_in_metres_from_the_centre_mark(provider):
    frames = frames_of(provider)
    teams = {team for frame in frames for role, team in frame.who.values() if role != ROLE_OFFICIAL}
    places_m = np.array([sample[:2] for frame in frames for sample in frame.people.values()])
    assert teams == {TEAM_HOME, TEAM_AWAY}
    assert (np.nanmax(np.abs(places_m), axis=0) < (62, 44)).all() and np.nanstd(places_m[:, 0]) > 5


@pytest.mark.parametrize("provider", ["skillcorner", "pff"])
def test_estimated_positions_are_told_from_measured_ones(provider):
    assert {bool(sample[4]) for frame in frames_of(provider) for sample in frame.people.values()} == {True, False}


def test_stats_performs_height_of_zero_is_unknown():
    heights_m = np.array([frame.ball[2] for frame in frames_of("statsperform")])
    assert np.isnan(heights_m).any() and not (heights_m == 0).any()


def test_hawk_eye_says_when_the_ball_is_dead():
    assert {frame.dead for frame in frames_of("hawkeye")} == {True, False}
