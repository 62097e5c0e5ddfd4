"""Picks the frame that shows a decision best, and draws on it."""

import base64
import hashlib
import json
import math
from dataclasses import asdict, dataclass, field

import av
import cv2
import numpy as np

from touchline.errors import InputError
from touchline.shared.archive.analysis import Analysis
from touchline.shared.archive.looks import CloseLook
from touchline.shared.archive.replay import Replay
from touchline.shared.archive.seconds import Second
from touchline.shared.arrays import Picture
from touchline.shared.geometry import boxes
from touchline.shared.limits import FORMAT_VERSION, WINDOW_S
from touchline.shared.platform.threads import MOST_FOR_ONE_STAGE, cores
from touchline.shared.report import bodies, drawing
from touchline.shared.report.overview import Overview
from touchline.shared.vision.decoding import Decoder, from_keyframe
from touchline.shared.vision.video import VideoFrame
from touchline.v1.archive_pb2 import Window
from touchline.v1.bodies_pb2 import PURPOSE_ARM
from touchline.v1.decision_pb2 import KIND_HANDBALL, Decision

WIDEST_PX = 1920
CLOSE_HEIGHT_PX = 640


@dataclass(frozen=True)
class Still:
    caption: str
    jpeg_base64: str
    camera: int = 0

    @property
    def picture(self) -> Picture:
        content = np.frombuffer(base64.b64decode(self.jpeg_base64), np.uint8)
        return np.asarray(cv2.imdecode(content, cv2.IMREAD_COLOR), np.uint8)


@dataclass(frozen=True)
class Stills:
    """Quickest when asked in order of time."""

    analysis: Analysis
    overview: Overview
    decoder: Decoder = field(default_factory=lambda: Decoder(min(cores(), MOST_FOR_ONE_STAGE)))

    def of(self, decision: Decision) -> Still | None:
        """A decision that has only a time gives that moment's tracks."""
        analysis = self.analysis
        drawn = repr(
            (
                FORMAT_VERSION,
                decision.time_s,
                _labels(decision),
                decision.offside_line,
                decision.margin_interval,
                self.overview.shirts,
            )
        )
        kept = analysis.archive.place / "stills" / f"{hashlib.sha256(drawn.encode()).hexdigest()[:20]}.json"
        if analysis.keeps_stills and (content := kept.read()):
            return Still(**json.loads(content)["still"])
        window = analysis.archive.window(math.floor(decision.time_s / WINDOW_S))
        if window is None or not analysis.segments:
            return None
        still = self._close(look) if (look := _look_of(analysis, decision)) else self._wide(window, decision)
        if analysis.keeps_stills and still:
            kept.write(json.dumps({"format_version": FORMAT_VERSION, "still": asdict(still)}).encode())
        return still

    def _wide(self, window: Window, decision: Decision) -> Still | None:
        named = _labels(decision)
        merits: dict[int, float] = {}
        nearest: dict[int, tuple[float, int]] = {}
        for track in [*window.people, window.ball]:
            for seen in track.boxes:
                merits[seen.camera] = merits.get(seen.camera, 0) + (track.id in named) + (track.id == decision.track)
                for sample, number in zip(seen.samples, seen.frames, strict=True):
                    option = abs(window.times_s[sample] - decision.time_s), number
                    nearest[seen.camera] = min(nearest.get(seen.camera, option), option)
        index = max(nearest, key=lambda camera: merits[camera], default=0)
        if not nearest or (frame := self._frame(index, nearest[index][1])) is None:
            return None
        source = self.analysis.setup.cameras[index]
        picture = frame.picture((source.width, source.height))
        second = Second.of(window)
        camera = second.camera_at(self.analysis.setup, index, decision.time_s)
        if camera and decision.HasField("offside_line"):
            drawing.draw_offside(picture, camera, decision)
        drawing.draw_tracks(picture, window, index, frame.number, self.overview, named)
        for look in second.looks:
            if look.camera == index and abs(look.time_s - decision.time_s) < 0.001 and look.at_moment:
                bodies.draw_skeleton(picture, look.at_moment)
        return _still(self.analysis, self.overview, index, frame, picture)

    def _frame(self, camera: int, number: int) -> VideoFrame | None:
        segments = (s for s in self.analysis.segments if s.camera == camera and 0 <= number - s.first_frame < s.frames)
        try:
            return next(
                frame for frame in self.decoder.decode(from_keyframe(next(segments), number)) if frame.number == number
            )
        except (StopIteration, av.FFmpegError, FileNotFoundError, InputError):
            return None

    def _close(self, look: CloseLook) -> Still | None:
        place = int(np.abs(look.times_s - look.time_s).argmin())
        if (frame := self._frame(look.camera, look.frames[place])) is None:
            return None
        source, box = self.analysis.setup.cameras[look.camera], look.boxes_px[place]
        whole = source.width, source.height
        size = np.minimum(np.array([2.5, 1.4]) * boxes.sizes(box).max(), whole).astype(int)
        left, top = corner = np.clip(boxes.centres(box) - size / 2, 0, whole - size).astype(int)
        part, zoom = frame.picture(whole)[top : top + size[1], left : left + size[0]], CLOSE_HEIGHT_PX / size[1]
        picture = np.asarray(cv2.resize(part, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC), np.uint8)
        bodies.draw_contact(picture, look, corner, zoom)
        return _still(self.analysis, self.overview, look.camera, frame, picture)


def _labels(decision: Decision) -> dict[str, str]:
    """By track. A shirt is added where it is known, and a track's id never."""
    situation = decision.situation
    parts = {
        situation.offside.passer: "passer",
        decision.offside_line.track: "second-last opponent",
        situation.foul.opponent: "opponent",
        situation.penalty_kick.keeper: "keeper",
        decision.track: "attacker" if situation.HasField("offside") else "player",
    }
    return {track: f"{part} {situation.names.players.get(track, '')}".strip() for track, part in parts.items()}


def _look_of(analysis: Analysis, decision: Decision) -> CloseLook | None:
    """The nearest view of a handball."""
    replay = Replay(analysis.archive, decision.time_s - 0.01, decision.time_s + WINDOW_S)
    looks = [look for look in replay.looks if look.purpose == PURPOSE_ARM]
    looks = [look for look in looks if abs(look.time_s - decision.time_s) < 0.001 and look.track == decision.track]
    return max(looks, key=lambda look: look.ball.radius_px, default=None) if decision.kind == KIND_HANDBALL else None


def _still(analysis: Analysis, overview: Overview, index: int, frame: VideoFrame, picture: Picture) -> Still:
    scale = min(1.0, WIDEST_PX / picture.shape[1])
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    encoded = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 82])[1]
    caption = (
        f"{analysis.setup.cameras[index].name}, frame {frame.number}, at "
        f"{frame.time_s + overview.camera_lags_s[index]:.2f} s"
    )
    return Still(caption, base64.b64encode(encoded.tobytes()).decode(), index)
