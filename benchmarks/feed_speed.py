"""Time and peak memory of `analyse --tracking` on real 25 Hz data, repeated to the length of a match."""

import gzip
import tempfile
from pathlib import Path

from benchmarks import data
from benchmarks.runs import timed


def write_feed(path: Path, minutes: float) -> None:
    with gzip.open(data.folder("tracking") / "4min-25hz.csv.gz", "rt") as source:
        header, *lines = source
    rows = [(float(time), rest) for time, _, rest in (line.partition(",") for line in lines)]
    first_s, length_s = rows[0][0], round(rows[-1][0] - rows[0][0] + 0.04, 2)
    with path.open("w", encoding="utf-8") as file:
        file.write(header)
        for lap in range(int(minutes * 60 / length_s) + 1):
            shift_s = lap * length_s - first_s
            file.writelines(
                f"{time_s + shift_s:.2f},{rest}" for time_s, rest in rows if time_s + shift_s < minutes * 60
            )


def run(quick: bool) -> dict[str, object]:
    figures: dict[str, object] = {}
    for minutes in (4,) if quick else (9, 90):
        with tempfile.TemporaryDirectory() as folder:
            write_feed(Path(folder) / "tracks.csv", minutes)
            seconds, megabytes = timed(["--tracking", Path(folder) / "tracks.csv"])
        figures[f"{minutes} minutes"] = f"{seconds:.0f} s, {megabytes:.0f} MB"
    return figures
