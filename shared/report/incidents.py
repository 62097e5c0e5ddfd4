"""Things to send: a decision as one picture, and as a short clip that pauses on that picture."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

import av
import cv2
import numpy as np
from av.container import OutputContainer

from touchline.shared.archive.analysis import Analysis
from touchline.shared.archive.replay import Replay
from touchline.shared.arrays import Floats, Picture
from touchline.shared.football.markings import markings
from touchline.shared.report import drawing
from touchline.shared.report.evidence import Still
from touchline.shared.report.overview import Overview
from touchline.shared.report.words import when
from touchline.shared.vision.decoding import Decoder
from touchline.shared.vision.transfer import SMPTE_170M
from touchline.v1.decision_pb2 import Decision

BEFORE_S = 2.5
PAUSE_S = 2.5
AFTER_S = 2.0
RATE_HZ = 25
LONGEST_SIDE_PX = 1280
PLAN_PX_PER_M = 10
GRASS = (61, 99, 43)
SOUND_HZ = 44_100


def plan(analysis: Analysis, overview: Overview, made: Decision) -> Picture:
    """The pitch from above, for a feed."""
    pitch = made.situation.pitch if made.situation.pitch.length_m else analysis.setup.pitch
    size_px = (np.array([pitch.length_m, pitch.width_m]) + 8) * PLAN_PX_PER_M

    def pixels(points_m: Floats) -> np.typing.NDArray[np.int32]:
        return np.asarray((points_m * (1, -1) * PLAN_PX_PER_M + size_px / 2).round(), np.int32)

    picture = np.asarray(cv2.resize(np.array([[GRASS]], np.uint8), size_px.astype(int).tolist()), np.uint8)
    cv2.polylines(picture, [pixels(line.points_m) for line in markings(pitch)], False, (220,) * 3, 1, cv2.LINE_AA)
    line = made.offside_line
    for x_m, colour in ((line.line_x_m, drawing.LINE_COLOUR), (line.player_x_m, drawing.PLAYER_COLOUR)):
        if made.HasField("offside_line"):
            across = np.array([(x_m, -pitch.width_m / 2), (x_m, pitch.width_m / 2)])
            cv2.polylines(picture, [pixels(across)], False, colour, 2, cv2.LINE_AA)
    replay = Replay(analysis.archive, made.time_s - 1, made.time_s)
    for track, place_m in replay.places(made.time_s).items():
        rim = drawing.PLAYER_COLOUR if track == made.track else (20, 20, 20)
        for radius, colour in ((10, rim), (7, drawing.bgr(overview.colour(overview.team_of(track))))):
            cv2.circle(picture, pixels(place_m).tolist(), radius, colour, -1, cv2.LINE_AA)
    if len(path := pixels(replay.ball(made.time_s - 1, made.time_s + 0.02).places_m)):
        cv2.polylines(picture, [path], False, drawing.BALL_COLOUR, 1, cv2.LINE_AA)
        cv2.circle(picture, path[-1].tolist(), 4, drawing.BALL_COLOUR, -1, cv2.LINE_AA)
    return picture


def _caption(made: Decision) -> str:
    return f"{when(made)}  {made.sentence}"


def picture_file(analysis: Analysis, overview: Overview, made: Decision, still: Still | None) -> bytes:
    picture = drawing.captioned(still.picture if still else plan(analysis, overview, made), _caption(made))
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()


def _frames(analysis: Analysis, made: Decision, still: Still, size: tuple[int, int]) -> Iterator[Picture]:
    """At `RATE_HZ`, whatever the camera's own rate."""
    window, decoder = analysis.archive.window(math.floor(made.time_s)), Decoder()
    at_s = made.time_s - (window.camera_lags_s[still.camera] if window else 0.0)
    due_s, pause = at_s - BEFORE_S, [_fitted(still.picture, size)] * round(PAUSE_S * RATE_HZ)
    own = (one for one in analysis.segments if one.camera == still.camera)
    for segment in (one for one in own if one.span.end_s > at_s - BEFORE_S and one.span.start_s < at_s + AFTER_S):
        with suppress(av.FFmpegError, FileNotFoundError):
            for frame in takewhile(lambda frame: frame.time_s < at_s + AFTER_S, decoder.decode(segment)):
                if frame.time_s >= at_s:
                    yield from pause
                    pause = []
                due_s = max(due_s, frame.time_s - 0.2)
                if repeats := max(math.floor((frame.time_s - due_s) * RATE_HZ + 1.001), 0):
                    yield from [_fitted(frame.picture(), size)] * repeats
                    due_s += repeats / RATE_HZ
    yield from pause


def _fitted(picture: Picture, size: tuple[int, int]) -> Picture:
    """A close-up has another shape than the video, and gets bars."""
    scale = min(size[0] / picture.shape[1], size[1] / len(picture))
    width, height = min(round(scale * picture.shape[1]), size[0]), min(round(scale * len(picture)), size[1])
    left, top = (size[0] - width) // 2, (size[1] - height) // 2
    small = cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)
    return np.asarray(
        cv2.copyMakeBorder(small, top, size[1] - height - top, left, size[0] - width - left, cv2.BORDER_CONSTANT),
        np.uint8,
    )


def write_clip(path: Path, analysis: Analysis, made: Decision, still: Still) -> None:
    """H.264's main profile with a silent sound track, which is what phones' messengers play as a video."""
    source = analysis.setup.cameras[still.camera]
    scale = min(1.0, LONGEST_SIDE_PX / max(source.width, source.height))
    size = round(source.width * scale / 2) * 2, round(source.height * scale / 2) * 2
    canvas = drawing.captioned(np.zeros((*size[::-1], 3), np.uint8), _caption(made))
    canvas, count = canvas[: len(canvas) // 2 * 2], 0
    with av.open(str(path), "w", "mp4", options={"movflags": "faststart"}) as output:
        stream = output.add_stream("libx264", RATE_HZ, options={"preset": "veryfast", "crf": "24", "profile": "main"})
        sound = output.add_stream("aac", SOUND_HZ, layout="mono")
        stream.cctx.width, stream.cctx.height, stream.cctx.pix_fmt = size[0], len(canvas), "yuv420p"
        stream.cctx.colorspace = SMPTE_170M
        for count, picture in enumerate(_frames(analysis, made, still, size), 1):  # noqa: B007
            canvas[: size[1]] = picture
            output.mux(stream.encode(av.VideoFrame.from_ndarray(canvas, format="bgr24")))
        output.mux(stream.encode())
        _add_silence(output, sound, count / RATE_HZ)


def _add_silence(output: OutputContainer, sound: av.AudioStream, length_s: float) -> None:
    silence = av.AudioFrame.from_ndarray(np.zeros((1, round(length_s * SOUND_HZ)), np.float32), "fltp", "mono")
    silence.sample_rate, silence.pts = SOUND_HZ, 0
    output.mux([*sound.encode(silence), *sound.encode()])
