"""Takes in a match's uploads and live cameras, and keeps each one's first picture."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

import cv2

from touchline.errors import InputError, LimitError, NotReadyError
from touchline.services.api.backend import Backend, check_unstarted
from touchline.shared.arrays import Picture
from touchline.shared.feeds import tracks_csv
from touchline.shared.feeds.windows import windows_of
from touchline.shared.football.setups import input_names
from touchline.shared.platform.cameras import live_segments, live_sources
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.checks import require
from touchline.shared.platform.state.journal import History
from touchline.shared.platform.storage import Place
from touchline.shared.vision.video import camera_of, first_picture
from touchline.v1 import api_pb2 as api
from touchline.v1.football_pb2 import Pitch
from touchline.v1.record_pb2 import Entry, Source
from touchline.v1.setup_pb2 import Camera

# A first picture must fit in one gRPC message.
LARGEST_PICTURE_BYTES = 3_500_000
QUALITIES = (92, 75, 50, 20, 5)


def picture_place(backend: Backend, match_id: str, index: int) -> Place:
    return backend.matches.store.of(match_id) / f"camera{index}.jpg"


@dataclass(frozen=True)
class Inputs:
    backend: Backend
    hosts: AllowedHosts
    largest_bytes: float

    def upload(self, requests: Iterator[api.UploadFileRequest]) -> api.Match:
        first = next(requests, api.UploadFileRequest())
        check_unstarted(record := self.backend.record(first.match_id))
        match, names = record.match, input_names(record.match.setup)
        require(
            0 <= first.index < len(names),
            "index",
            f"must be from 0 to {len(names) - 1}" if names else "names no file: this match's frames are streamed",
        )
        require(first.size_bytes > 0, "size_bytes", "must be given, and the file must not be empty")
        self._check_room(first.size_bytes)
        folder, name = self.backend.matches.store.of(match.id), f"uploads/{first.index}_{secrets.token_hex(8)}"
        _write(place := folder / name, chain([first], requests), first.size_bytes)
        try:
            if match.setup.feed.provider == "csv":
                _check_opening(place, names[0], match.setup.pitch)
            picture = first_picture(place.url) if match.setup.cameras else None
            return self._adopt(match.id, first.index, Source(path=name), picture)
        except InputError as error:
            place.remove()
            if self.backend.ledger.record(match.id) is None:
                folder.remove_folder()
            raise type(error)(str(error).replace(place.url, names[first.index][:100] or "The upload")) from error

    def _check_room(self, size_bytes: int) -> None:
        if size_bytes > self.largest_bytes:
            raise LimitError(f"size_bytes is over the limit of {self.largest_bytes / 1e9:g} GB for one file.")
        if not self.backend.matches.store.has_room(size_bytes):
            raise LimitError("The store has no room for this file. Delete matches, or try again later.")

    def attach(self, request: api.AttachCameraRequest) -> api.Match:
        check_unstarted(record := self.backend.record(request.match_id))
        match = record.match
        require(not match.setup.parts, "match_id", "is of a match in parts, which are uploaded")
        require(0 <= request.index < len(match.setup.cameras), "index", "is not one of the match's cameras")
        try:
            with live_sources.opened(request.url, self.hosts) as source:
                picture = live_segments.first_picture(*source)
        except live_sources.CameraError as error:
            raise NotReadyError(str(error)) from None
        # The address may hold a password, so it is kept apart from the record, and goes when the match ends.
        (self.backend.matches.store.of(match.id) / f"addresses/{request.index}").write(request.url.encode())
        return self._adopt(match.id, request.index, Source(), picture)

    def _adopt(self, match_id: str, index: int, source: Source, picture: Picture | None) -> api.Match:
        before = self.backend.record(match_id)
        if picture is not None and index < len(before.match.setup.cameras):
            check_unstarted(before)
            source.seen.CopyFrom(camera_of(picture))
            check_size(before.match.setup.cameras[index], source.seen, f"setup.cameras.{index}")
            picture_place(self.backend, match_id, index).write(as_jpeg(picture))

        def adopted(history: History, entry: Entry) -> None:
            check_unstarted(record := entry.record)
            record.sources[index].CopyFrom(source)
            record.match.inputs[:] = sorted(record.sources)
            record.match.live = not all(one.path for one in record.sources.values())

        after = self.backend.matches.change(match_id, adopted).record
        if index in before.sources and before.sources[index].path:
            with suppress(OSError):
                self.backend.matches.files(before).video(before.sources[index].path).remove()
        return self.backend.shown(after)


def _check_opening(place: Place, name: str, pitch: Pitch) -> None:
    """A fault in a feed's first second is a fault of the whole file. A later one leaves a gap."""
    with place.open() as file:
        next(windows_of(tracks_csv.frames_in(file, name), pitch, name))


def as_jpeg(picture: Picture) -> bytes:
    files = (cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1] for quality in QUALITIES)
    return next(file for file in files if len(file) < LARGEST_PICTURE_BYTES).tobytes()


def check_size(given: Camera, seen: Camera, field: str) -> None:
    """A calibration holds only for pictures of the size that it was made for."""
    fits = not given.width or (given.width, given.height) == (seen.width, seen.height)
    require(fits, field, f"is {given.width} x {given.height}, but its picture is {seen.width} x {seen.height}")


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
        place.upload(chunks(), size_bytes)
        place.flush()
    except Exception as error:
        # The store's client may report the sender's fault as its own.
        raise (stopped_by or [error])[0] from None
