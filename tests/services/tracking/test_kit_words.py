import numpy as np
import pytest

from touchline.services.tracking.state import TrackingState
from touchline.services.tracking.teams import kit_words, teams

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
    assert kit_words.described(shirt(*stripes)) == words


def test_two_kits_never_get_the_same_words():
    assert kit_words.told_apart("red", "red", home_is_darker=True) == ("the darker red", "the lighter red")


def test_kits_that_nobody_was_clear_enough_to_show_are_named_by_their_mean_colour():
    state = TrackingState(team_kits=np.array([(45, 65, 45, 80, 0, 0), (92, 0, 0, 20, 0, 0)], float))
    assert teams.named_kits(state, [], []) == ("red", "white")
