"""Reads match.toml, and turns it and the videos into a calibrated set-up."""

import tomllib
from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import Annotated, Any, Literal

from google.protobuf.field_mask_pb2 import FieldMask
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PositiveFloat,
    ValidationError,
    field_validator,
    model_validator,
)

from touchline.errors import InputError
from touchline.shared.feeds.providers import STREAM
from touchline.shared.football.clock import seconds_in
from touchline.shared.football.setups import HIGHEST_NUMBER, LONGEST_HALF_MINUTES, completed, measured_with
from touchline.shared.geometry.calibration import fit, landmarks, lens
from touchline.shared.geometry.calibration.clicks import fit_clicks
from touchline.shared.limits import MOST_CAMERAS
from touchline.shared.platform import tables
from touchline.shared.vision.colour import hex_named
from touchline.shared.vision.video import camera_of, first_picture
from touchline.v1 import football_pb2, setup_pb2

LARGEST_FILE_BYTES = 1_000_000
_FIELDS = {
    "version": (),
    "period": ("periods",),
    "camera": ("cameras",),
    "penalties": ("penalty_threshold", "shoot_out"),
}
_KEYS = {"cameras": "camera", "periods": "period", "clicked": "frame", "penalty_threshold": "penalties threshold"}


def _plain(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, table: Any) -> Any:
        if not isinstance(table, dict):
            raise ValueError("should be a table, such as [pitch] or [[camera]]")
        lowered = {key.lower(): value for key, value in table.items()}
        if len(lowered) < len(table):
            raise ValueError("has a key twice, in different letter case")
        return lowered


def _seconds(value: Any) -> Any:
    return seconds_in(value) if isinstance(value, str) else value


_Time = Annotated[float, BeforeValidator(_seconds)]


class _Pitch(_Table):
    """Each key is `Pitch`'s field of the same name, but for `offside`."""

    length_m: PositiveFloat | None = None
    width_m: PositiveFloat | None = None
    a_side: Literal[7, 9, 11] | None = None
    penalty_area_depth_m: float | None = None
    penalty_area_width_m: float | None = None
    goal_area_depth_m: float | None = None
    goal_area_width_m: float | None = None
    penalty_mark_m: float | None = None
    circle_radius_m: float | None = None
    goal_width_m: float | None = None
    goal_height_m: float | None = None
    player_height_m: float | None = None
    offside: bool = True
    offside_from_m: float | None = None


class _Frame(_Table):
    time_s: _Time
    landmarks: str


class _Camera(_Table):
    landmarks: str = ""
    checkerboard: str = ""
    offset_s: float = 0.0
    playback_speed: float | None = None
    frame: list[_Frame] = []


class _Team(_Table):
    name: str = ""
    shirt: str = ""
    players: dict[Annotated[int, Field(ge=1, le=HIGHEST_NUMBER)], str] = {}

    @field_validator("shirt")
    @classmethod
    def _as_hex(cls, shirt: str) -> str:
        return hex_named(shirt)

    @field_validator("players", mode="before")
    @classmethod
    def _numbers_alone(cls, players: Any) -> Any:
        return {str(number): "" for number in players} if isinstance(players, list) else players

    def team(self) -> setup_pb2.TeamSetup:
        players = [setup_pb2.Player(number=number, name=name) for number, name in self.players.items()]
        return setup_pb2.TeamSetup(name=self.name, shirt=self.shirt, players=players)


class _Period(_Table):
    start_s: _Time = 0.0
    end_s: _Time | None = None
    home_attacks: Annotated[Literal["left", "right"], BeforeValidator(_plain)] | None = None

    def period(self) -> setup_pb2.Period:
        end = f"END_{self.home_attacks or 'unspecified'}".upper()
        return setup_pb2.Period(start_s=self.start_s, end_s=self.end_s, home_attacks=football_pb2.End.Value(end))


class _Penalties(_Table):
    threshold: float | None = None
    shoot_out: bool = False


class _MatchFile(_Table):
    version: Literal[1] = 1
    edition: str = ""
    half_minutes: Annotated[int, Field(ge=1, le=LONGEST_HALF_MINUTES)] | None = None
    pitch: _Pitch = _Pitch()
    home: _Team = _Team()
    away: _Team = _Team()
    penalties: _Penalties = _Penalties()
    period: list[_Period] = []
    camera: list[_Camera] = []

    def setup(self) -> setup_pb2.MatchSetup:
        return setup_pb2.MatchSetup(
            pitch=football_pb2.Pitch(**self.pitch.model_dump(exclude={"offside"}), no_offside=not self.pitch.offside),
            edition=self.edition,
            half_minutes=self.half_minutes or 0,
            penalty_threshold=self.penalties.threshold,
            shoot_out=self.penalties.shoot_out,
            home=self.home.team(),
            away=self.away.team(),
            periods=[period.period() for period in self.period],
        )


