"""The venue service on gRPC."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from grpc import ServicerContext

from touchline.errors import ConflictError, LimitError, NotReadyError
from touchline.services.api import downloads
from touchline.services.api.backend import Backend
from touchline.services.api.inputs import as_jpeg, picture_place
from touchline.shared.football.setups import LONGEST_NAME
from touchline.shared.geometry.calibration.clicks import fit_clicks
from touchline.shared.geometry.calibration.fit import Fit, fit_camera
from touchline.shared.geometry.calibration.landmarks import Landmarks
from touchline.shared.limits import FORMAT_VERSION, MOST_CAMERAS, check_version
from touchline.shared.platform.checks import check_pitch, check_values, require
from touchline.shared.platform.serving.access import CALLER
from touchline.shared.platform.serving.answers import Answers
from touchline.shared.platform.storage import Place
from touchline.shared.vision import pictures
from touchline.shared.vision.decoding import frame_at
from touchline.shared.vision.ridges import painted_share
from touchline.v1 import venue_pb2 as venue
from touchline.v1.api_pb2 import MATCH_STATE_FINISHED
from touchline.v1.football_pb2 import Pitch
from touchline.v1.pictures_pb2 import DetectRequest
from touchline.v1.record_pb2 import Record
from touchline.v1.venue_pb2_grpc import VenueServiceServicer

MOST_VENUES = 200
LARGEST_VENUE_BYTES = 30_000


@dataclass
class VenueServicer(VenueServiceServicer):
    backend: Backend
    answers: Answers

    def GetCalibration(
        self, request: venue.GetCalibrationRequest, context: ServicerContext
    ) -> venue.GetCalibrationResponse:
        check_values(request)
        match = self.backend.shown(record := self.backend.record(request.match_id))
        require(0 <= request.index < len(match.setup.cameras), "index", "is not one of the match's cameras")
        if request.index not in match.inputs:
            raise NotReadyError(f"Camera {request.index} has no upload or live source.")
        source, name = match.setup.cameras[request.index], f"Camera {request.index}"
        pitch = request.pitch if request.HasField("pitch") else match.setup.pitch
        check_pitch(pitch, "pitch")
        picture = self._picture(record, request.index, request.clicked.time_s)
        if request.clicked.clicks:
            return _described(fit_clicks(request.clicked, source, pitch, name), picture, pitch)
        if request.landmarks:
            marks = _landmarks(request.landmarks, name)
            return _described(fit_camera(marks, source.width, source.height, pitch), picture, pitch)
        found = self.answers.detect(DetectRequest(picture=picture, pitch=pitch))
        calibration = found.calibration if found.HasField("calibration") else None
        return venue.GetCalibrationResponse(picture=picture, calibration=calibration)

    def _picture(self, record: Record, index: int, time_s: float) -> bytes:
        files = self.backend.matches.files(record)
        if not time_s or record.match.live:
            return picture_place(self.backend, record.match.id, index).read() or b""
        if record.match.state == MATCH_STATE_FINISHED:
            return downloads.frame_at(files, index, time_s + files.setup.cameras[index].offset_s).picture
        return as_jpeg(frame_at(files.video(record.sources[index].path).url, time_s).picture())

    def _folder(self, group: str) -> Place:
        root = self.backend.matches.store.root
        return root / "groups" / _digest(group) / "venues" if group else root / "venues"

    def _place(self, name: str, group: str, field: str) -> Place:
        require(0 < len(name.strip()) <= LONGEST_NAME, field, f"must be from 1 to {LONGEST_NAME} characters")
        return self._folder(group) / f"{_digest(name.strip())}.pb"

    def SaveVenue(self, request: venue.SaveVenueRequest, context: ServicerContext) -> venue.SaveVenueResponse:
        given = request.venue
        given.format_version, given.name, given.group = (
            FORMAT_VERSION,
            given.name.strip(),
            CALLER.get().group or given.group,
        )
        place = self._place(given.name, given.group, "venue.name")
        check_values(request)
        check_pitch(given.pitch, "venue.pitch")
        require(len(given.cameras) <= MOST_CAMERAS, "venue.cameras", f"has more than {MOST_CAMERAS}")
        require(given.ByteSize() <= LARGEST_VENUE_BYTES, "venue", f"is over {LARGEST_VENUE_BYTES // 1000} kB")
        if not place.exists() and len(self._folder(given.group).names()) >= MOST_VENUES:
            raise LimitError(f"There are {MOST_VENUES} venues, which is the limit. Delete one.")
        content = given.SerializeToString()
        if not request.only_if_new:
            place.write(content)
        elif not place.create(content) and place.read() != content:
            raise ConflictError(f"There is already a venue called {given.name}.")
        place.flush()
        return venue.SaveVenueResponse()

    def ListVenues(self, request: venue.ListVenuesRequest, context: ServicerContext) -> venue.ListVenuesResponse:
        group, groups = CALLER.get().group, self.backend.matches.store.root / "groups"
        folders = [self._folder(group), *(groups / name / "venues" for name in ([] if group else groups.names()))]
        contents = ((folder / name).read() for folder in folders for name in folder.names() if name.endswith(".pb"))
        venues = [venue.Venue.FromString(content) for content in contents if content]
        for one in venues:
            check_version(one.format_version, f"The venue {one.name}")
        return venue.ListVenuesResponse(venues=sorted(venues, key=lambda one: one.name.casefold()))

    def DeleteVenue(self, request: venue.DeleteVenueRequest, context: ServicerContext) -> venue.DeleteVenueResponse:
        self._place(request.name, CALLER.get().group or request.group, "name").remove()
        return venue.DeleteVenueResponse()


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()


def _landmarks(given: Sequence[venue.Landmark], source: str) -> Landmarks:
    places_m = np.array([(one.x_m, one.y_m) for one in given])
    pixels = np.array([(one.u_px, one.v_px) for one in given])
    labels = [one.name[:LONGEST_NAME] or f"landmarks.{index}" for index, one in enumerate(given)]
    return Landmarks(Path(source), places_m, pixels, labels)


def _described(fitted: Fit, picture: bytes, pitch: Pitch) -> venue.GetCalibrationResponse:
    return venue.GetCalibrationResponse(
        calibration=fitted.camera.calibration(),
        misses_m=fitted.misses_m.tolist(),
        used=fitted.used.tolist(),
        notes=fitted.notes,
        painted_share=painted_share(pictures.opened(picture), fitted.camera, pitch),
    )
