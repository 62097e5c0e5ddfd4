"""What the commands do, as functions. `import touchline` gives them to notebooks and scripts."""

import shutil
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from touchline.cli import folders, results
from touchline.cli.checkpoints import Checkpoints, task_of
from touchline.cli.driver import analyse_feed, analyse_video
from touchline.cli.inputs import Inputs
from touchline.cli.match_file import revised_setup
from touchline.cli.model_set import Models
from touchline.cli.progress import counted, progress
from touchline.errors import InputError
from touchline.files import write_whole
from touchline.services.coordinator.stage import judge_archive
from touchline.services.decision.evaluate import evaluate
from touchline.services.ingest.feeds import open_feed
from touchline.services.ingest.segments import match_segments
from touchline.shared.archive.analysis import Analysis
from touchline.shared.archive.windows import Archive
from touchline.shared.platform.settings import BRANCHES
from touchline.shared.report import annotated, exports, overview, words
from touchline.shared.report.audit import pages
from touchline.shared.report.audit.calls import LARGEST_FILE_BYTES, read_calls
from touchline.shared.report.audit.findings import findings
from touchline.shared.report.folder import touch_rows, write_clips, write_results
from touchline.shared.report.rows import DecisionRow, FindingRow, PassRow, TouchRow
from touchline.v1.decision_pb2 import Decision
from touchline.v1.setup_pb2 import MatchSetup

Name = Path | str


@dataclass(frozen=True)
class Match:
    """Each list of rows goes straight into a data frame."""

    decisions: list[DecisionRow]
    passes: list[PassRow]
    touches: list[TouchRow]
    details: dict[str, Decision]
    """Each decision with all of its evidence, by id."""
    summary: str
    problems: list[str]
    """Why part of the input was not analysed."""
    folder: Path | None


def _written(held: results.Results, analysis: Analysis, video: bool, clips: bool, kept: bool = True) -> Match:
    surveyed, decisions = overview.survey(analysis.archive), analysis.decisions
    analysis.problems[:] = dict.fromkeys(surveyed.problems)
    if kept:
        links = write_clips(held.staging, analysis, surveyed) if clips else None
        write_results(held.staging, analysis, surveyed, links)
        if video:
            with progress("Drawing", sum(segment.frames for segment in analysis.segments)) as bar:
                annotated.write_video(held.staging / "annotated.mp4", analysis, surveyed, bar.update)
    passes, counted = analysis.passes, f"{len(decisions) or 'No'} decision{'s' * (len(decisions) != 1)}"
    lines = [overview.headline(surveyed, passes), *(f"  {note}" for note in overview.notes(analysis.setup, surveyed))]
    summary = "\n".join([*lines, "", counted, *map(words.summary_line, decisions)])
    rows = (
        [DecisionRow.of(made, analysis.setup) for made in decisions],
        list(map(PassRow.of, passes)),
        touch_rows(surveyed),
    )
    return Match(*rows, {made.id: made for made in decisions}, summary, analysis.problems, folder=None)


def _analysed(setup: MatchSetup, files: list[Path], models: Models, held: results.Results) -> Analysis:
    checkpoints, archive = Checkpoints(held, task_of(setup, files, models)), held.staging / "archive"
    if not setup.cameras:
        with progress("Analysing", None, " s of play") as bar:
            windows = counted(open_feed(setup, files), bar)
            return analyse_feed(setup, windows, archive, checkpoints.latest, checkpoints.reached)
    segments = list(match_segments(setup, files))
    models.check("detection", "pose", *BRANCHES)
    with progress("Analysing", sum(segment.frames for segment in segments[checkpoints.latest.pieces :])) as bar:
        return analyse_video(setup, segments, models, archive, bar.update, checkpoints.latest, checkpoints.reached)


