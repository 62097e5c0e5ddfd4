"""`touchline analyse`: the whole job in one process."""

from argparse import Namespace

from touchline.cli.driver import analyse_feed, analyse_video
from touchline.cli.inputs import read_inputs
from touchline.cli.model_set import Models
from touchline.cli.progress import progress
from touchline.cli.results import Results, summarise
from touchline.services.ingest.feeds import open_feed
from touchline.services.ingest.segments import match_segments
from touchline.shared.errors import InputError
from touchline.shared.platform.settings import BRANCHES
from touchline.shared.report import annotated, overview
from touchline.shared.report.folder import write_results


def run(arguments: Namespace) -> None:
    setup, files = read_inputs(arguments)
    results = Results(arguments.out, files)
    if arguments.video and not setup.cameras:
        raise InputError("--video draws on the input's video, and a tracking feed has none.")
    segments = list(match_segments(setup, files)) if setup.cameras else []
    frames = sum(segment.frames for segment in segments)
    with results:
        archive = results.staging / "archive"
        if segments:
            models = Models.named_by(arguments)
            models.check("detection", "pose", *BRANCHES)
            with progress("Analysing", frames) as bar:
                analysis = analyse_video(setup, segments, models, archive, bar.update)
        else:
            with progress("Analysing", None, " s of play") as bar:
                analysis = analyse_feed(setup, open_feed(setup, files), archive, bar.update)
        surveyed = overview.survey(analysis.archive)
        write_results(results.staging, analysis, surveyed)
        if arguments.video:
            with progress("Drawing", frames) as bar:
                annotated.write_video(results.staging / "annotated.mp4", analysis, surveyed, bar.update)
        summary = summarise(analysis, surveyed)
        folder = results.publish(complete=not analysis.problems)
    print(f"{summary}\n\nReport: {folder / 'report.html'}")
    if analysis.problems:
        raise InputError(f"{analysis.problems[0]} What could be analysed is in {folder}.")
