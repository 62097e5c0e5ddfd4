"""A match's pictures and files: those that are ready, and asking for those that are not."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass

import av

from touchline.errors import NotFoundError
from touchline.services.api.backend import Backend
from touchline.services.api.inputs import as_jpeg
from touchline.shared.limits import LONGEST_VIDEO_S
from touchline.shared.platform.checks import require
from touchline.shared.platform.state.store import Files
from touchline.shared.platform.workers.jobs import Order
from touchline.shared.report.clips import AFTER_S
from touchline.shared.vision.decoding import HALF_FRAME_S, decode
from touchline.v1 import review_pb2 as review
from touchline.v1.api_pb2 import MATCH_STATE_RUNNING, Match


@dataclass(frozen=True)
class Downloads:
    backend: Backend
    match: Match
    files: Files

    @property
    def _second(self) -> int:
        """More with each run that has ended, since a file made before then lacks what came last."""
        runs = self.backend.record(self.match.id).run + (self.match.state != MATCH_STATE_RUNNING)
        return math.floor(self.match.analysed_s) + runs

    @property
    def stage(self) -> str:
        return f"{self.match.cursor}_{self._second}"

    def checked(self, name: str, kind: re.Pattern[str]) -> str:
        parts = kind.fullmatch(name)
        require(
            parts and int(parts[1]) <= self.match.cursor and int(parts[2]) <= self._second,
            "name",
            "is not one of this match's",
        )
        return name

    def awaited(self, kind: str, name: str) -> review.Artefact:
        if (self.files.evidence / name).exists():
            return review.Artefact(name=name, ready=True, progress=1)
        return self._asked_for(Order(kind, self.match.id, name), name)

    def _asked_for(self, order: Order, name: str) -> review.Artefact:
        self.backend.orders.ask(order)
        progress, cause = self.backend.orders.state(order)
        return review.Artefact(
            name=name, progress=progress, problem=cause and f"The {order.kind} could not be made: {cause}"
        )

    def clip(self, camera: int, second: int) -> review.Clip:
        listed = (self.files.evidence / f"clip{camera}_{second}.pb").read()
        clip, name = review.Clip.FromString(listed or b""), f"clip{camera}_{second}.mp4"
        clip.camera = camera
        if clip.frames:
            clip.file.CopyFrom(review.Artefact(name=name, ready=True, progress=1))
        elif listed is not None:
            clip.file.problem = "This camera has no picture at this time."
        elif self.match.state == MATCH_STATE_RUNNING and self.match.analysed_s < second + AFTER_S:
            clip.file.name = name
        else:
            clip.file.CopyFrom(self._asked_for(Order("clip", self.match.id, f"{camera}_{second}"), name))
        return clip


def frame_at(files: Files, camera: int, time_s: float) -> review.GetFrameResponse:
    require(0 <= camera < len(files.setup.cameras), "camera", "is not one of the match's cameras")
    require(abs(time_s) <= 2 * LONGEST_VIDEO_S, "time_s", "is not a time in the match")
    archive, source = files.known(), files.setup.cameras[camera]
    lag_s = window.camera_lags_s[camera] if (window := archive.window(math.floor(time_s))) else 0.0
    at_s, found = time_s - lag_s, None
    segments = files.segments(camera, (math.floor(at_s), math.ceil(at_s)))
    with suppress(av.FFmpegError):
        for frame in (frame for segment in segments if segment.span.end_s > at_s for frame in decode(segment)):
            found = frame
            if frame.time_s >= at_s - HALF_FRAME_S:
                break
    if found is None:
        raise NotFoundError(f"That camera has no picture at {time_s:g} s.")
    shown_s, picture = round(found.time_s + lag_s, 6), as_jpeg(found.picture((source.width, source.height)))
    return review.GetFrameResponse(
        picture=picture, time_s=shown_s, frame=found.number, window=archive.window(math.floor(shown_s))
    )
