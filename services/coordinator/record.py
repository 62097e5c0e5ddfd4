"""The coordinator's edge with the archive. Nothing else in it changes a window."""

from collections.abc import Mapping

import numpy as np

from touchline.services.coordinator.match.facing import Bearing, Facing
from touchline.shared.archive.seconds import Second
from touchline.shared.arrays import store
from touchline.v1 import archive_pb2 as archived
from touchline.v1.pipeline_pb2 import Scene


def bearings_in(scene: Scene) -> list[Bearing]:
    return [Bearing(one.track, one.time_s, np.array(one.belief)) for one in scene.bearings]


def put_events(window: archived.Window, second: Second) -> None:
    window.ClearField("touches")
    window.touches.extend(touch.message() for touch in second.touches)
    window.stoppages.extend(stoppage.message() for stoppage in second.stoppages)


def put_facings(window: archived.Window, facings: Mapping[str, Facing]) -> None:
    for track in (track for track in window.people if track.id in facings):
        store(track.facing_deg, facings[track.id].angles_deg)
        store(track.facing_error_deg, facings[track.id].errors_deg)
