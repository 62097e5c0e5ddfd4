import pytest

from touchline.shared.vision.colour import NAMED_COLOURS, hex_named


@pytest.mark.parametrize(
    ("text", "name"),
    [("Red and white", "red"), (" light blue", "sky blue"), ("dark green", "green"), ("#1A1A1A", "black")],
)
def test_a_kit_is_named_as_people_name_it(text, name):
    assert hex_named(text) == NAMED_COLOURS[name]


def test_an_unknown_colour_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="one of white"):
        hex_named("tartan")
