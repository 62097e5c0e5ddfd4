"""The review desk in Chromium: opening an incident, correcting it, seeking, and a match of a thousand passes."""

import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from playwright.sync_api import Page, sync_playwright

from benchmarks.data import SAMPLES
from benchmarks.stack import up, wait_for
from touchline.cli.match_file import load_setup
from touchline.v1.api_pb2 import TrackingFrame
from touchline.v1.football_pb2 import ROLE_KEEPER, ROLE_PLAYER, TEAM_AWAY, TEAM_HOME
from touchline.v1.setup_pb2 import Feed, MatchSetup

INCIDENTS = 1000
REPEATS = 10
HZ = 12.5
_SCROLL = """async queue => {
    const times = [];
    while (queue.scrollTop + queue.clientHeight < queue.scrollHeight - 1) {
        queue.scrollTop += 90;
        times.push(await new Promise(requestAnimationFrame));
    }
    return times;
}"""


def _passes(count: int) -> Iterator[TrackingFrame]:
    """One forward pass in every ten seconds, to a player who is within 2 m of the line."""
    for lap in range(count):
        receiver_m = 30 + (lap % 9 - 3) / 2
        for time_s in np.arange(0, 3, 1 / HZ):
            frame = TrackingFrame(time_s=10 * lap + time_s)
            for number in range(11):
                role = ROLE_PLAYER if number else ROLE_KEEPER
                home = {0: (-45, 0), 8: (10, 0), 9: (receiver_m, 0)}.get(number, (0, 5 * number - 27))
                away = (30, 6 * number - 33) if number else (50, 0)
                for name, team, (x_m, y_m) in (("h", TEAM_HOME, home), ("a", TEAM_AWAY, away)):
                    frame.people.add(track=f"{name}{number}", team=team, role=role, x_m=x_m, y_m=y_m)
            frame.ball.x_m = float(np.interp(time_s, (0.8, 2), (10, receiver_m)))
            yield frame


def timed(page: Page, act: Callable[[], object], shown: str) -> float:
    started_s = time.perf_counter()
    act()
    page.wait_for_function("text => document.body.textContent.includes(text)", arg=shown)
    return time.perf_counter() - started_s


def spread(times_s: list[float]) -> list[float]:
    return [round(float(np.median(times_s)), 2), round(max(times_s), 2)]


@contextmanager
def opened() -> Iterator[Page]:
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        page = browser.new_page(viewport={"width": 1440, "height": 820})
        page.add_init_script("localStorage.setItem('author', 'Benchmark')")
        yield page


def run(quick: bool) -> dict[str, object]:
    with (
        tempfile.TemporaryDirectory() as folder,
        up(Path(folder)) as stack,
        stack.client() as client,
        opened() as page,
    ):
        video = [SAMPLES / "rendered.mp4"]
        filmed, crowded = (
            client.wait(client.submit(load_setup(SAMPLES / "rendered.toml", video), video)).id,
            client.submit(MatchSetup(feed=Feed(provider="stream"))),
        )
        client.stream(crowded, _passes(50 if quick else INCIDENTS))
        count = len(client.decisions(client.wait(crowded).id))
        wait_for(stack.jobs_done)
        timed(page, lambda: page.goto(f"{stack.desk}/#/{filmed}"), "frame 34")
        opens_s = [
            timed(page, partial(page.keyboard.press, key), shown)
            for key, shown in [("ArrowDown", "frame 81"), ("ArrowUp", "frame 34")] * REPEATS
        ]
        corrections_s = []
        for revision in range(2, REPEATS + 2):
            timed(page, lambda: page.keyboard.press("ArrowLeft"), f"frame {35 - revision}")
            corrections_s.append(timed(page, lambda: page.keyboard.press("k"), f"Revision {revision} is saved"))
        undos_s = [
            timed(page, lambda: page.keyboard.press("u"), f"Revision {revision} is saved")
            for revision in range(REPEATS + 2, 2 * REPEATS + 2)
        ]
        seeks_s = [
            timed(page, partial(page.goto, f"{stack.desk}/#/{filmed}/at/{frame / 25}"), f"frame {frame}")
            for frame in (110, 12, 74, 49, 98, 23)
        ]
        listed_s = timed(page, lambda: page.goto(f"{stack.desk}/#/{crowded}"), "the moment")
        frames_ms = np.diff(page.locator(".queue").evaluate(_SCROLL))
    return {
        "an incident opens with its 1080p frame drawn: median and worst, s": spread(opens_s),
        "a moved kick answers: median and worst, s": spread(corrections_s),
        "an undo answers: median and worst, s": spread(undos_s),
        "any moment opens with its frame drawn: median and worst, s": spread(seeks_s),
        f"a match of {count} incidents opens, s": round(listed_s, 2),
        "scrolling through them: median, p99 and worst frame, ms": np.percentile(frames_ms, (50, 99, 100))
        .round(1)
        .tolist(),
    }
