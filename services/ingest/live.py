"""Reads live cameras, one thread each. Another replica takes a camera over if this one dies."""

import secrets
import threading
import time
from contextlib import suppress

import redis

from touchline.errors import InputError
from touchline.shared.limits import LONGEST_VIDEO_S
from touchline.shared.platform.cameras import live_segments, live_sources
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.cameras.live_segments import Piece
from touchline.shared.platform.serving.logs import log
from touchline.shared.platform.state.intake import LiveIntake
from touchline.shared.platform.state.matches import Matches
from touchline.shared.platform.state.streams import LIVE, Work, WorkQueue
from touchline.shared.platform.workers.handlers import wanted
from touchline.shared.platform.workers.worker import Running, UnwantedError, beating
from touchline.v1.football_pb2 import Span
from touchline.v1.pipeline_pb2 import Segment
from touchline.v1.record_pb2 import Record

MOST_CAMERAS_EACH = 50
MOST_OPEN_EACH = 5
RECONNECT_S = 1.0
ASK_EVERY_S = 0.5


class _TakenOverError(Exception):
    """Another replica has this camera."""


class _Camera:
    def __init__(self, running: Running, matches: Matches, hosts: AllowedHosts, record: Record, index: int) -> None:
        self.running, self.matches, self.hosts, self.index = running, matches, hosts, index
        self.match_id, self._files, self._intake = record.match.id, matches.files(record), LiveIntake(matches, record)
        self._offset_s = self._files.setup.cameras[index].offset_s
        self._most_open = MOST_OPEN_EACH * len(self._files.setup.cameras)
        earlier = (Segment.FromString(piece.payload) for piece in self._intake.earlier())
        self._last = next((segment for segment in earlier if segment.camera == index), None)
        self._asked_s, self._ending, self._problem = 0.0, False, ""

    @property
    def _covered_s(self) -> float:
        """The time that has been sent up to, by the match's clock."""
        return self._last.span.end_s - self._offset_s if self._last else 0.0

    @property
    def _frames(self) -> int:
        return self._last.first_frame + self._last.frames if self._last else 0

    def read(self) -> bool:
        """Until the match ends, which gives True, or this service stops."""
        if self._last and self._last.last:
            return True
        url = ((self._files.folder / f"addresses/{self.index}").read() or b"").decode()
        while not self._is_ending():
            if self.running.stop.is_set():
                return False
            try:
                self._follow(url)
                problem = "The camera's stream ended, or its clock jumped."
            except (live_sources.CameraError, InputError) as error:
                problem = str(error)
            if not self._ending and not self.running.stop.is_set():
                self._after_loss(problem)
        self._send_gap(last=True)
        return True

    def _now_s(self, first_s: float = 0.0) -> float:
        """Match time runs by the clock from the first picture of any camera, which was `first_s` ago if this is it."""
        return time.time() - self.matches.begin_clock(self.match_id, time.time() - first_s)

    def _is_ending(self) -> bool:
        if time.monotonic() - self._asked_s > ASK_EVERY_S:
            self._asked_s = time.monotonic()
            self._ending = wanted(self.matches, self.match_id, 0).ending or self._covered_s > LONGEST_VIDEO_S
        return self._ending

    def _follow(self, url: str) -> None:
        shift_s = None
        with live_sources.opened(url, self.hosts) as source:
            for piece in live_segments.pieces(*source):
                if piece:
                    shift_s = self._shift_s(piece.segment.span) if shift_s is None else shift_s
                    self._offer(piece, shift_s + self._offset_s)
                # A stopping service reads on to the end of the segment in hand.
                if (piece or shift_s is None) and (self._is_ending() or self.running.stop.is_set()):
                    return

    def _shift_s(self, first: Span) -> float:
        """From the source's own seconds to the match's."""
        length_s = first.end_s - first.start_s
        since_s = self._now_s(length_s) - length_s
        return (0.0 if since_s < 0.1 and not self._last else max(since_s, self._covered_s)) - first.start_s

    def _offer(self, piece: Piece, shift_s: float) -> None:
        """A segment for which there is no room, in the services, the store or Redis, is dropped whole."""
        segment, self._problem = piece.segment, ""
        segment.span.start_s = segment.offset_s = round(segment.span.start_s + shift_s, 6)
        segment.span.end_s = round(segment.span.end_s + shift_s, 6)
        segment.camera, segment.first_frame = self.index, self._frames
        with suppress(OSError):
            if self._intake.has_room(self._most_open):
                segment.path = f"live/{self.index}_{secrets.token_hex(8)}.mkv"
                self._files.video(segment.path).write(piece.content)
                self._files.file_segment(segment)
                return self._send(segment)
        self.running.metrics.dropped.inc(segment.frames)
        return self.running.ledger.mark(self.match_id, "dropped_frames:ingest", segment.frames, "HINCRBY")

    def _after_loss(self, problem: str) -> None:
        if problem != self._problem:
            self._problem = problem
            self.running.metrics.reconnects.inc()
            log.warning("camera %d: %s", self.index, problem, extra={"match": self.match_id})
            note = f"Camera {self.index} was lost after {self._covered_s:.0f} s. {problem}"
            self.running.ledger.note(self.match_id, note)
        # Tracking waits for every camera, so it is told that this one has nothing.
        if self._intake.has_room(self._most_open):
            self._send_gap(last=False)
        self.running.stop.wait(RECONNECT_S)

    def _send_gap(self, last: bool) -> None:
        covered_s, now_s = self._covered_s, self._now_s()
        until_s = covered_s if now_s - covered_s < ASK_EVERY_S else now_s
        if last or until_s > covered_s:
            gap = Segment(camera=self.index, first_frame=self._frames, last=last, live=True)
            gap.span.start_s, gap.span.end_s = covered_s + self._offset_s, until_s + self._offset_s
            self._send(gap)

    def _send(self, segment: Segment) -> None:
        while other := self._intake.add("detection", segment.SerializeToString()):
            if Segment.FromString(other.payload).camera == self.index:
                raise _TakenOverError
        self._last = segment


def read_cameras(running: Running, matches: Matches, hosts: AllowedHosts) -> None:
    """Until the service stops."""
    queue, threads = running.queue(LIVE), list[threading.Thread]()

    def step() -> None:
        threads[:] = [thread for thread in threads if thread.is_alive()]
        if len(threads) >= MOST_CAMERAS_EACH:
            running.stop.wait(RECONNECT_S)
        elif work := queue.take():
            threads.append(threading.Thread(target=_read, args=(running, matches, hosts, queue, work)))
            threads[-1].start()

    running.while_redis_allows(step, queue.join)
    for thread in threads:
        thread.join()


def _read(running: Running, matches: Matches, hosts: AllowedHosts, queue: WorkQueue, work: Work) -> None:
    """After any trouble the entry is simply let go, and is taken up afresh, here or elsewhere."""
    try:
        with beating(running.abandoned_after_s / 4, lambda: queue.hold(work)):
            camera = _Camera(running, matches, hosts, wanted(matches, work.match_id, 0), work.sequence)
            queue.finish(work, {} if camera.read() else {LIVE: b""})
    except UnwantedError:
        with suppress(redis.RedisError):
            queue.finish(work)
    except _TakenOverError:
        return
    except Exception as error:
        # Only the kind: FFmpeg's messages and frames hold the URL.
        log.warning(
            "camera %d is waiting after %s", work.sequence, type(error).__name__, extra={"match": work.match_id}
        )
        running.metrics.retries.inc()
