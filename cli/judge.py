"""`touchline judge`: decides an analysed match again from its archive, without looking at the video again."""

import json
import shutil
from argparse import Namespace
from pathlib import Path

from touchline.cli.match_file import revised_setup
from touchline.cli.results import Results, summarise
from touchline.services.coordinator.stage import judge_archive
from touchline.services.decision.evaluate import evaluate
from touchline.shared.archive.analysis import Analysis
from touchline.shared.archive.windows import Archive
from touchline.shared.errors import InputError
from touchline.shared.report import overview
from touchline.shared.report.folder import write_results
from touchline.v1.decision_pb2 import Decision


def _number_revisions(decisions: list[Decision], earlier_file: Path) -> None:
    """A decision keeps its number unless it has changed."""
    try:
        lines = earlier_file.read_text(encoding="utf-8").splitlines() if earlier_file.exists() else []
        earlier = {made["id"]: (made["revision"], made["sentence"]) for made in map(json.loads, lines)}
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{earlier_file} is not as Touchline wrote it. Move it away, and judge again.") from error
    for made in decisions:
        revision, sentence = earlier.get(made.id, (0, ""))
        made.revision = revision + (made.sentence != sentence)


def run(arguments: Namespace) -> None:
    folder: Path = arguments.folder
    if not (folder / "archive" / "setup.pb").is_file():
        raise InputError(f"{folder} holds no archive. Give the folder that `touchline analyse --out` wrote.")
    setup = Archive(folder / "archive").setup()
    setup = revised_setup(arguments.match, setup) if arguments.match else setup
    with Results(folder, []) as results:
        observed = Archive(shutil.copytree(folder / "archive", results.staging / "archive"))
        observed.begin(setup)
        archive, video = observed.with_hindsight(setup), observed.segments()
        decisions, rulings = judge_archive(setup, archive, evaluate)
        archive.put_rulings(archive.last_index(), rulings)
        _number_revisions(decisions, folder / "decisions.jsonl")
        analysis = Analysis(setup, archive, video.segments, decisions, list(video.problems), keeps_stills=True)
        write_results(results.staging, analysis, surveyed := overview.survey(archive))
        summary = summarise(analysis, surveyed)
        results.publish(complete=True)
    print(f"{summary}\n\nReport: {folder / 'report.html'}")
