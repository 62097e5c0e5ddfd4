"""The orientation stage: for each thumbnail of a tracked player, a belief about their facing on the pitch."""

from pathlib import Path

import numpy as np
from scipy.special import softmax

from touchline.errors import InputError
from touchline.shared.archive.seconds import Second
from touchline.shared.arrays import Floats, Picture, rows
from touchline.shared.geometry import bearings, boxes
from touchline.shared.vision import thumbnails
from touchline.shared.vision.nets import Net
from touchline.v1.pipeline_pb2 import Scene
from touchline.v1.setup_pb2 import MatchSetup

WEIGHTS = Path(__file__).with_name("weights")
SAME_BOX_OVERLAP = 0.5
# OpenVINO keeps some 15 MB for every size of batch that it has seen.
BATCH = 4


class Model:
    def __init__(self, folder: Path | None = None) -> None:
        self._net = Net((folder or WEIGHTS) / "orientation.xml")

    def beliefs(self, pictures: Picture) -> Floats:
        """For each thumbnail, over directions in the picture."""
        padded = np.pad(pictures, [(0, -len(pictures) % BATCH), (0, 0), (0, 0), (0, 0)])
        logits = np.concatenate([self._net(batch)[0] for batch in np.split(padded, len(padded) // BATCH)])
        if logits.shape != (len(padded), bearings.BINS):
            raise InputError("The orientation model was not made by `touchline train orientation`.")
        return np.asarray(softmax(logits[: len(pictures)].astype(float), axis=1))


def tracked(setup: MatchSetup, scene: Scene) -> list[tuple[str, float, Picture, float]]:
    """Each thumbnail that shows a track in a calibrated frame: the track, the time, the picture, and the turn from
    the picture's directions to the pitch's."""
    found, second = [], Second.of(scene.window)
    for packed in scene.thumbnails:
        seen, people = second.sightings_in(packed.camera, packed.frame), rows(packed.boxes_px, 4)
        camera = second.camera_at(setup, packed.camera, seen[0].time_s) if seen else None
        if camera is None:
            continue
        pictures = thumbnails.unpack(packed.jpeg)
        overlaps = boxes.overlaps(np.array([box for _, _, box in seen]), people)
        for (track, time_s, box), row in zip(seen, overlaps, strict=True):
            if row.max() >= SAME_BOX_OVERLAP:
                turn_deg = bearings.picture_to_pitch_deg(camera, boxes.centres(box))
                found.append((track, time_s, pictures[row.argmax()], turn_deg))
    return found


def process(model: Model, setup: MatchSetup, scene: Scene) -> Scene:
    answer, found = Scene(), tracked(setup, scene)
    beliefs = model.beliefs(np.array([picture for _, _, picture, _ in found])) if found else np.zeros(0)
    for (track, time_s, _, turn_deg), belief in zip(found, beliefs, strict=True):
        answer.bearings.add(track=track, time_s=time_s, belief=bearings.turned(belief, turn_deg).tolist())
    return answer
