"""Kills and pauses services, wipes Redis and fills the disk in mid-match, while an official corrects another match.

Each match must be decided as `analyse` decides it, and each acknowledged correction kept.

`python -m tests.chaos ROUNDS` runs it with faults drawn at random from a fixed seed.
"""

import os
import random
import resource
import signal
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import count, cycle, takewhile
from pathlib import Path

import grpc
import redis

from benchmarks import runs
from benchmarks.stack import up, wait_for
from tests.calls import finished, frames, revisions, stream_setup
from tests.commands import SAMPLE, SAMPLE_MATCH
from tests.feeds import analysed, feed, through_ball
from tests.refilm import refilm, sized, turned
from touchline.cli.match_file import load_setup
from touchline.cli.model_set import Models
from touchline.shared.platform.state.streams import GROUP, STAGES, stream_key
from touchline.v1.api_pb2 import MATCH_STATE_FINISHED
from touchline.v1.correction_pb2 import Fact

TAKEOVER_S = 2
KILL, PAUSE, DRAIN = signal.SIGKILL, signal.SIGSTOP, signal.SIGTERM
LOSE, FILL = "lose", "fill"
"""Everything in Redis is lost. Every write to a file fails for a while."""
WRITERS = ("ingest", "tracking", "coordinator", "jobs")
OTHERS = ("redis", "api", "decision", "ingest", "jobs")
IN_A_FEED = ("tracking", "coordinator", "redis", "api", "decision", "ingest")


@dataclass
class Play:
    send: object
    """Takes a client, and gives a match's id and whatever is still to be sent."""
    expected: list
    victims: tuple
    lasts_s: float


def video_play(video=SAMPLE, match=SAMPLE_MATCH):
    with runs.analysed([video], Models(), match) as analysis:
        setup = load_setup(match, [video])
        return Play(lambda client: (client.submit(setup, [video]), None), analysis.revisions, (*STAGES, *OTHERS), 4.0)


def drawn_laps(rng):
    """Passes to receivers on either side of the line, which end in a goal, out of play or at their feet."""
    rows = []
    for lap in range(rng.randint(3, 8)):
        people = {"h9": (rng.uniform(26, 36), rng.uniform(-10, 10)), "h10": (rng.uniform(22, 33), -14)}
        passes = (0, "h8"), (1, "h8"), (rng.uniform(2, 2.8), rng.choice(("h9", "h10", "h11")))
        end = rng.choice(((54, rng.uniform(-9, 9), 1), (40, 36), passes[-1][1]))
        rows += feed(*passes, (4, end), end_s=6, people=people, start_s=30 * lap)
    return rows


def feed_plays(folder, rng):
    """One from a file, and the same streamed."""
    folder.mkdir(exist_ok=True)
    sent = frames(folder, drawn_laps(rng))
    analysis = analysed(folder / "feed.csv")
    return [
        Play(
            lambda client: (client.submit(analysis.setup, [folder / "feed.csv"]), None),
            analysis.revisions,
            IN_A_FEED,
            0.5,
        ),
        Play(lambda client: (client.submit(stream_setup()), sent), analysis.revisions, IN_A_FEED[:-1], 0.3),
    ]


