"""Real passes with the defenders moved, so that the receiver is offside or onside by a known margin."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product

from benchmarks.feeds import analysed, frames_of, labels
from touchline.shared.feeds.frames import FeedFrame, Sample
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import KIND_OFFSIDE, VERDICT_NO_OFFENCE, VERDICT_OFFENCE

MARGINS_M = (-1.8, -1.1, -0.6, -0.2, 0.2, 0.6, 1.1, 1.8, 3.0)
# The receiver must be this far past the ball and the halfway line, so that the defenders set the line.
CLEAR_M = 3.5


def _moved(frames: list[FeedFrame], team: int, all_m: float, defence_m: float, mirror: int) -> Iterator[FeedFrame]:
    def shifted(sample: Sample, by_m: float) -> Sample:
        return mirror * (sample[0] + by_m), *sample[1:]

    for frame in frames:
        shifts = {
            track: 0.0 if role == football.ROLE_KEEPER and side != team else all_m + defence_m * (side != team)
            for track, (role, side) in frame.who.items()
        }
        people = {track: shifted(sample, shifts[track]) for track, sample in frame.people.items()}
        yield replace(frame, people=people, ball=shifted(frame.ball, all_m) if frame.ball else None)


def run(quick: bool) -> dict[str, object]:
    frames, results = list(frames_of("4min-25hz.csv.gz")), []
    passes = 0
    for event, following in pairwise(labels("4min-touches.csv")):
        time_s, receiver = float(event["time_s"]), following["track"]
        if event["event"] != "pass" or following["team"] != event["team"] or (quick and passes == 2):
            continue
        clip = [frame for frame in frames if time_s - 2.5 < frame.time_s < float(event["received_s"]) + 1]
        kick = min(clip, key=lambda frame: abs(frame.time_s - time_s))
        team, direction = kick.who[receiver][1], 1 if event["team"] == "home" else -1
        front_m = direction * kick.people[receiver][0]
        if kick.ball is None or front_m - direction * kick.ball[0] < CLEAR_M:
            continue
        passes += 1
        forward_m = max(0.0, CLEAR_M - front_m)
        last_m = max(
            direction * kick.people[t][0]
            for t, who in kick.who.items()
            if who[1] != team and who[0] != football.ROLE_KEEPER
        )
        for margin_m, mirror in product(MARGINS_M, (1, -1)):
            moved = _moved(clip, team, direction * forward_m, direction * (front_m - margin_m - last_m), mirror)
            with analysed(moved) as analysis:
                calls = [
                    d
                    for d in analysis.decisions
                    if d.kind == KIND_OFFSIDE and d.track == receiver and abs(d.time_s - time_s) < 0.3
                ]
            results.append((margin_m, calls[0].verdict if calls else None))
    right = [
        (margin_m, verdict == (VERDICT_OFFENCE if margin_m > 0 else VERDICT_NO_OFFENCE))
        for margin_m, verdict in results
    ]
    clear, close = ([ok for margin_m, ok in right if (abs(margin_m) > 1) == wanted] for wanted in (True, False))
    return {
        "passes": passes,
        "right beyond 1 m, an abstention counting as wrong": f"{sum(clear)} of {len(clear)}",
        "right within 1 m": f"{sum(close)} of {len(close)}",
        "confident calls that were wrong": sum(
            verdict == (VERDICT_NO_OFFENCE if margin_m > 0 else VERDICT_OFFENCE) for margin_m, verdict in results
        ),
    }
