"""`touchline offside`: every attacker's position in one picture."""

import json
import re
import sys
from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2

from touchline.cli import results
from touchline.cli.model_set import Models
from touchline.errors import InputError
from touchline.services.coordinator.offside import picture as judging
from touchline.services.decision.evaluate import evaluate
from touchline.services.detection import picture as detection
from touchline.services.pose import picture as pose
from touchline.services.tracking import picture as tracking
from touchline.shared.football.clock import seconds_in
from touchline.shared.geometry.calibration.landmarks import read_clicks
from touchline.shared.vision import pictures
from touchline.shared.vision.decoding import frame_at
from touchline.v1 import football_pb2 as football
from touchline.v1.pictures_pb2 import EstimateOffsideRequest, EstimateOffsideResponse
from touchline.v1.still_pb2 import Still

LARGEST_FILE_BYTES = 100_000_000
_ENDS = {None: football.END_UNSPECIFIED, "left": football.END_LEFT, "right": football.END_RIGHT}


@dataclass(frozen=True)
class Attacker:
    box: list[float]
    """Left, top, right and bottom."""
    margin_m: float
    low_m: float
    high_m: float
    verdict: str
    sentence: str


@dataclass(frozen=True)
class Positions:
    attacks: str
    attackers: list[Attacker]
    """The furthest forward first."""
    notes: list[str]
    drawn: Path | None


def estimate(models: Models, request: EstimateOffsideRequest) -> EstimateOffsideResponse:
    """As the API's call of the same name."""
    detection.advance(models.detection, still := Still(request=request))
    tracking.advance(still)
    pose.advance(models.pose, still)
    judging.advance(still, evaluate)
    return still.response


def _content(path: Path, at: str | float | None) -> bytes:
    if at is None:
        if not path.is_file() or path.stat().st_size > LARGEST_FILE_BYTES:
            raise InputError(
                f"{path} is over 100 MB. For a video, give --at." if path.is_file() else f"{path} is not a file."
            )
        pictures.opened(content := path.read_bytes(), str(path), " For a video, give --at.")
        return content
    try:
        time_s = seconds_in(str(at))
    except ValueError as error:
        raise InputError(f"--at: {error}.") from None
    return cv2.imencode(".png", frame_at(path, time_s).picture(), [cv2.IMWRITE_PNG_COMPRESSION, 0])[1].tobytes()


def offside(
    picture: Path | str,
    at: str | float | None = None,
    attacks: str | None = None,
    attackers: str | None = None,
    match: Path | str | None = None,
    landmarks: Path | str | None = None,
    out: Path | str | None = None,
    **models: Any,
) -> Positions:
    """Each argument is `touchline offside`'s option of that name. Without `out`, nothing is drawn."""
    if attacks not in _ENDS:
        raise InputError("attacks must be left or right.")
    request = EstimateOffsideRequest(
        picture=_content(Path(picture), at), attacks=_ENDS[attacks], attackers=attackers or ""
    )
    request.clicks.extend(read_clicks(Path(landmarks)) if landmarks else ())
    if match:
        from touchline.cli.match_file import pitch_in

        request.pitch.CopyFrom(pitch_in(Path(match)))
    found, drawn = estimate(Models.of(models), request), None
    if out:
        drawn = Path(out) / f"{re.sub(r'[^A-Za-z0-9-]+', '_', Path(picture).stem).lstrip('-')}-offside.jpg".lstrip("-")
        results.add_file(drawn, found.picture)
    positions = [
        Attacker(
            [one.box.left, one.box.top, one.box.right, one.box.bottom],
            one.margin_m,
            one.low_m,
            one.high_m,
            one.verdict,
            one.sentence,
        )
        for one in found.attackers
    ]
    return Positions("right" if found.attacks == football.END_RIGHT else "left", positions, list(found.notes), drawn)


def run(arguments: Namespace) -> None:
    found = offside(**{name: value for name, value in vars(arguments).items() if name not in ("json", "function")})
    if arguments.json:
        print(
            json.dumps({"attacks": found.attacks, "attackers": list(map(vars, found.attackers)), "notes": found.notes})
        )
    else:
        print(*(one.sentence for one in found.attackers), "", *found.notes, sep="\n")
    if found.drawn:
        print(f"Drawn in {found.drawn}", file=sys.stderr)
