"""The coordinator's edge with the archive. Nothing else in it changes a window."""

import math
from collections.abc import Iterable, Mapping, Sequence

from touchline.services.coordinator.events import Place, Stoppage, Touch
from touchline.services.coordinator.match.facing import Facing
from touchline.shared.arrays import store
from touchline.v1 import archive_pb2 as archived
from touchline.v1.football_pb2 import Point


def _place(point: Point) -> Place:
    return Place(point.x_m, point.y_m, point.z_m)


def touches_in(*windows: archived.Window) -> list[Touch]:
    return [
        Touch(
            time_s=one.time_s,
            track=one.track,
            place=_place(one.place),
            is_placed=one.HasField("place"),
            error_s=one.error_s,
            x_error_m=one.x_error_m,
            body_part=one.body_part,
            rivals=dict(zip(one.rivals, one.rival_odds or [1.0] * len(one.rivals), strict=True)),
            after_loss=one.after_loss,
            presumed=one.presumed,
        )
        for window in windows
        for one in window.touches
    ]


def stoppages_in(*windows: archived.Window) -> list[Stoppage]:
    return [
        Stoppage(
            one.start_s,
            one.restart,
            one.end_s if one.HasField("end_s") else math.inf,
            _place(one.place) if one.HasField("place") else None,
        )
        for window in windows
        for one in window.stoppages
    ]


def put_touches(window: archived.Window, touches: Sequence[Touch]) -> None:
    window.ClearField("touches")
    for touch in touches:
        window.touches.add(
            time_s=touch.time_s,
            track=touch.track,
            place=Point(**touch.place._asdict()) if touch.is_placed else None,
            error_s=touch.error_s,
            x_error_m=touch.x_error_m,
            body_part=touch.body_part,
            rivals=touch.rivals.keys(),
            rival_odds=touch.rivals.values(),
            after_loss=touch.after_loss,
            presumed=touch.presumed,
        )


def put_stoppages(window: archived.Window, stoppages: Iterable[Stoppage]) -> None:
    for one in stoppages:
        window.stoppages.add(
            start_s=one.start_s,
            restart=one.restart,
            end_s=one.end_s if one.is_over else None,
            place=Point(**one.place._asdict()) if one.place else None,
        )


def put_facings(window: archived.Window, facings: Mapping[str, Facing]) -> None:
    for track in (track for track in window.people if track.id in facings):
        store(track.facing_deg, facings[track.id].angles_deg)
        store(track.facing_error_deg, facings[track.id].errors_deg)
