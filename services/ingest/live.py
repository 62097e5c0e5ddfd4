"""Reads live cameras, one thread each. Another replica takes a camera over if this one dies."""

import secrets
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field

import redis

from touchline.shared.errors import InputError
from touchline.shared.limits import LONGEST_VIDEO_S
from touchline.shared.platform.cameras import live_segments, live_sources
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.cameras.live_segments import Piece
from touchline.shared.platform.serving.logs import log
from touchline.shared.platform.state.backpressure import room
from touchline.shared.platform.state.steps import Steps
from touchline.shared.platform.state.store import Store
from touchline.shared.platform.state.streams import LIVE, Work, WorkQueue
from touchline.shared.platform.workers.worker import Running, beating
from touchline.v1.pipeline_pb2 import Segment

MOST_CAMERAS_EACH = 50
MOST_OPEN_EACH = 5
RECONNECT_S = 1.0
ASK_EVERY_S = 0.5


class _Over(Exception):
    """The match has stopped, or another replica has this camera."""


@dataclass
class _Camera:
    running: Running
    store: Store
    hosts: AllowedHosts
    match_id: str
    index: int
    _mark: str = ""
    """The time that has been sent up to, and the frames in it, as the ledger has them."""
    _asked_s: float = 0.0
    _ending: bool = False
    _problem: str = ""
    _steps: Steps = field(init=False)

    @property
    def _sent(self) -> tuple[float, int]:
        covered_s, frames, *_ = self._mark.split() or ("0", "0")
        return float(covered_s), int(frames)

    def read(self) -> bool:
        """Until the match ends, which gives True, or this service stops."""
        ledger, self._steps = self.running.ledger, Steps(self.running.ledger.client)
        url, self._mark = ledger.fields(self.match_id, f"live:{self.index}", f"covered:{self.index}")
        if not url or self._mark.endswith("last"):
            return True
        cameras = len(self.store.opened(self.match_id)[0].cameras)
        while not self._is_ending():
            if self.running.stop.is_set():
                return False
            try:
                self._follow(url, cameras)
                problem = "The camera's stream ended, or its clock jumped."
            except (live_sources.CameraError, InputError) as error:
                problem = str(error)
            if not self._ending and not self.running.stop.is_set():
                self._after_loss(problem, cameras)
        self._send_gap(last=True)
        return True

    def _now_s(self, first_s: float = 0.0) -> float:
        """Match time runs by the clock from the first picture of any camera, which was `first_s` ago if this is it."""
        self.running.ledger.mark(self.match_id, "began_s", time.time() - first_s, "HSETNX")
        return time.time() - float(self.running.ledger.fields(self.match_id, "began_s")[0] or time.time())

    def _is_ending(self) -> bool:
        if time.monotonic() - self._asked_s > ASK_EVERY_S:
            self._asked_s = time.monotonic()
            if not self.running.ledger.is_running(self.match_id):
                raise _Over
            self._ending = (
                self.running.ledger.counters(self.match_id, "ending") == [1] or self._sent[0] > LONGEST_VIDEO_S
            )
        return self._ending

    def _follow(self, url: str, cameras: int) -> None:
        shift_s, offset_s = None, self.store.opened(self.match_id)[0].cameras[self.index].offset_s
        with live_sources.opened(url, self.hosts) as source:
            for piece in live_segments.pieces(*source):
                if piece:
                    start_s, length_s = (
                        piece.segment.span.start_s,
                        piece.segment.span.end_s - piece.segment.span.start_s,
                    )
                    if shift_s is None:
                        since_s = self._now_s(length_s) - length_s
                        shift_s = (0.0 if since_s < 0.1 and not self._mark else max(since_s, self._sent[0])) - start_s
                    self._offer(piece, shift_s, offset_s, cameras)
                # A stopping service reads on to the end of the segment in hand.
                if (piece or shift_s is None) and (self._is_ending() or self.running.stop.is_set()):
                    return

    def _offer(self, piece: Piece, shift_s: float, offset_s: float, cameras: int) -> None:
        """A segment for which there is no room, in the services, the store or Redis, is dropped whole."""
        segment, self._problem = piece.segment, ""
        segment.span.start_s, segment.span.end_s = (
            round(time_s + shift_s + offset_s, 6) for time_s in (segment.span.start_s, segment.span.end_s)
        )
        segment.camera, segment.first_frame, segment.offset_s = self.index, self._sent[1], segment.span.start_s
        with suppress(OSError):
            if room(self.running.ledger, self.match_id, MOST_OPEN_EACH * cameras) > 0:
                place = self.store.of(self.match_id) / "live" / f"{self.index}_{secrets.token_hex(8)}.mkv"
                place.write([piece.content])
                segment.path = place.url
                self.store.file_segment(self.match_id, segment)
                return self._send(segment, f"{segment.span.end_s - offset_s} {segment.first_frame + segment.frames}")
        self.running.metrics.dropped.inc(segment.frames)
        return self.running.ledger.mark(self.match_id, "dropped_frames", segment.frames, "HINCRBY")

    def _after_loss(self, problem: str, cameras: int) -> None:
        if problem != self._problem:
            self._problem = problem
            self.running.metrics.reconnects.inc()
            log.warning("camera %d: %s", self.index, problem, extra={"match": self.match_id})
            self.running.ledger.note(
                self.match_id, f"Camera {self.index} was lost after {self._sent[0]:.0f} s. {problem}"
            )
        # Tracking waits for every camera, so it is told that this one has nothing.
        if room(self.running.ledger, self.match_id, MOST_OPEN_EACH * cameras) > 0:
            self._send_gap(last=False)
        self.running.stop.wait(RECONNECT_S)

    def _send_gap(self, last: bool) -> None:
        (covered_s, frames), offset_s = self._sent, self.store.opened(self.match_id)[0].cameras[self.index].offset_s
        now_s = self._now_s()
        until_s = covered_s if now_s - covered_s < ASK_EVERY_S else now_s
        if last or until_s > covered_s:
            gap = Segment(camera=self.index, first_frame=frames, last=last, live=True)
            gap.span.start_s, gap.span.end_s = covered_s + offset_s, until_s + offset_s
            self._send(gap, f"{until_s} {frames}{' last' * last}")

    def _send(self, segment: Segment, mark: str) -> None:
        if not self._steps.send(
            self.match_id, "detection", segment.SerializeToString(), f"covered:{self.index}", self._mark, mark
        ):
            raise _Over
        self._mark = mark


