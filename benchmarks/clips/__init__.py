"""Real clips as people have them, with no set-up: the pitch, the ball, passes, goals and invented incidents."""

import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.clips.labels import SET_ASIDE, labels_of, videos
from benchmarks.clips.results import Results
from benchmarks.clips.scoring import STEPS, Score, score
from benchmarks.runs import analysed
from touchline.cli.model_set import Models
from touchline.shared.report.folder import write_results
from touchline.shared.report.overview import survey
from touchline.shared.vision.video import open_video

QUICK = ("spain-northern-ireland", "roma-screen-recording")
_SHARES = {
    "placed": "main cameras' wide frames with the players placed",
    "ball": "ball found",
    "ball in shots": "ball found in the 1.2 s after a shot",
    "passes": "sure passes found",
    "answered": "plain passes answered",
    "always onside": "the same, by finding every pass and always saying onside",
    "goals raised": "goals raised",
    "goals confirmed": "goals confirmed",
    "cuts": "cuts found",
    "ends": "clips with the ends known to be right",
}
_COUNTS = {
    "false cuts": "false cuts",
    "wrong ends": "clips with the wrong ends",
    "invented": "invented incidents",
    "questions": "undetermined offside decisions",
    "wrong": "wrong verdicts",
}


def frame_times_s(video: Path) -> list[float]:
    container, stream = open_video(video)
    with container:
        packets = (packet for packet in container.demux(stream) if not packet.is_discard)
        times_s = sorted(float(packet.pts * packet.time_base) for packet in packets if packet.pts is not None)
    return [time_s - times_s[0] for time_s in times_s]


def results_of(video: Path, models: Models, match: Path | None = None) -> Results:
    with analysed([video], models, match) as analysis, tempfile.TemporaryDirectory() as out:
        write_results(Path(out), analysis, survey(analysis.archive))
        return Results.read(Path(out), analysis.archive)


def figures(scores: dict[str, Score]) -> dict[str, str]:
    """Each figure for the development clips, then for those set aside."""
    development, aside = (
        sum((scored.counts for name, scored in scores.items() if (name in SET_ASIDE) == wanted), Counter[str]())
        for wanted in (False, True)
    )
    lines: dict[str, str] = {}
    for name, scored in scores.items():
        if name not in SET_ASIDE:
            lines |= {f"{name} {index + 1}": miss for index, miss in enumerate(scored.misses)}
    lines["in each line below"] = "development; set aside; all"
    totals = (development, aside, development + aside)
    for key, label in _SHARES.items():
        shares = ((counts[key], counts[f"{key} of"]) for counts in totals)
        lines[label] = "; ".join(f"{hits} of {of} ({hits / max(of, 1):.0%})" for hits, of in shares)
    for key, label in (_COUNTS | {f"lost at {step}": f"passes and goals lost at: {step}" for step in STEPS}).items():
        lines[label] = "; ".join(str(counts[key]) for counts in totals)
    return lines


def run(quick: bool) -> dict[str, str]:
    models = Models()
    chosen = [video for video in videos() if not quick or video.stem in QUICK]
    return figures({v.stem: score(labels_of(v), results_of(v, models), frame_times_s(v)) for v in chosen})
