"""The match clock, and times as people write them."""

import re

from touchline.v1.setup_pb2 import MatchSetup

USUAL_HALF_MINUTES = 45
"""Law 7.1."""
_TIME = re.compile(r"(?:(?:(\d{1,2}):)?(\d{1,4}):)?(\d{1,6}(?:[.,]\d+)?) ?s?")


def seconds_in(text: str) -> float:
    """Such as 723.4, 12:03.4 or 1:02:03. Raises ValueError for anything else."""
    found = _TIME.fullmatch(text.strip().lower())
    if found is None or (found[2] and float(found[3].replace(",", ".")) >= 60):
        raise ValueError(f"{text[:40]!r} is not a time such as 12:03.4")
    return 3600 * int(found[1] or 0) + 60 * int(found[2] or 0) + float(found[3].replace(",", "."))


def period_span_s(setup: MatchSetup, period: int) -> tuple[int, int]:
    """What the clock shows as the period begins, and as its added time does. Extra time has a third of a half."""
    half_s = 60 * (setup.half_minutes or USUAL_HALF_MINUTES)
    lengths_s = [half_s if number <= 2 else half_s // 3 for number in range(1, period + 1)]
    return sum(lengths_s[:-1]), sum(lengths_s)


def match_clock(setup: MatchSetup, period: int, since_kick_off_s: float) -> str:
    """Such as 67:12 or 45+2:05."""
    start_s, end_s = period_span_s(setup, period)
    shown_s = start_s + int(max(since_kick_off_s, 0))
    minutes, seconds = divmod(shown_s - end_s if shown_s > end_s else shown_s, 60)
    return f"{end_s // 60}+{minutes}:{seconds:02}" if shown_s > end_s else f"{minutes}:{seconds:02}"
