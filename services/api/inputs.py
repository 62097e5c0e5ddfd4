"""Takes in a match's uploads and live cameras, and keeps each one's first picture."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

import cv2

from touchline.services.api import checks
from touchline.services.api.backend import Backend
from touchline.shared.arrays import Picture
from touchline.shared.errors import InputError, LimitError, NotReadyError
from touchline.shared.platform.cameras import live_segments, live_sources
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.checks import require
from touchline.shared.platform.storage import Folder, Place, place_at
from touchline.shared.vision.video import camera_of, first_picture
from touchline.v1 import api_pb2 as api
from touchline.v1.pipeline_pb2 import Source

# A first picture must fit in one gRPC message.
LARGEST_PICTURE_BYTES = 3_500_000
QUALITIES = (92, 75, 50, 20, 5)


def picture_place(backend: Backend, match_id: str, index: int) -> Place:
    return backend.store.of(match_id) / f"camera{index}.jpg"


@dataclass(frozen=True)
class Inputs:
    backend: Backend
    hosts: AllowedHosts
    largest_bytes: float

    def upload(self, requests: Iterator[api.UploadFileRequest]) -> api.Match:
        first = next(requests, api.UploadFileRequest())
        match = self.backend.unstarted(first.match_id)
        names = [camera.name for camera in match.setup.cameras] or match.setup.feed.files
        require(
            0 <= first.index < len(names),
            "index",
            f"must be from 0 to {len(names) - 1}" if names else "names no file: this match's frames are streamed",
        )
        require(first.size_bytes > 0, "size_bytes", "must be given, and the file must not be empty")
        self._check_room(first.size_bytes)
        place = self.backend.store.of(match.id) / "uploads" / f"{first.index}_{secrets.token_hex(8)}"
        _write(place, chain([first], requests), first.size_bytes)
        try:
            picture = first_picture(place.url) if match.setup.cameras else None
            return self._adopt(match.id, first.index, Source(path=place.url), picture)
        except InputError as error:
            (place if self.backend.ledger.progress(match.id) else self.backend.store.of(match.id)).remove()
            raise type(error)(str(error).replace(place.url, names[first.index][:100] or "The upload")) from error

    def _check_room(self, size_bytes: int) -> None:
        if size_bytes > self.largest_bytes:
            raise LimitError(f"size_bytes is over the limit of {self.largest_bytes / 1e9:g} GB for one file.")
        root = self.backend.store.root
        if isinstance(root, Folder) and size_bytes > shutil.disk_usage(root.path).free:
            raise LimitError("The store has no room for this file. Delete matches, or try again later.")

    def attach(self, request: api.AttachCameraRequest) -> api.Match:
        match = self.backend.unstarted(request.match_id)
        require(0 <= request.index < len(match.setup.cameras), "index", "is not one of the match's cameras")
        try:
            with live_sources.opened(request.url, self.hosts) as source:
                picture = live_segments.first_picture(*source)
        except live_sources.CameraError as error:
            raise NotReadyError(str(error)) from None
        return self._adopt(match.id, request.index, Source(live_url=request.url), picture)

    def _adopt(self, match_id: str, index: int, source: Source, picture: Picture | None) -> api.Match:
        self.backend.unstarted(match_id)
        if picture is not None:
            source.seen.CopyFrom(camera_of(picture))
            checks.check_size(
                self.backend.ledger.given_setup(match_id).cameras[index], source.seen, f"setup.cameras.{index}"
            )
            files = (cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1] for quality in QUALITIES)
            picture_place(self.backend, match_id, index).write(
                [next(file for file in files if len(file) < LARGEST_PICTURE_BYTES).tobytes()]
            )
        if (replaced := self.backend.ledger.set_source(match_id, index, source)) is None:
            self.backend.unstarted(match_id)
        elif replaced.path and replaced.path != source.path:
            with suppress(OSError):
                place_at(replaced.path).remove()
        return self.backend.match(match_id)


def _write(place: Place, requests: Iterator[api.UploadFileRequest], size_bytes: int) -> None:
    stopped_by: list[Exception] = []

    def chunks() -> Iterator[bytes]:
        try:
            left_bytes = size_bytes
            for request in requests:
                left_bytes -= len(request.chunk)
                require(left_bytes >= 0, "size_bytes", "is less than what was sent")
                yield request.chunk
            require(left_bytes == 0, "size_bytes", "is more than what was sent")
        except Exception as error:
            stopped_by.append(error)
            raise

    try:
        place.write(chunks())
    except Exception as error:
        # The S3 client reports the sender's fault as its own.
        raise (stopped_by or [error])[0] from None
