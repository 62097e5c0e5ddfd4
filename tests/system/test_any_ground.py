"""Rendered grounds of other sizes, seen from any side with no set-up."""

from collections import Counter

import pytest

from benchmarks import grounds
from touchline.cli.model_set import Models
from touchline.cli.offside import estimate


@pytest.fixture(scope="module")
def models():
    return Models()


@pytest.mark.parametrize("seed", [0, 3, 4, 7], ids=lambda seed: f"{grounds.PLACES[seed % 4]} {seed}")
def test_forwards_are_measured_and_none_is_called_wrongly(models, seed):
    _, attack, view, request = grounds.scene(seed)
    grounds.score(estimate(models, request), attack, view, counts := Counter())
    assert counts["measured"] and not counts["wrong"]


@pytest.mark.parametrize("seed", [12, 24])
def test_nine_a_side_markings_are_told_from_adult_ones_by_the_players_size(models, seed):
    _, attack, view, request = grounds.scene(seed)
    grounds.score(estimate(models, request), attack, view, counts := Counter())
    assert counts["held"] == counts["measured"] > 0
