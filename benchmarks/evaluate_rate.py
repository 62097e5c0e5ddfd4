"""`Evaluate` on the API at a steady rate, with a full offside situation. The caller shares the machine."""

import gc
import tempfile
import time
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.stack import up, wait_for
from touchline.client import Client
from touchline.v1 import football_pb2 as football
from touchline.v1.decision_pb2 import EvaluateRequest
from touchline.v1.situation_pb2 import Body, Offside, Situation

RATE_PER_S = 1000
SITUATIONS = 200


def _situation(rng: np.random.Generator) -> Situation:
    """Everyone on the pitch, each with the thirteen shared errors that video gives."""

    def body(track: str, team: football.Team.ValueType, x_m: float) -> Body:
        return Body(
            track=track,
            team=team,
            x_m=x_m,
            y_m=rng.uniform(-30, 30),
            reach_m=0.3,
            error_m=0.1,
            shared_errors_m=rng.normal(0, 0.03, 13),
        )

    bodies = [body(f"h{n}", football.TEAM_HOME, rng.uniform(-20, 25) if n else rng.normal(29, 1.5)) for n in range(11)]
    bodies += [body(f"a{n}", football.TEAM_AWAY, rng.uniform(5, 30) if n else 50) for n in range(11)]
    facts = Offside(
        team=football.TEAM_HOME,
        attacks=football.END_RIGHT,
        passer="h1",
        player="h0",
        bodies=bodies,
        ball=Body(x_m=bodies[1].x_m),
    )
    return Situation(offside=facts)


def _at_the_rate(clients: list[Client], count: int) -> str:
    rng = np.random.default_rng(0)
    requests = [EvaluateRequest(situation=_situation(rng)) for _ in range(SITUATIONS)]
    waits_s, failures = list[float](), list[object]()

    def answered(due_s: float, call: Any) -> None:
        """From when the call was due, so that a server that falls behind cannot hide it."""
        if call.exception():
            failures.append(call.code())
        waits_s.append(time.perf_counter() - due_s)

    for request, client in zip(requests, cycle(clients)):
        client.laws.Evaluate(request)
    gc.freeze()
    started_s = time.perf_counter()
    for index, request, client in zip(range(count), cycle(requests), cycle(clients)):
        time.sleep(max((due_s := started_s + index / RATE_PER_S) - time.perf_counter(), 0))
        client.laws.Evaluate.future(request, timeout=30).add_done_callback(partial(answered, due_s))
    wait_for(lambda: len(waits_s) == count)
    rate, (median_ms, p99_ms) = (
        (count - len(failures)) / (time.perf_counter() - started_s),
        1000 * np.percentile(waits_s, (50, 99)),
    )
    return f"{rate:.0f} answers a second, {len(failures)} refused, median {median_ms:.1f} ms, p99 {p99_ms:.1f} ms"


def run(quick: bool) -> dict[str, object]:
    count = RATE_PER_S * (3 if quick else 15)
    with (
        tempfile.TemporaryDirectory() as folder,
        up(Path(folder)) as stack,
        stack.replica("api") as (_, port),
        stack.client() as first,
        Client(f"127.0.0.1:{port}") as second,
    ):
        return {"one copy of the API": _at_the_rate([first], count), "two copies": _at_the_rate([first, second], count)}