def _parse(path: Path) -> _MatchFile:
    try:
        if path.stat().st_size > LARGEST_FILE_BYTES:
            raise InputError(f"{path} is over 1 MB, so it is not a match file.")
        return _MatchFile.model_validate(tomllib.loads(tables.text_of(path.read_bytes(), str(path))))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        place = " ".join(str(part + 1) if isinstance(part, int) else part for part in first["loc"])
        problem = {"extra_forbidden": "is not a known key", "list_type": f"needs double brackets: [[{place}]]"}.get(
            first["type"], first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        )
        raise InputError(f"{path}: {place}{': ' * bool(place)}{problem}.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from error


def _completed(setup: setup_pb2.MatchSetup, path: Path | None) -> setup_pb2.MatchSetup:
    """A refusal names the file's key in place of the message's field."""
    try:
        return completed(setup)
    except InputError as error:
        field, _, problem = str(error).partition(" ")
        words = (_KEYS.get(word, str(int(word) + 1) if word.isdecimal() else word) for word in field.split(".")[1:])
        raise InputError(f"{path or 'The set-up'}: {' '.join(words)} {problem}") from error


def load_setup(
    path: Path | None, videos: Sequence[Path | setup_pb2.Camera], feed: setup_pb2.Feed | None = None
) -> setup_pb2.MatchSetup:
    """A live camera is given as its name, its size and its black bars."""
    given = _parse(path) if path else _MatchFile()
    if len(videos) > MOST_CAMERAS:
        raise InputError(f"There are {len(videos)} videos, and the limit is {MOST_CAMERAS} cameras. Are they --parts?")
    if videos and given.camera and len(given.camera) != len(videos):
        raise InputError(f"{path} has {len(given.camera)} [[camera]] tables for {len(videos)} video(s). Give one each.")
    setup = given.setup()
    if not videos:
        setup.feed.CopyFrom(feed or setup_pb2.Feed(provider=STREAM))
    for video, table in zip(videos, given.camera or [_Camera()] * len(videos), strict=False):
        camera = setup.cameras.add(
            name=plain_name(video.name), offset_s=table.offset_s, playback_speed=table.playback_speed
        )
        camera.MergeFrom(camera_of(first_picture(video)) if isinstance(video, Path) else video)
        if path:
            _add_landmarks(setup, camera, table, path)
    return _completed(setup, path)


def pitch_in(path: Path) -> football_pb2.Pitch:
    return _parse(path).setup().pitch


def plain_name(name: str) -> str:
    return name.encode(errors="replace").decode()


def _add_landmarks(setup: setup_pb2.MatchSetup, camera: setup_pb2.Camera, table: _Camera, path: Path) -> None:
    def beside(name: str) -> Path:
        if "\0" in name:
            raise InputError(f"{path}: camera names {name!r}, which cannot be a file.")
        return path.parent / name

    pitch = _completed(copy(setup), path).pitch
    if table.landmarks:
        size = camera.width, camera.height
        belief = lens.from_checkerboard(beside(table.checkerboard), *size) if table.checkerboard else None
        fitted = fit.fit_camera(landmarks.read(beside(table.landmarks)), *size, pitch, belief)
        camera.calibration.CopyFrom(fitted.camera.calibration())
        setup.notes.extend(fitted.notes)
    for frame in table.frame:
        clicks = landmarks.read_clicks(beside(frame.landmarks))
        clicked = camera.clicked.add(time_s=frame.time_s, clicks=clicks)
        _completed(copy(setup), path)
        setup.notes.extend(fit_clicks(clicked, camera, pitch, str(beside(frame.landmarks))).notes)


def revised_setup(path: Path, analysed: setup_pb2.MatchSetup) -> setup_pb2.MatchSetup:
    """For judging again. What the file leaves out stays as it was, and what was measured cannot be changed."""
    sizes = [setup_pb2.Camera(name=one.name, width=one.width, height=one.height) for one in analysed.cameras]
    stated, revised, named = load_setup(path, sizes), copy(analysed), _parse(path).model_fields_set
    fields = [field for key in named for field in _FIELDS.get(key, (key,))]
    FieldMask(paths=fields).MergeMessage(stated, revised, replace_message_field=True, replace_repeated_field=True)
    for field in measured_with(analysed, revised):
        table = {"cameras": "[[camera]]", "pitch": "[pitch]"}.get(field, "[penalties]")
        raise InputError(
            f"{path}: {table} differs from what the match was measured with. Run `touchline analyse` again."
        )
    for camera, as_analysed in zip(revised.cameras, analysed.cameras, strict=True):
        camera.CopyFrom(as_analysed)
    return revised
