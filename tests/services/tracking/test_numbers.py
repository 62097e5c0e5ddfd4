import pytest

from touchline.services.tracking.teams.numbers import elected


@pytest.mark.parametrize(
    ("votes", "line_up", "number"),
    [
        ({}, [], 0),
        ({9: 1.0}, [], 0),
        ({9: 3.0}, [], 9),
        ({9: 3.0, 6: 2.0}, [], 0),
        ({19: 3.0, 9: 2.0, 1: 2.0}, [], 19),
        ({9: 3.0}, [1, 9], 9),
        ({9: 3.0}, [1, 6], 0),
    ],
)
def test_a_number_is_given_only_when_the_readings_agree_and_the_line_up_has_it(votes, line_up, number):
    assert elected(votes, line_up) == number
