"""Writes audit.csv, and audit.html with a page for each official."""

import base64
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import cv2

from touchline.shared.archive.analysis import Analysis
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.report import incidents, page, tables
from touchline.shared.report.audit import findings
from touchline.shared.report.evidence import Stills
from touchline.shared.report.overview import Overview, headline
from touchline.shared.report.rows import FindingRow
from touchline.v1.decision_pb2 import Decision
from touchline.v1.review_pb2 import Finding

FILES = ("audit.csv", "audit.html")
WIDEST_PX = 960
Found = TypeVar("Found", Finding, FindingRow)
_ORDER = (findings.RIGHT, findings.WRONG, findings.TOO_CLOSE, findings.NOT_SEEN, findings.MISSED)


def by_official(found: Sequence[Found]) -> dict[str, list[Found]]:
    """A name is one person's in any letter case. What nobody called comes last."""
    spelt: dict[str, str] = {}
    groups: dict[str, list[Found]] = {}
    for one in found:
        name = "Not called by anyone" if one.finding == findings.MISSED else one.official or "No official named"
        groups.setdefault(spelt.setdefault(name.casefold(), name), []).append(one)
    return groups


def tally(found: Sequence[Finding | FindingRow]) -> str:
    counts = Counter(one.finding for one in found)
    return ", ".join(f"{counts[finding]} {finding}" for finding in _ORDER if counts[finding]) or "No calls"


def write_audit(
    folder: Path,
    analysis: Analysis,
    overview: Overview,
    found: Sequence[Finding],
    progress: Callable[[], object] = lambda: None,
) -> None:
    tables.write_csv(folder / "audit.csv", tables.rows_csv(FindingRow, map(FindingRow.of, found)))
    stills, decisions = Stills(analysis, overview), {made.id: made for made in analysis.decisions}

    def picture_of(one: Finding) -> str:
        progress()
        made = decisions.get(one.decision) or Decision(time_s=one.time_s)
        if not overview.start_s <= made.time_s <= overview.end_s:
            return ""
        picture = still.picture if (still := stills.of(made)) else incidents.plan(analysis, overview, made)
        scale = min(1.0, WIDEST_PX / picture.shape[1])
        small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        return base64.b64encode(cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()).decode()

    pages = page.template("audit.html").stream(
        version=FORMAT_VERSION,
        title=page.title_of(analysis.setup),
        headline=headline(overview, analysis.passes),
        officials=by_official(found),
        tally=tally,
        picture_of=picture_of,
    )
    with (folder / "audit.html").open("w", encoding="utf-8") as file:
        file.writelines(pages)
