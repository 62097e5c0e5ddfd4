"""Writes report.html: one file that opens offline."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import jinja2

from touchline.shared.archive.analysis import Analysis
from touchline.shared.football import pitch
from touchline.shared.football.markings import markings
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.report import overview as overviews
from touchline.shared.report.evidence import Still
from touchline.shared.report.words import clock, kind_of, verdict_of, when
from touchline.v1.correction_pb2 import Correction
from touchline.v1.decision_pb2 import Decision
from touchline.v1.setup_pb2 import MatchSetup


def _history(revisions: Sequence[Decision]) -> dict[str, list[tuple[Decision, list[Correction]]]]:
    """Each decision's revisions, with the corrections that brought each about."""
    history: dict[str, list[tuple[Decision, list[Correction]]]] = {}
    for made in revisions:
        earlier = history.setdefault(made.id, [])
        earlier.append(
            (made, [one for one in made.corrections if not earlier or one not in earlier[-1][0].corrections])
        )
    return history


def template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters.update(clock=clock, when=when, verdict=verdict_of, kind=kind_of)
    return environment.get_template(name)


def title_of(setup: MatchSetup) -> str:
    return f"{setup.home.name or 'Home'} v {setup.away.name or 'Away'}"


def write_report(
    path: Path,
    analysis: Analysis,
    overview: overviews.Overview,
    clips: Mapping[str, Sequence[str]],
    still_of: Callable[[Decision], Still | None],
) -> None:
    setup = analysis.setup
    page = template("report.html").stream(
        version=FORMAT_VERSION,
        title=title_of(setup),
        setup=setup,
        overview=overview,
        headline=overviews.headline(overview, passes := analysis.passes),
        passes=passes,
        notes=overviews.notes(setup, overview),
        problems=analysis.problems,
        decisions=analysis.decisions,
        still_of=still_of,
        clips=clips,
        history=_history(analysis.revisions),
        markings=lambda on: [" ".join(f"{x:.2f},{-y:.2f}" for x, y in line.points_m) for line in markings(on)],
        towards=pitch.towards,
    )
    with path.open("w", encoding="utf-8") as file:
        file.writelines(page)
