"""What one pass over the archive says about the whole match."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field

from touchline.shared.archive.windows import Archive
from touchline.shared.football.pitch import End, Role, Team
from touchline.shared.vision.colour import name_of
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import Stoppage
from touchline.v1.setup_pb2 import MatchSetup

MOST_NOTES = 20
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
    cuts: int = 0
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
        if window.home_attacks:
            overview.ends[window.period] = window.home_attacks
        overview.cuts += window.after_cut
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
    return overview


def notes(setup: MatchSetup, overview: Overview) -> list[str]:
    """What was given, what was inferred, and what is missing."""
    lines = []
    if overview.shirts:
        home, away = (name_of(overview.shirts[team]) for team in (football.TEAM_HOME, football.TEAM_AWAY))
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
    if overview.cuts:
        lines.append(
            f"The picture is cut {overview.cuts} time(s). Tracks start again after a cut, and no decision spans one."
        )
    for camera, lag_s in zip(setup.cameras, overview.camera_lags_s, strict=False):
        if lag_s:
            offset_s = camera.offset_s + lag_s
            lines.append(f"{camera.name}: the players' movements show an offset_s of {offset_s:.2f}, which was used.")
    if overview.gaps:
        lines.append(
            f"{sum(end - start for start, end in overview.gaps):.1f} s was not analysed: missing, or beside a cut."
        )
    return [*lines, *overview.notes, *setup.notes]


def headline(overview: Overview) -> str:
    players = sum(role != football.ROLE_OFFICIAL for _, role in overview.roster.values())
    return (
        f"{overview.end_s - overview.start_s:.1f} s analysed: {players} player tracks, {overview.touches} touches, "
        f"ball seen in {overview.ball_seen / max(overview.samples, 1):.0%} of frames."
    )
