from touchline.shared.archive.knowledge import Knowledge
from touchline.v1.archive_pb2 import Window
from touchline.v1.setup_pb2 import MatchSetup


def test_a_kit_has_the_same_words_throughout_a_match():
    setup = MatchSetup(cameras=[{}])
    windows = [Window(period=1, home_kit=words, away_kit="red") for words in ("", "blue and white", "blue")]
    knowledge = Knowledge.of(setup, windows)
    assert [knowledge.applied(setup, window).home_kit for window in windows] == ["blue"] * 3
