from touchline.services.coordinator import record
from touchline.services.coordinator.events import Place, Stoppage, Touch
from touchline.v1.archive_pb2 import Window
from touchline.v1.football_pb2 import BODY_PART_HEAD, RESTART_KIND_KICK_OFF, RESTART_KIND_THROW_IN


def test_touches_and_stoppages_are_read_as_they_were_archived():
    touches = [
        Touch(0.5, "7", Place(0, 0, 0), True, 0.02, 0.1, BODY_PART_HEAD, {"4": 0.5}, after_loss=True, presumed=True),
        Touch(0.75, "9", is_placed=False),
    ]
    stoppages = [Stoppage(0.0, RESTART_KIND_KICK_OFF, 0.0, Place(0, 0)), Stoppage(0.8, RESTART_KIND_THROW_IN)]
    record.put_touches(window := Window(), touches)
    record.put_stoppages(window, stoppages)
    archived = Window.FromString(window.SerializeToString())
    assert (record.touches_in(archived), record.stoppages_in(archived)) == (touches, stoppages)
