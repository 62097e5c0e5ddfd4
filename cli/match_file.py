"""Reads match.toml, and turns it and the videos into a calibrated set-up."""

import tomllib
from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from google.protobuf.field_mask_pb2 import FieldMask
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, field_validator, model_validator

from touchline.shared.errors import InputError
from touchline.shared.football import pitch as law_1
from touchline.shared.geometry.calibration import fit, landmarks, lens
from touchline.shared.limits import FORMAT_VERSION, LARGEST_OFFSET_S, MOST_CAMERAS, SLOWEST_PLAYBACK
from touchline.shared.platform.checks import LENGTHS_M, WIDTHS_M
from touchline.shared.vision.colour import NAMED_COLOURS, is_hex
from touchline.shared.vision.video import camera_of, first_picture
from touchline.v1 import football_pb2, setup_pb2

LARGEST_FILE_BYTES = 1_000_000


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


class _Pitch(_Table):
    length_m: float = Field(default=law_1.DEFAULT_LENGTH_M, ge=LENGTHS_M[0], le=LENGTHS_M[1])
    width_m: float = Field(default=law_1.DEFAULT_WIDTH_M, ge=WIDTHS_M[0], le=WIDTHS_M[1])

    @model_validator(mode="after")
    def _longer_than_wide(self) -> Self:
        if self.length_m <= self.width_m:
            raise ValueError("length_m must be greater than width_m")
        return self


class _Camera(_Table):
    landmarks: str = ""
    checkerboard: str = ""
    offset_s: float = Field(default=0.0, ge=-LARGEST_OFFSET_S, le=LARGEST_OFFSET_S)
    playback_speed: float | None = Field(default=None, ge=SLOWEST_PLAYBACK, le=1)


class _Team(_Table):
    name: str = Field(default="", max_length=100)
    shirt: str = ""

    @field_validator("shirt")
    @classmethod
    def _as_hex(cls, shirt: str) -> str:
        shirt = NAMED_COLOURS.get(shirt.lower(), shirt.lower())
        if shirt and not is_hex(shirt):
            raise ValueError(f'should be "#rrggbb" or one of {", ".join(NAMED_COLOURS)}')
        return shirt


class _Period(_Table):
    start_s: float = 0.0
    home_attacks: Annotated[Literal["left", "right"], BeforeValidator(_plain)]


class _Penalties(_Table):
    threshold: float | None = Field(default=None, ge=0, le=1)


class _MatchFile(_Table):
    version: Literal[1] = 1
    edition: Literal["2025/26", "2026/27"] = "2026/27"
    pitch: _Pitch = _Pitch()
    home: _Team = _Team()
    away: _Team = _Team()
    penalties: _Penalties = _Penalties()
    period: list[_Period] = []
    camera: list[_Camera] = []

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if any(later.start_s <= earlier.start_s for earlier, later in pairwise(self.period)):
            raise ValueError("each [[period]] needs a later start_s than the one before")
        if self.home.shirt and self.home.shirt == self.away.shirt:
            raise ValueError("home and away have the same shirt")
        return self


def _parse(path: Path) -> _MatchFile:
    try:
        if path.stat().st_size > LARGEST_FILE_BYTES:
            raise InputError(f"{path} is over 1 MB, so it is not a match file.")
        return _MatchFile.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        place = " ".join(str(part + 1) if isinstance(part, int) else part for part in first["loc"])
        problem = {"extra_forbidden": "is not a known key", "list_type": f"needs double brackets: [[{place}]]"}.get(
            first["type"], first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        )
        raise InputError(f"{path}: {place}{': ' * bool(place)}{problem}.") from error


def load_setup(path: Path | None, videos: Sequence[Path | setup_pb2.Camera]) -> setup_pb2.MatchSetup:
    """A live camera is given as its name, its size and its black bars."""
    given = _parse(path) if path else _MatchFile()
    if len(videos) > MOST_CAMERAS:
        raise InputError(f"There are {len(videos)} videos, and the limit is {MOST_CAMERAS} cameras.")
    if videos and given.camera and len(given.camera) != len(videos):
        raise InputError(f"{path} has {len(given.camera)} [[camera]] tables for {len(videos)} video(s). Give one each.")
    setup = setup_pb2.MatchSetup(
        format_version=FORMAT_VERSION,
        pitch=football_pb2.Pitch(**given.pitch.model_dump()),
        edition=given.edition,
        penalty_threshold=given.penalties.threshold,
        home=setup_pb2.TeamSetup(**given.home.model_dump()),
        away=setup_pb2.TeamSetup(**given.away.model_dump()),
    )
    for period in given.period:
        end = football_pb2.END_RIGHT if period.home_attacks == "right" else football_pb2.END_LEFT
        setup.periods.add(start_s=period.start_s, home_attacks=end)
    if videos and given.period and not (given.home.shirt or given.away.shirt):
        raise InputError(f"{path} says which way the home team attacks but not which team that is. Add [home] shirt.")
    if len(given.pitch.model_fields_set) < 2:
        setup.notes.append(f"The pitch is assumed to be {setup.pitch.length_m:g} x {setup.pitch.width_m:g} m.")
    for index, video in enumerate(videos):
        table, name = given.camera[index] if given.camera else _Camera(), video.name.encode(errors="replace").decode()
        camera = setup.cameras.add(name=name, offset_s=table.offset_s, playback_speed=table.playback_speed)
        camera.MergeFrom(camera_of(first_picture(video)) if isinstance(video, Path) else video)
        width, height = camera.width, camera.height
        if path and table.landmarks:
            marks = landmarks.read(path.parent / table.landmarks)
            belief = (
                lens.from_checkerboard(path.parent / table.checkerboard, width, height) if table.checkerboard else None
            )
            fitted = fit.fit_camera(marks, width, height, setup.pitch, belief)
            camera.calibration.CopyFrom(fitted.camera.calibration())
            setup.notes.extend(fitted.notes)
    return setup


def revised_setup(path: Path, analysed: setup_pb2.MatchSetup) -> setup_pb2.MatchSetup:
    """For judging again. What the file leaves out stays as it was, and what was measured cannot be changed."""
    given, revised = _parse(path), copy(analysed)
    sizes = [setup_pb2.Camera(name=one.name, width=one.width, height=one.height) for one in analysed.cameras]
    stated, named = load_setup(path, sizes), given.model_fields_set
    measured_with = {
        "[pitch]": "pitch" in named and stated.pitch != analysed.pitch,
        "[penalties]": "penalties" in named and stated.penalty_threshold != analysed.penalty_threshold,
        "[[camera]]": "camera" in named and not all(map(_same_camera, stated.cameras, analysed.cameras)),
    }
    for table in (table for table, differs in measured_with.items() if differs):
        raise InputError(
            f"{path}: {table} differs from what the match was measured with. Run `touchline analyse` again."
        )
    for key, field in (("edition", "edition"), ("home", "home"), ("away", "away"), ("period", "periods")):
        if key in named:
            FieldMask(paths=[field]).MergeMessage(
                stated, revised, replace_message_field=True, replace_repeated_field=True
            )
    return revised


def _same_camera(stated: setup_pb2.Camera, analysed: setup_pb2.Camera) -> bool:
    mine, theirs = ([one.offset_s, one.playback_speed or 1, *one.calibration.parameters] for one in (stated, analysed))
    return len(mine) == len(theirs) and np.allclose(mine, theirs, atol=1e-3)