class Chaos:
    """Spare copies are there to take work over from a paused one, which then wakes and tries to finish it too."""

    def __init__(self, stack, spares, folder):
        self.stack, self.redis, self._spares, self._held = stack, stack.redis(), spares, {}
        self._folder, self.corrections = folder, 0

    def close(self):
        for held, _ in self._held.values():
            held.close()

    def _restore(self):
        for service in self._spares:
            if service not in self._held or self._held[service][1].poll() is not None:
                if service in self._held:
                    self._held[service][0].close()
                held = ExitStack()
                self._held[service] = held, held.enter_context(self.stack.replica(service))[0]
        wait_for(self.stack.serving)

    def _busy(self, service):
        """The process that holds some of that stage's work."""
        with suppress(redis.RedisError, IndexError):
            return int(self.redis.xpending_range(stream_key(service), GROUP, "-", "+", 1)[0]["consumer"].split()[1])

    def _strike(self, service, how, after_s, ended):
        """Whether it struck while the match was running."""
        time.sleep(after_s)
        if how == LOSE and not ended:
            with suppress(redis.RedisError):
                return self.redis.flushall()
            return False
        while not (pid := self._busy(service) if service in STAGES else self.stack.pid(service)) and not ended:
            time.sleep(0.001)
        if ended:
            return False
        with suppress(ProcessLookupError):
            if how == FILL:
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))
                time.sleep(TAKEOVER_S / 2)
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
                return True
            os.kill(pid, how)
            if how == PAUSE:
                time.sleep(1.5 * TAKEOVER_S)
                os.kill(pid, signal.SIGCONT)
        return True

    def _correct(self, match_id, ended):
        """The authors of the corrections that were acknowledged."""
        authors = []
        with self.stack.client() as client:
            for number in takewhile(lambda _: not ended, count()):
                with suppress(grpc.RpcError):
                    facts = [Fact(player=("h10", "h9")[number % 2])]
                    client.correct(match_id, client.decisions(match_id)[0], facts, author := f"Official {number}")
                    authors.append(author)
                time.sleep(0.4)
        return authors

    def round(self, play, faults):
        """`faults` are (service, signal, seconds to wait). Returns those that struck in time."""
        self._restore()
        ended = []
        with self.stack.client() as client, ThreadPoolExecutor(len(faults) + 2) as pool:
            other_id = finished(client, self._folder, through_ball())
            correcting = pool.submit(self._correct, other_id, ended)
            match_id, rest = play.send(client)
            strikes = [pool.submit(self._strike, *fault, ended) for fault in faults]
            sending = pool.submit(lambda: rest and client.stream(match_id, rest))
            try:
                responses, deadline = [], time.monotonic() + 300
                for response in client.watch(match_id):
                    responses.append(response)
                    assert time.monotonic() < deadline and not (sending.done() and sending.exception()), (
                        faults,
                        response,
                        sending,
                    )
            finally:
                ended.append(True)
            struck = [fault for fault, strike in zip(faults, strikes, strict=True) if strike.result()]
            assert (responses[-1].match.state, responses[-1].match.problems) == (MATCH_STATE_FINISHED, []), faults
            assert revisions(responses) == revisions(client.watch(match_id)) == play.expected, faults
            acknowledged = correcting.result()
            kept = {one.author for made in revisions(client.watch(other_id)) for one in made.corrections}
            assert set(acknowledged) <= kept, faults
            self.corrections += len(acknowledged)
            client.delete(match_id)
            client.delete(other_id)
        return struck


@contextmanager
def chaos_on(stack, spares, folder):
    try:
        yield (chaos := Chaos(stack, spares, folder))
    finally:
        chaos.close()


def drawn_fault(rng, victim, lasts_s):
    ways = (KILL, KILL, PAUSE, DRAIN, *(LOSE, LOSE) * (victim == "redis"), *(FILL,) * (victim in WRITERS))
    return victim, rng.choice(ways), rng.uniform(0, lasts_s)


def main(rounds):
    rng, counts = random.Random(7), Counter()
    with (
        tempfile.TemporaryDirectory() as name,
        up(folder := Path(name), "--takeover-s", TAKEOVER_S) as stack,
        chaos_on(stack, (*STAGES, "ingest"), folder) as chaos,
    ):
        panning = refilm(folder / "pan.mp4", lambda picture, time_s: turned(picture, 2.2 * time_s - 6, 0, 1.12))
        small = refilm(folder / "small.mp4", sized(1280, 720))
        videos = cycle([video_play(), video_play(panning, None), video_play(small, None)])
        for number in range(rounds):
            play = next(videos) if number % 10 == 0 else feed_plays(folder / "feed", rng)[number % 2]
            victims = rng.sample(play.victims, rng.randint(1, 3))
            struck = chaos.round(play, [drawn_fault(rng, victim, play.lasts_s) for victim in victims])
            told = [(getattr(how, "name", how), service) for service, how, _ in struck]
            counts.update(word for fault in told for word in fault)
            print(f"{number + 1}: equal after {', '.join(map(' '.join, told)) or 'no fault in time'}", flush=True)
    print(f"{rounds} matches decided as `analyse` does, and {chaos.corrections} corrections kept.")
    print(f"Faults that struck mid-match: {dict(sorted(counts.items()))}")


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    main(int(sys.argv[1]))
