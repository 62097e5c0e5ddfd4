import numpy as np
import pytest

from touchline.services.tracking.teams import kit_words

GRASS, WHITE = (50, 130, 60), (235, 235, 235)


def shirt(*stripes):
    """Blue, green and red of each stripe."""
    thumbnail = np.full((64, 48, 3), GRASS, np.uint8)
    thumbnail[12:32, 16:32] = np.resize(np.repeat(stripes, 3, axis=0), (16, 3))
    return kit_words.shares_in(thumbnail)


@pytest.mark.parametrize(
    ("stripes", "words"),
    [
        ([WHITE, (40, 35, 200)], "red and white"),
        ([WHITE, (190, 80, 30)], "blue and white"),
        ([(160, 40, 110)], "purple"),
        ([(80, 35, 20)], "navy"),
        ([(55, 30, 115)], "claret"),
        ([(245, 215, 225)], "white"),
    ],
)
def test_a_shirt_gets_the_words_that_a_person_would_use(stripes, words):
    assert kit_words.both(shirt(*stripes), shirt((40, 220, 240)), home_is_darker=True) == (words, "yellow")


def test_two_kits_never_get_the_same_words():
    assert kit_words.both(shirt((35, 30, 170)), shirt((45, 40, 220)), home_is_darker=True) == (
        "the darker red",
        "the lighter red",
    )
