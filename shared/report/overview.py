"""What one pass over the archive says about the whole match."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import chain

from touchline.shared.archive.rulings import UNDETERMINED
from touchline.shared.archive.windows import Archive
from touchline.shared.football.formats import team_size
from touchline.shared.football.pitch import End, Role, Team
from touchline.shared.football.setups import has_shirts
from touchline.shared.limits import FORMAT_VERSION
from touchline.shared.report.words import clock
from touchline.shared.vision.colour import name_of
from touchline.v1 import football_pb2 as football
from touchline.v1.archive_pb2 import PassRuling, Stoppage, Touch, Window
from touchline.v1.review_pb2 import GetOverviewResponse
from touchline.v1.setup_pb2 import MatchSetup, Period, TeamSetup

MOST_NOTES = 20
ONE_CUT_S = 0.75
"""A wipe is noticed several times within this."""
_SIDES = {football.END_LEFT: "left", football.END_RIGHT: "right"}


@dataclass
class Overview:
    roster: dict[str, tuple[Team, Role]] = field(default_factory=dict)
    """What each track was taken for in most windows, since it may pass to someone else in a duel."""
    taken_for: dict[str, Counter[tuple[Team, Role]]] = field(default_factory=dict)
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
    touches: list[Touch] = field(default_factory=list)
    unplaced: list[tuple[float, float]] = field(default_factory=list)
    intervals: list[tuple[float, float]] = field(default_factory=list)
    kick_offs_s: dict[int, float] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    pitch: football.Pitch | None = None
    """As it was last measured."""

    def team_of(self, track: str) -> Team:
        return self.roster[track][0] if track in self.roster else football.TEAM_UNSPECIFIED

    def colour(self, team: Team) -> str:
        return self.shirts.get(team) or {football.TEAM_HOME: "#2450c0", football.TEAM_AWAY: "#f0f0f0"}.get(
            team, "#909090"
        )


def _extend(spans: list[tuple[float, float]], span: football.Span) -> None:
    joins = spans and span.start_s <= spans[-1][1]
    start_s, end_s = spans.pop() if joins else (span.start_s, span.end_s)
    spans.append((start_s, max(end_s, span.end_s)))


def survey(archive: Archive, windows: Iterable[Window] | None = None) -> Overview:
    """Of those `windows`, or else of all."""
    overview = Overview()
    for window in archive.windows() if windows is None else windows:
        _add_people(overview, window)
        _add_cameras(overview, window)
        _add_play(overview, window)
    for span in archive.rulings().replays:
        _extend(overview.replays, span)
    return overview


def _add_people(overview: Overview, window: Window) -> None:
    for track in window.people:
        # A window in which someone is only carried on, or has lost their place in a full team, says less.
        standing = overview.roster.setdefault(track.id, now := (track.team, track.role))
        if any(track.seen) and (track.team or track.role != football.ROLE_PLAYER):
            counts = overview.taken_for.setdefault(track.id, Counter())
            counts[now] += 1
            overview.roster[track.id] = now if counts[now] >= counts[standing] else standing
        if track.number:
            overview.numbers[track.id] = track.number
    if window.home_shirt:
        overview.shirts = {football.TEAM_HOME: window.home_shirt, football.TEAM_AWAY: window.away_shirt}
        overview.kits = {
            football.TEAM_HOME: window.home_kit or name_of(window.home_shirt),
            football.TEAM_AWAY: window.away_kit or name_of(window.away_shirt),
        }


def _add_cameras(overview: Overview, window: Window) -> None:
    overview.camera_lags_s = list(window.camera_lags_s)
    if len(window.camera_paths) == len(window.camera_lags_s) > 0 and not any(
        path.parameters for path in window.camera_paths
    ):
        overview.unplaced_s += window.times_s[-1] - window.times_s[0]
        _extend(overview.unplaced, window.span)
    for cut_s in window.cuts_s or window.times_s[: window.after_cut]:
        if not overview.cuts_s or cut_s - overview.cuts_s[-1] > ONE_CUT_S:
            overview.cuts_s.append(cut_s)
    for path in window.camera_paths:
        frames = len(path.times_s)
        counts = Counter(frames=frames, found=frames * bool(path.parameters), moving=frames * path.moving)
        overview.sought[path.camera] = overview.sought.get(path.camera, Counter()) + counts
    if window.HasField("pitch"):
        overview.pitch = copy(window.pitch)


def _add_play(overview: Overview, window: Window) -> None:
    if window.stated_attacks:
        overview.stated_ends[window.period] = window.stated_attacks
    if window.interval:
        _extend(overview.intervals, window.span)
    elif window.stated_attacks or (
        window.home_attacks and not any(path.other_stand for path in window.camera_paths[:1])
    ):
        overview.ends[window.period] = window.home_attacks
    if window.HasField("kick_off_s"):
        overview.kick_offs_s[window.period] = window.kick_off_s
    # Copies, since a part of a message keeps the whole of it in memory.
    overview.stoppages |= {stoppage.start_s: copy(stoppage) for stoppage in window.stoppages}
    overview.touches += map(copy, window.touches)
    overview.notes += window.notes[: MOST_NOTES - len(overview.notes)]
    overview.problems += window.problems[: MOST_NOTES - len(overview.problems)]
    for gap in window.gaps:
        _extend(overview.gaps, gap)
    if window.times_s:
        overview.start_s = overview.start_s if overview.samples else window.times_s[0]
        overview.end_s = window.times_s[-1]
    overview.samples += len(window.times_s)
    overview.ball_seen += sum(window.ball.seen)


def notes(setup: MatchSetup, overview: Overview) -> list[str]:
    """What was given, what was inferred, and what is missing."""
    lines = [*_team_notes(setup, overview), *_camera_notes(setup, overview)]
    for period, kick_off_s in overview.kick_offs_s.items():
        lines.append(f"Period {period} kicks off at {clock(kick_off_s)} ({'given' if setup.periods else 'inferred'}).")
    for start_s, end_s in overview.intervals[:MOST_NOTES]:
        lines.append(f"{clock(start_s)} to {clock(end_s)} is the warm-up or an interval, and raises nothing.")
    for start_s, end_s in overview.replays[:MOST_NOTES]:
        lines.append(f"{clock(start_s)} to {clock(end_s)} is a likely replay, and gives no second decision.")
    if missing_s := round(sum(end - start for start, end in overview.gaps), 1):
        lines.append(f"{missing_s:.1f} s was not analysed: missing, or beside a cut.")
    return [*lines, *overview.notes, *setup.notes]


def _team_notes(setup: MatchSetup, overview: Overview) -> Iterator[str]:
    if overview.shirts:
        home, away = (overview.kits[team] for team in (football.TEAM_HOME, football.TEAM_AWAY))
        how = "" if has_shirts(setup) else "; no shirt was given, so the darker kit is called home"
        yield f"Kits, as the camera shows them: home in {home} and away in {away}{how}."
        if (setup.home.name or setup.away.name) and not has_shirts(setup):
            yield "The teams' names are not used until a shirt says which kit is whose."
    elif setup.cameras:
        yield "Two kits could not be told apart, so nobody has a team and no offside can be judged."
    for period, end in overview.ends.items():
        stated = overview.stated_ends.get(period)
        if not stated or stated == end:
            yield f"Period {period}: home attacks {_SIDES[end]} ({'given' if stated else 'inferred'})."
        else:
            outcome = f"{_SIDES[end]} was used" if end else "its calls are undetermined"
            said = f"home is said to attack {_SIDES[stated]}"
            yield f"Period {period}: {said}, but the players show otherwise, so {outcome}."
    if not overview.ends:
        yield "The direction of attack could not be inferred."


def _camera_notes(setup: MatchSetup, overview: Overview) -> Iterator[str]:
    for index, counts in overview.sought.items():
        name, kind = setup.cameras[index].name, "moving" if counts["moving"] else "fixed"
        if counts["found"]:
            share = counts["found"] / counts["frames"]
            yield f"{name} is a {kind} camera. The pitch was found in {share:.0%} of its frames."
        else:
            yield (
                f"No pitch was found in {name}, so nobody is placed and there is no offside, ball out or restart. It "
                "needs two lines each way, a circle and a line, or a goal and a line; or clicks on one frame."
            )
    if pitch := overview.pitch:
        errors = f"{2 * pitch.length_error_m:.1f} and {2 * pitch.width_error_m:.1f} m"
        yield f"The pitch measures {pitch.length_m:.0f} x {pitch.width_m:.0f} m, give or take {errors}."
        if team_size(pitch) != team_size(setup.pitch):
            yield f"Its markings were taken for the usual {team_size(pitch)}-a-side ones. Give their sizes if not."
    if overview.cuts_s:
        yield f"The picture is cut {len(overview.cuts_s)} time(s). Tracks start again, and no pass spans a cut."
    for camera, lag_s in zip(setup.cameras, overview.camera_lags_s, strict=False):
        if lag_s:
            offset_s = camera.offset_s + lag_s
            yield f"{camera.name}: the players' movements show an offset_s of {offset_s:.2f}, which was used."


def summed_up(setup: MatchSetup, overview: Overview, passes: Sequence[PassRuling]) -> GetOverviewResponse:
    def spans(*groups: list[tuple[float, float]]) -> list[football.Span]:
        return [football.Span(start_s=start_s, end_s=end_s) for start_s, end_s in sorted(chain(*groups))]

    home, away = (
        TeamSetup(name=overview.kits.get(team, ""), shirt=overview.shirts.get(team, ""))
        for team in (football.TEAM_HOME, football.TEAM_AWAY)
    )
    periods = range(1, max([0, *overview.ends, *overview.kick_offs_s]) + 1)
    return GetOverviewResponse(
        format_version=FORMAT_VERSION,
        passes=passes,
        blind=spans(overview.gaps, overview.unplaced),
        passed_over=spans(overview.replays, overview.intervals),
        headline=headline(overview, passes),
        notes=notes(setup, overview),
        home_kit=home,
        away_kit=away,
        periods=[
            Period(
                start_s=overview.kick_offs_s.get(one, 0), home_attacks=overview.ends.get(one, football.END_UNSPECIFIED)
            )
            for one in periods
        ],
    )


def headline(overview: Overview, passes: Sequence[PassRuling]) -> str:
    """It says how much was seen, so that having no decisions never reads as nothing having been wrong."""
    players = sum(role != football.ROLE_OFFICIAL for _, role in overview.roster.values())
    open_ = sum(ruling.verdict == UNDETERMINED for ruling in passes)
    judged = f"{len(passes) - open_} pass{'' if len(passes) - open_ == 1 else 'es'} judged, {open_} not"
    gaps_s = (min(end_s, overview.end_s) - max(start_s, overview.start_s) for start_s, end_s in overview.gaps)
    analysed_s = overview.end_s - overview.start_s - sum(max(gap_s, 0) for gap_s in gaps_s)
    unplaced = f"; no pitch for {overview.unplaced_s:.0f} s" if overview.unplaced_s >= 0.5 else ""
    return (
        f"{analysed_s:.1f} s analysed: {players} player tracks, {len(overview.touches)} touches, "
        f"ball seen in {overview.ball_seen / max(overview.samples, 1):.0%} of frames. "
        f"{judged if passes else 'No pass was found, so none was judged'}{unplaced}."
    )
