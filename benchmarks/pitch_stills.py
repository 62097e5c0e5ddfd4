"""Calibration from one still of a match that the pitch net never saw, against the labelled landmarks."""

import numpy as np

from benchmarks import data
from touchline.services.detection.pitch import PitchFinder
from training.pitch import views


def run(quick: bool) -> dict[str, object]:
    root = data.folder("stills").parent
    stills, finder, misses_m, found = views.load(root, held_out=True)[: 8 if quick else None], PitchFinder(), [], 0
    for still in stills:
        camera = finder.camera_in(still.picture, np.zeros((0, 5)), views.USUAL_PITCH)
        placed = camera.at_height(still.pixels)[:, :2] if camera else np.inf
        misses_m += np.linalg.norm(placed - still.points_m, axis=1).tolist()
        found += camera is not None
    usual = np.median([still.homography / still.homography[2, 2] for still in views.load(root, held_out=False)], axis=0)
    guesses = (
        np.concatenate([np.column_stack([s.pixels, np.ones(len(s.pixels))]) for s in stills]) @ np.linalg.inv(usual).T
    )
    baseline_m = np.linalg.norm(guesses[:, :2] / guesses[:, 2:] - np.concatenate([s.points_m for s in stills]), axis=1)
    return {
        "stills with the pitch found": f"{found} of {len(stills)}",
        "median landmark error, m, with a pitch not found as a miss": round(float(np.median(misses_m)), 2),
        "the same for a baseline that always gives the usual view": round(float(np.median(baseline_m)), 1),
    }
