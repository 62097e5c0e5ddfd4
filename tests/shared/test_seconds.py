from touchline.shared.archive.events import Attempt, Place, Stoppage, Touch
from touchline.shared.archive.seconds import Second
from touchline.v1.archive_pb2 import Window
from touchline.v1.football_pb2 import BODY_PART_HEAD, RESTART_KIND_KICK_OFF, RESTART_KIND_THROW_IN


def test_events_are_read_as_they_were_archived():
    events = {
        "touches": [
            Touch(0.5, "7", Place(0, 0, 0), 0.02, 0.1, BODY_PART_HEAD, {"4": 0.5}, after_loss=True, presumed=True),
            Touch(0.75, "9"),
        ],
        "stoppages": [Stoppage(0.0, RESTART_KIND_KICK_OFF, 0.0, Place(0, 0)), Stoppage(0.8, RESTART_KIND_THROW_IN)],
        "attempts": [Attempt(0.9, Place(52.5, 1, 0.3), 0.2, 0.7, 0.1, "It was not seen again.")],
    }
    window = Window(**{name: [one.message() for one in own] for name, own in events.items()})
    second = Second.of(Window.FromString(window.SerializeToString()))
    assert {name: getattr(second, name) for name in events} == events
    assert [touch.is_placed for touch in second.touches] == [True, False]
