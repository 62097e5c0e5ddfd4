"""The venue service on gRPC."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from grpc import ServicerContext

from touchline.services.api.backend import Backend
from touchline.services.api.checks import LARGEST_BYTES, LONGEST_NAME
from touchline.services.api.inputs import picture_place
from touchline.shared.errors import LimitError, NotReadyError
from touchline.shared.geometry.calibration.fit import fit_camera
from touchline.shared.geometry.calibration.landmarks import Landmarks
from touchline.shared.limits import FORMAT_VERSION, MOST_CAMERAS
from touchline.shared.platform.checks import check_pitch, check_values, require
from touchline.shared.platform.serving.answers import Answers
from touchline.shared.platform.storage import Place
from touchline.v1 import venue_pb2 as venue
from touchline.v1.pictures_pb2 import DetectRequest
from touchline.v1.venue_pb2_grpc import VenueServiceServicer

MOST_VENUES = 200


@dataclass
class VenueServicer(VenueServiceServicer):
    backend: Backend
    answers: Answers

    def GetCalibration(
        self, request: venue.GetCalibrationRequest, context: ServicerContext
    ) -> venue.GetCalibrationResponse:
        check_values(request)
        match = self.backend.match(request.match_id)
        require(0 <= request.index < len(match.setup.cameras), "index", "is not one of the match's cameras")
        if request.index not in match.inputs:
            raise NotReadyError(f"Camera {request.index} has no upload or live source.")
        if not request.landmarks:
            picture = picture_place(self.backend, match.id, request.index).read() or b""
            found = self.answers.detect(DetectRequest(picture=picture, pitch=match.setup.pitch))
            return venue.GetCalibrationResponse(
                picture=picture, calibration=found.calibration if found.HasField("calibration") else None
            )
        table, source = (
            np.array([(one.x_m, one.y_m, one.u_px, one.v_px) for one in request.landmarks]),
            match.setup.cameras[request.index],
        )
        labels = [one.name[:LONGEST_NAME] or f"landmarks.{index}" for index, one in enumerate(request.landmarks)]
        marks = Landmarks(Path(f"Camera {request.index}"), table[:, :2], table[:, 2:], list(range(len(table))), labels)
        fitted = fit_camera(marks, source.width, source.height, match.setup.pitch)
        return venue.GetCalibrationResponse(
            calibration=fitted.camera.calibration(),
            misses_m=fitted.misses_m.tolist(),
            used=fitted.used.tolist(),
            notes=fitted.notes,
        )

    @property
    def _folder(self) -> Place:
        return self.backend.store.root / "venues"

    def _place(self, name: str, field: str) -> Place:
        require(0 < len(name.strip()) <= LONGEST_NAME, field, f"must be from 1 to {LONGEST_NAME} characters")
        return self._folder / f"{hashlib.sha256(name.strip().encode()).hexdigest()}.pb"

    def SaveVenue(self, request: venue.SaveVenueRequest, context: ServicerContext) -> venue.SaveVenueResponse:
        given, place = request.venue, self._place(request.venue.name, "venue.name")
        check_values(request)
        check_pitch(given.pitch, "venue.pitch")
        require(len(given.cameras) <= MOST_CAMERAS, "venue.cameras", f"has more than {MOST_CAMERAS}")
        require(given.ByteSize() <= LARGEST_BYTES, "venue", f"is over {LARGEST_BYTES // 1000} kB")
        if not place.exists() and len(self._folder.names()) >= MOST_VENUES:
            raise LimitError(f"There are {MOST_VENUES} venues, which is the limit. Delete one.")
        given.format_version, given.name = FORMAT_VERSION, given.name.strip()
        place.write([given.SerializeToString()])
        return venue.SaveVenueResponse()

    def ListVenues(self, request: venue.ListVenuesRequest, context: ServicerContext) -> venue.ListVenuesResponse:
        venues = (
            venue.Venue.FromString(content)
            for name in self._folder.names()
            if (content := (self._folder / name).read())
        )
        return venue.ListVenuesResponse(venues=sorted(venues, key=lambda one: one.name.casefold()))

    def DeleteVenue(self, request: venue.DeleteVenueRequest, context: ServicerContext) -> venue.DeleteVenueResponse:
        self._place(request.name, "name").remove()
        return venue.DeleteVenueResponse()
