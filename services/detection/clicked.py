"""Carries someone's clicks on one frame to any other that shows the same view, before or after it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from touchline.shared.arrays import Floats, Picture
from touchline.shared.geometry.calibration import clicks
from touchline.shared.geometry.calibration.clicks import OnLines
from touchline.shared.geometry.calibration.framing import Framing
from touchline.shared.vision.decoding import HALF_FRAME_S, decode
from touchline.v1.pipeline_pb2 import Segment
from touchline.v1.setup_pb2 import ClickedFrame, MatchSetup

WIDTH_PX = 960
FEATURES = 1500
FEWEST_MATCHES = 25
MATCH_PX = 2.0
DISTINCT = 0.8
"""Lowe's ratio."""
LEAST_SHARE = 0.08
"""Of the picture, the matches must span this much. A caption alone spans less."""


@dataclass(frozen=True)
class Features:
    points_px: Floats
    """In the picture's own pixels."""
    descriptors: Picture | None
    scale: float

    @staticmethod
    def of(picture: Picture) -> "Features":
        scale = min(1.0, WIDTH_PX / max(picture.shape))
        grey = cv2.resize(
            cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA
        )
        found, descriptors = cv2.ORB.create(FEATURES, fastThreshold=7).detectAndCompute(grey, None)
        return Features((np.array([point.pt for point in found]).reshape(-1, 2) + 0.5) / scale, descriptors, scale)  # type: ignore[arg-type]

    def homography_to(self, other: "Features", area_px2: float) -> tuple[int, Floats] | None:
        """With how many matches it rests on. A camera that only turns and zooms moves near and far things alike."""
        if self.descriptors is None or other.descriptors is None or len(other.points_px) < FEWEST_MATCHES:
            return None
        pairs = cv2.BFMatcher(cv2.NORM_HAMMING).knnMatch(self.descriptors, other.descriptors, 2)
        matches = [
            (best.queryIdx, best.trainIdx) for best, second in pairs if best.distance < DISTINCT * second.distance
        ]
        if len(matches) < FEWEST_MATCHES:
            return None
        own, theirs = self.points_px[np.array(matches)[:, 0]], other.points_px[np.array(matches)[:, 1]]
        matrix, fits = cv2.findHomography(own, theirs, cv2.USAC_MAGSAC, MATCH_PX / self.scale)
        if matrix is None or fits.sum() < FEWEST_MATCHES:
            return None
        span = cv2.contourArea(cv2.convexHull(theirs[fits.ravel() > 0].astype(np.float32)))
        return (int(fits.sum()), np.asarray(matrix, float)) if span > LEAST_SHARE * area_px2 else None


@dataclass(frozen=True)
class Reference:
    features: Features
    on_lines: OnLines

    @staticmethod
    def of(setup: MatchSetup, segment: Segment, clicked: ClickedFrame) -> "Reference | None":
        source = setup.cameras[segment.camera]
        frame = next(
            (one for one in decode(segment) if one.time_s - source.offset_s >= clicked.time_s - HALF_FRAME_S), None
        )
        if frame is None:
            return None
        _, used = clicks.believed(list(clicked.clicks), Framing.of(source), setup.pitch, source.name)
        on_lines = OnLines.of([click for click, is_used in zip(clicked.clicks, used, strict=True) if is_used])
        return Reference(Features.of(frame.picture((source.width, source.height))), on_lines)


def carried(references: Sequence[Reference], picture: Picture, corner_px: Floats) -> OnLines | None:
    """Those of the clicked frame that is most like this picture, which begins at `corner_px` inside its bars."""
    features = Features.of(picture)
    features = replace(features, points_px=features.points_px + corner_px)
    found = [
        (match, one.on_lines)
        for one in references
        if (match := one.features.homography_to(features, picture[..., 0].size))
    ]
    if not found:
        return None
    (_, matrix), on_lines = max(found, key=lambda option: option[0][0])
    return replace(on_lines, pixels=np.asarray(cv2.perspectiveTransform(on_lines.pixels[None], matrix)[0], float))
