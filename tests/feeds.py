"""Scripts a tracking feed. Home (h1 to h11) attacks the right-hand goal; 1 is each side's keeper."""

import numpy as np

from touchline.cli.driver import analyse_feed
from touchline.cli.match_file import load_setup
from touchline.services.ingest.feeds import open_feed

HEADER = "time_s,period,track,kind,team,x_m,y_m,z_m"
LINE_UP = {
    "h1": (-45, 0),
    **{f"h{n}": (-20, 12 * n - 42) for n in range(2, 6)},
    "h6": (-5, 20),
    "h7": (10, 25),
    "h8": (10, 0),
    "h9": (33, 8),
    "h10": (25, -12),
    "h11": (20, -28),
    "a1": (50, 0),
    **{f"a{n}": (30, y) for n, y in zip(range(2, 6), (-22, -5, 16, 28), strict=True)},
    **{f"a{n}": (3, y) for n, y in zip(range(6, 10), (-25, -9, 9, 28), strict=True)},
    "a10": (-12, -12),
    "a11": (-12, 12),
}
"""h9 stands 3 m offside; h10 is 5 m onside."""


def feed(*ball, end_s=None, people=None, start_s=0.0, period=1, mirror=1):
    """Rows at 25 Hz. `ball` holds (time, place): a track, (x, y), (x, y, z), or None for "vanish until the next".

    `people` changes the line-up: a place, a list of (time, x, y), or None for someone absent.
    """
    line_up = {track: at for track, at in (LINE_UP | (people or {})).items() if at is not None}

    def where(track, time_s):
        at = np.array(line_up[track], float)
        return at if at.ndim == 1 else [np.interp(time_s, at[:, 0], at[:, axis]) for axis in (1, 2)]

    def point(time_s, at):
        return [np.nan] * 3 if at is None else [*where(at, time_s), 0.1] if isinstance(at, str) else [*at, 0.1][:3]

    times_s, points = [time_s for time_s, _ in ball], np.array([point(*step) for step in ball], float)
    rows = []
    for time_s in np.arange(0, end_s or times_s[-1] + 1, 0.04).round(2):
        start = f"{start_s + time_s:.2f},{period}"
        for track in line_up:
            (x_m, y_m), kind = where(track, time_s), "keeper" if track[1:] == "1" else "player"
            kind, team = {"h": (kind, "home"), "a": (kind, "away"), "r": ("official", "")}[track[0]]
            rows.append(f"{start},{track},{kind},{team},{mirror * x_m:.2f},{y_m:.2f},")
        x_m, y_m, z_m = (np.interp(time_s, times_s, column) for column in points.T)
        rows.append(f"{start},ball,ball,,{mirror * x_m:.2f},{y_m:.2f},{z_m:.2f}".replace("nan", ""))
    return rows


def through_ball(**options):
    """h8 passes at 1 s to h9, who is offside."""
    return feed((0, "h8"), (1, "h8"), (2.4, "h9"), **options)


def written(folder, rows, header=HEADER):
    (folder / "feed.csv").write_text("\n".join([header, *rows]) + "\n", encoding="utf-8")
    return folder / "feed.csv"


def analysed(path, match=None):
    setup = load_setup(match, [])
    setup.feed.provider = "csv"
    setup.feed.files.append(path.name)
    return analyse_feed(setup, open_feed(setup, [path]), path.parent / "archive")
