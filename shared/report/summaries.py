"""A stored match's overview, which is worked out once when the match has ended."""

from contextlib import suppress

from touchline.shared.archive.analysis import following
from touchline.shared.platform.state.journal import History
from touchline.shared.platform.state.store import Files
from touchline.shared.report import overview
from touchline.v1.api_pb2 import MATCH_STATE_RUNNING
from touchline.v1.review_pb2 import GetOverviewResponse


def summary_of(files: Files, history: History) -> GetOverviewResponse:
    kept, archive = files.evidence / f"overview{history.record.run}.pb", files.known()
    is_running = history.record.match.state == MATCH_STATE_RUNNING
    if not is_running and (content := kept.read()):
        summary = GetOverviewResponse.FromString(content)
    else:
        latest = filter(None, [archive.window(archive.last_index())]) if is_running else None
        summary = overview.summed_up(files.setup, overview.survey(archive, latest), archive.rulings().rulings)
        if is_running:
            summary.ClearField("headline")
        else:
            with suppress(OSError):
                kept.write(summary.SerializeToString())
    following(list(summary.passes), history.standing())
    return summary