def analyse(
    *videos: Name,
    parts: Sequence[Name] = (),
    tracking: Name | Sequence[Name] = (),
    provider: str | None = None,
    match: Name | None = None,
    out: Name | None = None,
    playback_speed: float | None = None,
    video: bool = False,
    clips: bool = False,
    **models: Any,
) -> Match:
    """Each argument is `touchline analyse`'s option of that name. Without `out`, no file is kept."""
    tracking = [tracking] if isinstance(tracking, Name) else tracking
    cameras, chapters, feed = ([Path(name) for name in names] for names in (videos, parts, tracking))
    match = Path(match) if match else None
    setup, files = Inputs(cameras, chapters, feed, provider, match, playback_speed).read()
    if (video or clips) and not setup.cameras:
        raise InputError("--video and --clips draw on the input's video, and a tracking feed has none.")
    with ExitStack() as stack:
        folder = Path(out or stack.enter_context(tempfile.TemporaryDirectory()))
        names = [
            name
            for name in results.NAMES
            if (name != "annotated.mp4" or video) and (name != "facing.csv" or setup.cameras)
        ]
        held = stack.enter_context(results.Results(folder, [*files, *([match] if match else [])], names))
        try:
            analysis = _analysed(setup, files, Models.of(models), held)
        except InputError:
            held.begin_afresh()
            raise
        found = _written(held, analysis, video, clips, kept=out is not None)
        return replace(found, folder=held.publish(complete=not found.problems)) if out else found


def judge(folder: Name, match: Name | None = None, clips: bool = False) -> Match:
    """Decides again from the folder's archive, and replaces its results."""
    folder = Path(folder)
    setup = folders.archive_in(folder).setup()
    setup = revised_setup(Path(match), setup) if match else setup
    with results.Results(folder, names=results.NAMES[:3]) as held:
        if held.checkpoint.exists():
            raise InputError(
                f"An analysis into {folder} is unfinished. Run it again, or remove {held.checkpoint.parent}."
            )
        held.begin_afresh()
        observed = Archive(shutil.copytree(folder / "archive", held.staging / "archive"))
        observed.begin(setup)
        archive, earlier = observed.with_hindsight(setup), {made.id: made for made in folders.decisions_in(folder)}
        decisions, rulings = judge_archive(setup, archive, evaluate)
        archive.put_rulings(archive.last_index(), rulings)
        for made in decisions:
            before = earlier.get(made.id, Decision())
            made.revision = before.revision + (made.sentence != before.sentence)
        found = _written(
            held, Analysis(setup, archive, observed.segments().segments, decisions, keeps_stills=True), False, clips
        )
        return replace(found, folder=held.publish())


def audit(folder: Name, calls: Name) -> list[FindingRow]:
    """Checks the officials' calls, and writes audit.csv and audit.html into the folder."""
    analysis, folder, calls = folders.opened(Path(folder)), Path(folder), Path(calls)
    if calls.resolve() in [(folder / name).resolve() for name in pages.FILES]:
        raise InputError(f"{calls} would be replaced by the audit. Give it another name.")
    results.check_replaceable(folder, pages.FILES)
    surveyed = overview.survey(analysis.archive)
    summary = overview.summed_up(analysis.setup, surveyed, analysis.passes)
    with calls.open("rb") as file:
        made = read_calls(file.read(LARGEST_FILE_BYTES + 1), str(calls), analysis.setup, summary, surveyed.end_s)
    found = findings(made, analysis.decisions, summary.passes, analysis.archive)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".audit-") as staging:
        pages.write_audit(Path(staging), analysis, surveyed, found)
        results.publish(Path(staging), folder, replacing_all=False)
    return list(map(FindingRow.of, found))


def export(folder: Name, format: str, out: Name) -> None:
    """`format` is sportscode, mot or soccernet."""
    analysis, out = folders.opened(Path(folder)), Path(out)
    own = [Path(folder) / name for name in (*results.NAMES, results.MANIFEST, "archive")]
    inputs = [Path(segment.path) for segment in analysis.segments]
    if out.is_dir() or any(out.resolve().is_relative_to(path.resolve()) for path in {*own, *inputs}):
        raise InputError(f"{out} is a folder, or one of the match's own files. Choose another --out.")
    write_whole(out, exports.exported(analysis, overview.survey(analysis.archive), format.lower()))
