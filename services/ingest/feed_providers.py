"""Reads the tracking providers' own files through kloppy. Its types stop here."""

import math
import re
import shutil
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any

from touchline.errors import InputError
from touchline.services.ingest.feed_flags import BALL, flags_of
from touchline.shared.feeds.frames import FeedFrame, Sample, Who
from touchline.shared.feeds.providers import PROVIDER_FILES
from touchline.shared.football.pitch import team_name
from touchline.v1 import football_pb2 as football


def _all_csv(names: Sequence[str]) -> bool:
    return all(name.lower().endswith(".csv") for name in names)


def _load(provider: str, names: Sequence[str], files: list[Path], pitch: football.Pitch) -> Any:
    from kloppy import hawkeye, metrica, pff, secondspectrum, skillcorner, sportec, statsperform, tracab

    size = {"pitch_length": pitch.length_m, "pitch_width": pitch.width_m}
    if provider == "metrica":
        return (metrica.load_tracking_csv if _all_csv(names) else metrica.load_tracking_epts)(*files)
    if provider == "hawkeye":
        named = sorted(zip((name.lower() for name in names), files, strict=True), key=lambda pair: pair[0])
        balls, people = ([file for name, file in named if name.endswith(end)] for end in (".ball", ".centroids"))
        about = [file for _, file in named if file not in balls + people]
        return hawkeye.load(balls, people, *about[:1], **size)
    if provider == "statsperform":
        return statsperform.load_tracking(*files, **size)
    if provider == "pff":
        # kloppy turns PFF's extra time round by negating it, which is right only in PFF's own coordinates.
        return pff.load_tracking(*files, coordinates="pff")
    loaders = {"sportec": sportec.load_tracking, "tracab": tracab.load}
    return (loaders | {"secondspectrum": secondspectrum.load, "skillcorner": skillcorner.load})[provider](*files)


class ProviderFeed:
    def __init__(self, provider: str, names: Sequence[str], paths: Sequence[Path], pitch: football.Pitch) -> None:
        try:
            import kloppy  # noqa: F401
        except ImportError as error:
            raise InputError(
                'A provider\'s files need kloppy: install Touchline with its "providers" extra.'
            ) from error
        self._name = max(zip(paths, names, strict=True), key=lambda pair: pair[0].stat().st_size)[1]
        self._in_metres = provider == "pff"
        # kloppy's reader of Metrica's CSV files turns y upside down once too often.
        self._y_sign = -1 if provider == "metrica" and _all_csv(names) else 1
        # Stats Perform writes 0 for a height that it has not measured.
        self._zero_is_unknown = provider == "statsperform"
        # SkillCorner's ball is "dead" whenever neither team has it.
        self._says_when_dead = provider != "skillcorner"
        # kloppy reads meaning into names: an address is fetched, and braces make it data. It gets plain ones.
        with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
            files = []
            for index, (path, name) in enumerate(zip(paths, names, strict=True)):
                ending = re.search(r"(\.[a-z0-9]{1,9}){0,2}$", name.lower())
                files.append(Path(folder) / f"file{index}{ending[0] if ending else ''}")
                shutil.copyfile(path, files[-1])
            try:
                self._dataset = _load(provider, names, files, pitch)
                self._flags = flags_of(provider, files)
            except Exception as error:
                reason = f"{type(error).__name__}: {str(error)[:200]}"
                raise InputError(
                    f"{', '.join(names)} cannot be read as {provider} data ({reason}). "
                    f"It takes {PROVIDER_FILES[provider]}."
                ) from error
        stated = self._dataset.metadata.pitch_dimensions
        self.pitch = copy(pitch)
        self.pitch.length_m, self.pitch.width_m = (
            stated.pitch_length or pitch.length_m,
            stated.pitch_width or pitch.width_m,
        )

    def _sample(self, point: Any, seen: bool = True) -> Sample:
        """kloppy's default coordinates run from 0 to 1, from the top left corner."""
        if point is None or point.x is None or point.y is None:
            return math.nan, math.nan, math.nan, math.nan, False
        z_m = getattr(point, "z", None)
        z_m = None if z_m == 0 and self._zero_is_unknown else z_m
        x_m, y_m = point.x, point.y
        if not self._in_metres:
            x_m, y_m = (x_m - 0.5) * self.pitch.length_m, (0.5 - y_m) * self.pitch.width_m
        return x_m, self._y_sign * y_m, math.nan if z_m is None else z_m, math.nan, seen

    def frames(self) -> Iterator[FeedFrame]:
        ends: dict[int, football.End.ValueType] = {}
        known: dict[str, Who] = {}
        numbers: dict[str, int] = {}
        for frame in self._dataset.records:
            period = frame.period.id
            if period not in ends:
                ends[period] = self._stated_end(frame.period)
            out = FeedFrame(f"{self._name}, frame {frame.frame_id}", frame.timestamp.total_seconds(), period, {}, {})
            estimated, out.numbers = self._flags.estimated.get(frame.frame_id, ()), numbers
            out.ball, out.home_attacks = self._sample(frame.ball_coordinates, BALL not in estimated), ends[period]
            if self._flags.dead is not None:
                out.dead = (period, round(1000 * out.time_s)) in self._flags.dead
            elif self._says_when_dead and frame.ball_state is not None:
                out.dead = frame.ball_state.value == "dead"
            for player, data in frame.players_data.items():
                if (track := str(player.player_id)) not in known:
                    known[track], numbers[track] = _who(player), _number(player)
                seen = track not in estimated and f"{team_name(known[track][1])} {numbers[track]}" not in estimated
                out.people[track], out.who[track] = self._sample(data.coordinates, seen), known[track]
            yield out

    def _stated_end(self, period: Any) -> football.End.ValueType:
        from kloppy.domain import AttackingDirection
        from kloppy.exceptions import OrientationError

        with suppress(OrientationError, ValueError):
            direction = AttackingDirection.from_orientation(self._dataset.metadata.orientation, period)
            return {AttackingDirection.LTR: football.END_RIGHT, AttackingDirection.RTL: football.END_LEFT}.get(
                direction, football.END_UNSPECIFIED
            )
        return football.END_UNSPECIFIED


def _who(player: Any) -> Who:
    side = player.team.ground.value if player.team else ""
    if side == "referee":
        return football.ROLE_OFFICIAL, football.TEAM_UNSPECIFIED
    team = {"home": football.TEAM_HOME, "away": football.TEAM_AWAY}.get(side, football.TEAM_UNSPECIFIED)
    return football.ROLE_KEEPER if "goalkeeper" in str(player.starting_position).lower() else football.ROLE_PLAYER, team


def _number(player: Any) -> int:
    return int(player.jersey_no) if str(player.jersey_no).isdecimal() else 0