def read_cameras(running: Running, store: Store, hosts: AllowedHosts) -> None:
    """Until the service stops."""
    queue, threads = running.queue(LIVE), list[threading.Thread]()

    def step() -> None:
        threads[:] = [thread for thread in threads if thread.is_alive()]
        if len(threads) >= MOST_CAMERAS_EACH:
            running.stop.wait(RECONNECT_S)
        elif work := queue.take():
            threads.append(
                threading.Thread(
                    target=_read,
                    args=(running, queue, work, _Camera(running, store, hosts, work.match_id, work.sequence)),
                )
            )
            threads[-1].start()

    running.while_redis_allows(step, queue.join)
    for thread in threads:
        thread.join()


def _read(running: Running, queue: WorkQueue, work: Work, camera: _Camera) -> None:
    """After any trouble the entry is simply let go, and is taken up afresh, here or elsewhere."""
    try:
        with beating(running.abandoned_after_s / 4, lambda: queue.hold(work)):
            queue.finish(work, {} if camera.read() else {LIVE: b""})
    except _Over:
        with suppress(redis.RedisError):
            if not running.ledger.is_running(work.match_id):
                queue.finish(work)
    except Exception as error:
        # Only the kind: FFmpeg's messages and frames hold the URL.
        log.warning(
            "camera %d is waiting after %s", work.sequence, type(error).__name__, extra={"match": work.match_id}
        )
        running.metrics.retries.inc()
