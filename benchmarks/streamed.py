"""A tracks.csv as the frames that StreamFrames takes."""

import math
from collections.abc import Iterator
from pathlib import Path

from touchline.shared.feeds.tracks_csv import read_frames
from touchline.v1.api_pb2 import TrackingFrame


def frames_of(path: Path) -> Iterator[TrackingFrame]:
    for frame in read_frames(path, path.name):
        sent = TrackingFrame(time_s=frame.time_s, period=frame.period)
        for track, (x_m, y_m, *_) in frame.people.items():
            sent.people.add(track=track, role=frame.who[track][0], team=frame.who[track][1], x_m=x_m, y_m=y_m)
        if frame.ball and not math.isnan(frame.ball[0]):
            sent.ball.x_m, sent.ball.y_m, sent.ball.z_m = frame.ball[:3]
        yield sent
