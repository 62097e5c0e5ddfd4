"""Finds the plain bars that a screen recording or a change of shape leaves around a picture."""

import numpy as np

from touchline.shared.arrays import Picture

PLAIN_LEVELS = 14
"""How far an encoder moves the pixels of a plain area."""
PLAIN_SHARE = 0.97
"""A logo or a cursor may cover the rest of a bar."""
BLACK_LEVEL = 24
EDGE_SHARE = 0.55
"""Of the line just inside a bar, this much differs from it. The sky and bare grass have no such straight edge."""
WIDEST_SHARE = 0.4


def _bar(picture: Picture) -> tuple[int, bool]:
    """How many rows at the top are one colour, and whether they end at a straight edge."""
    rows = picture[: int(WIDEST_SHARE * len(picture)) + 3, :: max(picture.shape[1] // 200, 1)].astype(int)
    plain = (np.abs(rows - np.median(rows[0], axis=0)).max(-1) <= PLAIN_LEVELS).mean(1)
    count = int(np.argmax(plain < PLAIN_SHARE))
    if not 0 < count < len(rows) - 2:
        return 0, False
    return count, bool(plain[count + 2] < 1 - EDGE_SHARE and plain[max(count - 2, 0)] > PLAIN_SHARE)


def _opposite_bars(picture: Picture) -> tuple[int, int]:
    """Above and below. Two black bars need no clear edge as far as they match, since stands can be dark too."""
    (top, top_edged), (bottom, bottom_edged) = _bar(picture), _bar(picture[::-1])
    matched = min(top, bottom) if np.median(picture[[0, -1]], axis=1).max() <= BLACK_LEVEL else 0
    return top if top_edged else matched, bottom if bottom_edged else matched


def bars_px(picture: Picture) -> tuple[int, int, int, int]:
    """Left, top, right and bottom. Each pair is judged between the other two, which would hide its edge."""
    top, bottom = _opposite_bars(picture)
    left, right = _opposite_bars(picture[top : len(picture) - bottom].swapaxes(0, 1))
    top, bottom = _opposite_bars(picture[:, left : picture.shape[1] - right])
    return left, top, right, bottom
