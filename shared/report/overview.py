"""What one pass over the archive says about the whole match."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field

from touchline.shared.archive.rulings import UNDETERMINED
from touchline.shared.archive.windows import Archive
from touchline.shared.football.pitch import End, Role, Team
from touchline.shared.report.words import clock
from touchline.shared.vision.colour import name_of
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import PassRuling, Stoppage
from touchline.v1.setup_pb2 import MatchSetup

MOST_NOTES = 20
ONE_CUT_S = 0.75
"""A wipe is noticed several times within this."""
_SIDES = {football.END_LEFT: "left", football.END_RIGHT: "right"}


@dataclass
class Overview:
    roster: dict[str, tuple[Team, Role]] = field(default_factory=dict)
    """The last word on each track, which has the most votes behind it."""
    shirts: dict[Team, str] = field(default_factory=dict)
    ends: dict[int, End] = field(default_factory=dict)
    gaps: list[tuple[float, float]] = field(default_factory=list)
    camera_lags_s: list[float] = field(default_factory=list)
    stated_ends: dict[int, End] = field(default_factory=dict)
    stoppages: dict[float, Stoppage] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    sought: dict[int, Counter[str]] = field(default_factory=dict)
    """For each camera that was calibrated from its picture: its frames, and those found and moving."""
    kits: dict[Team, str] = field(default_factory=dict)
    """In words."""
    unplaced_s: float = 0.0
    """Video in which no camera had the pitch."""
    replays: list[tuple[float, float]] = field(default_factory=list)
    cuts_s: list[float] = field(default_factory=list)
    start_s: float = 0.0
    end_s: float = 0.0
    samples: int = 0
    ball_seen: int = 0
    touches: int = 0

    def colour(self, team: Team) -> str:
        return self.shirts.get(team) or {football.TEAM_HOME: "#2450c0", football.TEAM_AWAY: "#f0f0f0"}.get(
            team, "#909090"
        )


def survey(archive: Archive) -> Overview:
    overview = Overview()
    for window in archive.windows():
        for track in window.people:
            # A window in which someone is only carried on, or has lost their place in a full team, says less.
            if track.id not in overview.roster or (
                any(track.seen) and (track.team or track.role != football.ROLE_PLAYER)
            ):
                overview.roster[track.id] = track.team, track.role
        overview.camera_lags_s = list(window.camera_lags_s)
        if window.home_shirt:
            overview.shirts = {football.TEAM_HOME: window.home_shirt, football.TEAM_AWAY: window.away_shirt}
            overview.kits = {
                football.TEAM_HOME: window.home_kit or name_of(window.home_shirt),
                football.TEAM_AWAY: window.away_kit or name_of(window.away_shirt),
            }
        if len(window.camera_paths) == len(window.camera_lags_s) > 0 and not any(
            p.parameters for p in window.camera_paths
        ):
            overview.unplaced_s += window.times_s[-1] - window.times_s[0]
        if window.home_attacks and not any(path.other_stand for path in window.camera_paths[:1]):
            overview.ends[window.period] = window.home_attacks
        for cut_s in window.cuts_s or window.times_s[: window.after_cut]:
            if not overview.cuts_s or cut_s - overview.cuts_s[-1] > ONE_CUT_S:
                overview.cuts_s.append(cut_s)
        for path in window.camera_paths:
            frames = len(path.times_s)
            counts = Counter(frames=frames, found=frames * bool(path.parameters), moving=frames * path.moving)
            overview.sought[path.camera] = overview.sought.get(path.camera, Counter()) + counts
        if window.stated_attacks:
            overview.stated_ends[window.period] = window.stated_attacks
            overview.ends[window.period] = window.home_attacks
        # Copies, since a part of a message keeps the whole of it in memory.
        overview.stoppages |= {stoppage.start_s: copy(stoppage) for stoppage in window.stoppages}
        overview.notes += window.notes[: MOST_NOTES - len(overview.notes)]
        for gap in window.gaps:
            joins = overview.gaps and gap.start_s <= overview.gaps[-1][1]
            overview.gaps.append((overview.gaps.pop()[0] if joins else gap.start_s, gap.end_s))
        if window.times_s:
            overview.start_s = overview.start_s if overview.samples else window.times_s[0]
            overview.end_s = window.times_s[-1]
        overview.samples += len(window.times_s)
        overview.ball_seen += sum(window.ball.seen)
        overview.touches += len(window.touches)
    for span in archive.rulings().replays:
        joins = overview.replays and span.start_s <= overview.replays[-1][1]
        overview.replays.append((overview.replays.pop()[0] if joins else span.start_s, span.end_s))
    return overview


def notes(setup: MatchSetup, overview: Overview) -> list[str]:
    """What was given, what was inferred, and what is missing."""
    lines = []
    if overview.shirts:
        home, away = (overview.kits[team] for team in (football.TEAM_HOME, football.TEAM_AWAY))
        how = "" if setup.home.shirt or setup.away.shirt else "; no shirt was given, so the darker kit is called home"
        lines.append(f"Kits, as the camera shows them: home in {home} and away in {away}{how}.")
    elif setup.cameras:
        lines.append("Two kits could not be told apart, so nobody has a team and no offside can be judged.")
    for period, end in overview.ends.items():
        stated = overview.stated_ends.get(period)
        if not stated or stated == end:
            lines.append(f"Period {period}: home attacks {_SIDES[end]} ({'given' if stated else 'inferred'}).")
        else:
            outcome = f"{_SIDES[end]} was used" if end else "its calls are undetermined"
            said = f"home is said to attack {_SIDES[stated]}"
            lines.append(f"Period {period}: {said}, but the players show otherwise, so {outcome}.")
    if not overview.ends:
        lines.append("The direction of attack could not be inferred.")
    for index, counts in overview.sought.items():
        name, kind = setup.cameras[index].name, "moving" if counts["moving"] else "fixed"
        if counts["found"]:
            share = counts["found"] / counts["frames"]
            lines.append(f"{name} is a {kind} camera. The pitch was found in {share:.0%} of its frames.")
        else:
            lines.append(
                f"No pitch was found in {name}, so nobody is placed and there is no offside, ball out or "
                "restart. Landmarks would help."
            )
    if overview.cuts_s:
        lines.append(f"The picture is cut {len(overview.cuts_s)} time(s). Tracks start again, and no pass spans a cut.")
    for start_s, end_s in overview.replays[:MOST_NOTES]:
        lines.append(f"{clock(start_s)} to {clock(end_s)} is a likely replay, and gives no second decision.")
    for camera, lag_s in zip(setup.cameras, overview.camera_lags_s, strict=False):
        if lag_s:
            offset_s = camera.offset_s + lag_s
            lines.append(f"{camera.name}: the players' movements show an offset_s of {offset_s:.2f}, which was used.")
    if missing_s := round(sum(end - start for start, end in overview.gaps), 1):
        lines.append(f"{missing_s:.1f} s was not analysed: missing, or beside a cut.")
    return [*lines, *overview.notes, *setup.notes]


def headline(overview: Overview, passes: Sequence[PassRuling]) -> str:
    """It says how much was seen, so that having no decisions never reads as nothing having been wrong."""
    players = sum(role != football.ROLE_OFFICIAL for _, role in overview.roster.values())
    open_ = sum(ruling.verdict == UNDETERMINED for ruling in passes)
    judged = f"{len(passes) - open_} pass{'' if len(passes) - open_ == 1 else 'es'} judged, {open_} not"
    unplaced = f"; no pitch for {overview.unplaced_s:.0f} s" if overview.unplaced_s >= 0.5 else ""
    return (
        f"{overview.end_s - overview.start_s:.1f} s analysed: {players} player tracks, {overview.touches} touches, "
        f"ball seen in {overview.ball_seen / max(overview.samples, 1):.0%} of frames. "
        f"{judged if passes else 'No pass was found, so none was judged'}{unplaced}."
    )
