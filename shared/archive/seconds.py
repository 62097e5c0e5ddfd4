"""One second of a match, as the services reason about it. The archive keeps it as a `Window`."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from touchline.shared.archive.events import Attempt, Kick, Stoppage, Touch
from touchline.shared.archive.looks import CloseLook, Sight
from touchline.shared.archive.tracks import CameraPath, Track
from touchline.shared.arrays import Floats, rows
from touchline.shared.football.formats import on_pitch
from touchline.shared.football.pitch import End
from touchline.shared.geometry.camera import PARAMETERS, Camera, bars_of
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Window
from touchline.v1.setup_pb2 import MatchSetup


class Span(NamedTuple):
    start_s: float
    end_s: float

    def holds(self, time_s: float) -> bool:
        return self.start_s <= time_s < self.end_s

    @property
    def middle_s(self) -> float:
        return (self.start_s + self.end_s) / 2

    def message(self) -> football.Span:
        return football.Span(**self._asdict())


class Sighting(NamedTuple):
    track: str
    time_s: float
    box: Floats


@dataclass
class Second:
    """archive.proto describes each field."""

    index: int
    span: Span
    period: int
    times_s: Floats = field(default_factory=lambda: np.zeros(0))
    """At which any camera, or the feed, has a frame."""
    is_filmed: bool = True
    is_last: bool = False
    is_interval: bool = False
    after_cut: bool = False
    gaps: list[Span] = field(default_factory=list)
    kick_off_s: float | None = None
    camera_paths: list[CameraPath] = field(default_factory=list)
    pitch: football.Pitch | None = None
    """As it has been measured so far. None when it was given."""
    people: list[Track] = field(default_factory=list)
    kit_words: tuple[str, str] = ("", "")
    home_attacks: End = football.END_UNSPECIFIED
    ball: Track | None = None
    dead: list[bool] = field(default_factory=list)
    touches: list[Touch] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    stoppages: list[Stoppage] = field(default_factory=list)
    kicks: list[Kick] = field(default_factory=list)
    looks: list[CloseLook] = field(default_factory=list)
    lacked: list[str] = field(default_factory=list)

    @staticmethod
    def of(window: Window) -> "Second":
        return Second(
            index=window.index,
            span=Span(window.span.start_s, window.span.end_s),
            period=window.period,
            times_s=np.array(window.times_s[:]),
            is_filmed=bool(window.camera_lags_s),
            is_last=window.last,
            is_interval=window.interval,
            after_cut=window.after_cut,
            gaps=[Span(gap.start_s, gap.end_s) for gap in window.gaps],
            kick_off_s=window.kick_off_s if window.HasField("kick_off_s") else None,
            camera_paths=list(map(CameraPath.of, window.camera_paths)),
            pitch=window.pitch if window.HasField("pitch") else None,
            people=list(map(Track.of, window.people)),
            kit_words=(window.home_kit, window.away_kit),
            home_attacks=window.home_attacks,
            ball=Track.of(window.ball) if window.HasField("ball") else None,
            dead=window.dead[:],
            touches=list(map(Touch.of, window.touches)),
            attempts=list(map(Attempt.of, window.attempts)),
            stoppages=list(map(Stoppage.of, window.stoppages)),
            kicks=[Kick(kick.track, kick.time_s, kick.probability) for kick in window.kicks],
            looks=looks_in(window),
            lacked=window.lacked[:],
        )

    @property
    def is_from_other_stand(self) -> bool:
        return any(path.other_stand for path in self.camera_paths[:1])

    def sample_at(self, time_s: float) -> int:
        return int(np.abs(self.times_s - time_s).argmin())

    def setup_of(self, setup: MatchSetup) -> MatchSetup:
        """With the pitch's size as it had been measured by then, which is the one that the places are on."""
        return on_pitch(setup, self.pitch)

    def camera_at(self, setup: MatchSetup, index: int, time_s: float) -> Camera | None:
        """As it stood and pointed in the frame nearest to that time. None if it was not calibrated then."""
        source = setup.cameras[index]
        path = next((path for path in self.camera_paths if path.index == index), None)
        if path is None:
            return Camera.of(source)
        if path.parameters is None or path.middle is None:
            return None
        parameters = path.parameters[np.abs(path.times_s - time_s).argmin()]
        factor = rows(path.middle.error_factor, PARAMETERS)
        return Camera(parameters, source.width, source.height, factor, path.middle.misfit_m, bars_of(source))

    def cameras_at(self, setup: MatchSetup, time_s: float) -> list[Camera | None]:
        return [self.camera_at(setup, index, time_s) for index in range(len(setup.cameras))]

    def sightings_in(self, camera: int, frame: int) -> list[Sighting]:
        """Everyone in one frame."""
        return [
            Sighting(track.id, float(self.times_s[own.samples[place]]), own.edges_px[place])
            for track in self.people
            for own in track.boxes
            if own.camera == camera
            for place in np.flatnonzero(own.frames == frame)[:1]
        ]


def looks_in(window: Window) -> list[CloseLook]:
    """Each with what gaze and action have made of it."""
    sights = {one.look: Sight(one.level, one.watched_s, one.in_view_s, one.out_of_view_s) for one in window.sights}
    actions = {one.look: one.label for one in window.actions}
    return [
        replace(CloseLook.of(look), sight=sights.get(index), action=actions.get(index, ""))
        for index, look in enumerate(window.looks)
    ]
