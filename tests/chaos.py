"""Kills and pauses services in the middle of matches, and compares each match with `analyse`.

`python -m tests.chaos ROUNDS` runs it with faults drawn at random from a fixed seed.
"""

import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import redis

from benchmarks import runs
from benchmarks.stack import up, wait_for
from tests.calls import frames, revisions, stream_setup
from tests.commands import SAMPLE, SAMPLE_MATCH
from tests.feeds import analysed, feed, through_ball
from touchline.cli.match_file import load_setup
from touchline.cli.model_set import Models
from touchline.shared.platform.state.streams import GROUP, STAGES, stream_key
from touchline.v1.api_pb2 import MATCH_STATE_FINISHED

TAKEOVER_S = 2
KILL, PAUSE, DRAIN = signal.SIGKILL, signal.SIGSTOP, signal.SIGTERM
OTHERS = ("redis", "api", "decision", "ingest", "jobs")
IN_A_FEED = ("tracking", "coordinator", "redis", "api", "decision", "ingest")


@dataclass
class Play:
    send: object
    """Takes a client, and gives a match's id and whatever is still to be sent."""
    expected: list
    victims: tuple
    lasts_s: float


def video_play():
    with runs.analysed([SAMPLE], Models(), SAMPLE_MATCH) as analysis:
        setup = load_setup(SAMPLE_MATCH, [SAMPLE])
        return Play(lambda client: (client.submit(setup, [SAMPLE]), None), analysis.revisions, (*STAGES, *OTHERS), 4.0)


def feed_plays(folder):
    """One from a file, and the same streamed."""
    rows = feed((0, "h8"), (1, "h8"), (2.4, "h9"), (3.4, (54, 2.5, 1)), end_s=12)
    sent = frames(folder, rows + [row for lap in range(6) for row in through_ball(start_s=100 + 10 * lap, end_s=6)])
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

    def __init__(self, stack, spares):
        self.stack, self.redis, self._spares, self._held = stack, stack.redis(), spares, {}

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
        while not (pid := self._busy(service) if service in STAGES else self.stack.pid(service)) and not ended:
            time.sleep(0.001)
        if ended:
            return False
        with suppress(ProcessLookupError):
            os.kill(pid, how)
            if how == PAUSE:
                time.sleep(1.5 * TAKEOVER_S)
                os.kill(pid, signal.SIGCONT)
        return True

    def round(self, play, faults):
        """`faults` are (service, signal, seconds to wait). Returns those that struck in time."""
        self._restore()
        ended = []
        with self.stack.client() as client, ThreadPoolExecutor(len(faults) + 1) as pool:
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
            client.delete(match_id)
        return struck


@contextmanager
def chaos_on(stack, spares):
    try:
        yield (chaos := Chaos(stack, spares))
    finally:
        chaos.close()


def main(rounds):
    rng, counts = random.Random(7), Counter()
    with (
        tempfile.TemporaryDirectory() as name,
        up(Path(name), "--takeover-s", TAKEOVER_S) as stack,
        chaos_on(stack, (*STAGES, "ingest")) as chaos,
    ):
        plays = [video_play(), *feed_plays(Path(name)) * 2]
        for number in range(rounds):
            play = plays[number % len(plays)]
            victims = rng.sample(play.victims, rng.randint(1, 3))
            struck = chaos.round(
                play,
                [(victim, rng.choice((KILL, KILL, PAUSE, DRAIN)), rng.uniform(0, play.lasts_s)) for victim in victims],
            )
            counts.update(how.name for _, how, _ in struck)
            counts.update(f"on {service}" for service, _, _ in struck)
            print(
                f"{number + 1}: equal after "
                f"{', '.join(f'{how.name} {service}' for service, how, _ in struck) or 'no fault in time'}",
                flush=True,
            )
    print(f"{rounds} matches decided as `analyse` does. Faults that struck mid-match: {dict(sorted(counts.items()))}")


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    main(int(sys.argv[1]))
