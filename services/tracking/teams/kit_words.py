"""Gives each kit the words that a person would use, such as "red and white"."""

import cv2
import numpy as np

from touchline.shared.arrays import Floats, Picture

WORDS = {
    "red": (205, 35, 40),
    "claret": (115, 28, 55),
    "orange": (245, 125, 30),
    "yellow": (240, 220, 50),
    "green": (25, 150, 75),
    "sky blue": (135, 190, 235),
    "blue": (35, 80, 195),
    "navy": (22, 35, 85),
    "purple": (105, 55, 160),
    "pink": (245, 135, 180),
    "black": (28, 28, 30),
    "white": (240, 240, 240),
}
"""Red, green and blue in daylight, in the order in which two are said together."""
TINTED_WHITE = (225, 210, 250)
"""Under lamps, or in shade beneath a blue sky."""
# A shirt's pixels are partly in shade, and partly mixed with what lies behind.
LIGHTS = np.array([0.65, 0.82, 1.0, 1.15])
OWN_SHARES = np.array([0.6, 0.8, 1.0])
SECOND_COLOUR_SHARE = 0.22
FAMILIES = ({"red", "claret", "orange", "pink"}, {"sky blue", "blue", "navy", "purple"}, {"navy", "black"})
"""Two words of one family are one colour in light and shade."""
BLENDS = {"pink": 9.0, "sky blue": 6.0, "purple": 5.0, "claret": 3.0, "green": 6.0}
"""Stripes and grass blur into these, so each must fit better by this much in CIELAB."""
BLURRED_STRIPES = {"pink": ("red", "claret"), "sky blue": ("blue", "navy")}
_SHIRT = np.s_[16:29, 19:29]
"""In a thumbnail."""


def _lab(bgr: Floats) -> Floats:
    return np.asarray(cv2.cvtColor((bgr.reshape(1, -1, 3).clip(0, 255) / 255).astype(np.float32), cv2.COLOR_BGR2Lab)[0])


def shares_in(thumbnail: Picture) -> Floats:
    """How much of one person's shirt each word fits best. Pixels that are only background fit none."""
    behind = np.median(thumbnail[16:48, [0, 1, 2, -3, -2, -1]].reshape(-1, 3), axis=0)
    lit = np.array([*WORDS.values(), TINTED_WHITE])[:, None, None, ::-1] * LIGHTS[:, None, None]
    mixed = lit * OWN_SHARES[:, None] + behind * (1 - OWN_SHARES[:, None])
    pixels = _lab(thumbnail[_SHIRT].astype(float))
    misses = np.linalg.norm(pixels[:, None] - _lab(mixed), axis=-1).reshape(len(pixels), len(lit), len(LIGHTS), -1)
    misses = (misses + 8 * np.abs(LIGHTS - 0.9)[:, None] + 6 * (1 - OWN_SHARES)).min((2, 3))
    misses = np.column_stack([misses[:, :-2], (misses[:, -2:] + np.array([0, 5])).min(1)])
    misses += [BLENDS.get(word, 0.0) for word in WORDS]
    own = np.linalg.norm(pixels - _lab(behind), axis=1) > misses.min(1) + 4
    return np.bincount(misses.argmin(1)[own], minlength=len(WORDS)) / len(pixels)


def described(shares: Floats) -> str:
    words, shares = list(WORDS), shares.copy()
    # A pale colour beside white, with some of the full colour showing too, is stripes that have blurred.
    for pale, (full, dark) in BLURRED_STRIPES.items():
        blurred = [words.index(word) for word in (pale, dark)]
        pale_share, strong_share = shares[blurred[0]], shares[[words.index(full), blurred[1]]].sum()
        if shares[-1] > pale_share > 0.15 * shares.sum() and strong_share > 0.3 * pale_share:
            shares[words.index(full)] += shares[blurred].sum()
            shares[blurred] = 0
    first, second = map(int, np.argsort(-shares, kind="stable")[:2])
    alike = any({words[first], words[second]} <= family for family in FAMILIES)
    if alike or shares[second] < SECOND_COLOUR_SHARE * shares.sum():
        return words[first]
    return " and ".join(words[index] for index in sorted((first, second)))


def told_apart(home: str, away: str, home_is_darker: bool) -> tuple[str, str]:
    """Never the same words for both."""
    if home != away:
        return home, away
    darker, lighter = f"the darker {home}", f"the lighter {home}"
    return (darker, lighter) if home_is_darker else (lighter, darker)
