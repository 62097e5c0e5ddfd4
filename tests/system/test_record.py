"""The store is the record: it outlives Redis, a move, and an upgrade."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest
from google.protobuf.json_format import MessageToDict

from benchmarks.stack import up, wait_for
from tests.calls import Code, finished, frames, refused, revisions, stream_setup
from tests.clips import numbered_clip
from tests.commands import decisions_in, refusal, touchline
from tests.feeds import analysed, through_ball
from touchline.shared.limits import FORMAT_VERSION
from touchline.v1.api_pb2 import MATCH_STATE_FINISHED
from touchline.v1.correction_pb2 import Fact
from touchline.v1.review_pb2 import GetFrameRequest
from touchline.v1.setup_pb2 import MatchSetup
from touchline.v1.venue_pb2 import ListVenuesRequest, SaveVenueRequest


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def venues(client):
    return [venue.name for venue in client.venues.ListVenues(ListVenuesRequest()).venues]


def frame_number(client, match_id, time_s):
    return client.review.GetFrame(GetFrameRequest(match_id=match_id, time_s=time_s)).frame


def test_a_copy_of_the_store_with_no_redis_has_everything_and_leaves_the_original_alone(tmp_path):
    video = numbered_clip(tmp_path / "clip.mp4", 50)
    with up(tmp_path) as stack, stack.client() as client:
        corrected = finished(client, tmp_path, through_ball())
        client.correct(corrected, client.decisions(corrected)[0], [Fact(player="h10")], "Referee")
        filmed = client.wait(client.submit(MatchSetup(cameras=[{}]), [video])).id
        client.venues.SaveVenue(SaveVenueRequest(venue={"name": "Park", "pitch": {"length_m": 100, "width_m": 64}}))
        sent = frames(tmp_path, [row for lap in range(3) for row in through_ball(start_s=10 * lap, end_s=6)])
        client.stream(live := client.submit(stream_setup()), sent[:200], end=False)
        before = revisions(client.watch(corrected))
    shutil.copytree(tmp_path / "store", tmp_path / "copy/store", ignore=shutil.ignore_patterns("redis"))
    original = files_in(tmp_path / "store")
    with up(tmp_path / "copy") as stack, stack.client() as client:
        assert (revisions(client.watch(corrected)), venues(client)) == (before, ["Park"])
        assert frame_number(client, filmed, 1.2) == 30
        client.stream(live, sent)
        assert revisions(client.watch(live)) == analysed(tmp_path / "feed.csv").revisions
        client.delete(filmed)
    assert files_in(tmp_path / "store") == original


def test_a_correction_outlives_a_redis_that_goes_back_in_time(stack, client, tmp_path):
    match_id, redis = finished(client, tmp_path, through_ball()), stack.redis()
    earlier = redis.dump(key := f"touchline:index:match:{match_id}")
    made = client.correct(match_id, client.decisions(match_id)[0], [Fact(player="h10")], "Referee")
    redis.restore(key, 0, earlier, replace=True)
    redis.set("touchline:index:restored", "an earlier process")
    assert next(one for one in client.watch(match_id, stay_open=True) if one.decision.revision == 2).decision == made


@pytest.mark.parametrize("stage", ["tracking", "coordinator"])
def test_a_match_that_another_release_began_is_decided_once_and_whole(stack, client, tmp_path, stage):
    sent = frames(tmp_path, [row for lap in range(3) for row in through_ball(start_s=10 * lap, end_s=6)])
    client.stream(live := client.submit(stream_setup()), sent[:200], end=False)
    wait_for(lambda: client.match(live).analysed_s == 11)
    assert stack.redis().hset(f"touchline:index:match:{live}", f"memory:{stage}", b"state 0\n") == 0
    client.stream(live, sent)
    assert revisions(client.watch(live)) == analysed(tmp_path / "feed.csv").revisions


@pytest.fixture
def format_1(tmp_path):
    with tarfile.open(Path(__file__).parent.parent / "fixtures" / "format_1.tar.gz") as archive:
        archive.extractall(tmp_path, filter="data")
    return json.loads((tmp_path / "expected.json").read_text())


def test_a_store_of_format_1_opens_whole_even_if_its_migration_is_done_twice(format_1, tmp_path):
    ids = format_1["ids"]
    shutil.copytree(tmp_path / "store/redis", tmp_path / "unmigrated")
    for again in (False, True):
        with up(tmp_path) as stack, stack.client() as client:
            kept = list(map(MessageToDict, revisions(client.watch(ids["feed"]))))
            assert kept[: len(format_1["revisions"])] == format_1["revisions"]
            assert {match.id for match in client.all_matches()} == set(ids.values())
            assert (frame_number(client, ids["video"], 1.2), venues(client)) == (30, ["Park"])
            assert client.wait(ids["unfinished"]).state == MATCH_STATE_FINISHED
            assert [made.margin_m for made in client.decisions(ids["unfinished"])] == [3]
            made = client.correct(ids["feed"], client.decisions(ids["feed"])[0], [Fact(player="h9")], "Coach")
            assert (made.margin_m, [one.author for one in made.corrections[:2]]) == (3, ["Référee", "Coach"])
            assert made.revision == 3 + again
        shutil.rmtree(tmp_path / "store/redis")
        shutil.copytree(tmp_path / "unmigrated", tmp_path / "store/redis")


@pytest.mark.usefixtures("format_1")
def test_an_output_folder_of_format_1_is_judged_again_and_a_newer_one_refused(tmp_path):
    out = tmp_path / "out"
    before = [(made["id"], made["verdict"]) for made in decisions_in(out)]
    assert touchline("judge", out).returncode == 0
    assert [(made["id"], made["verdict"]) for made in decisions_in(out)] == before
    (out / "touchline.json").write_text(json.dumps({"format_version": FORMAT_VERSION + 1, "files": {}}))
    assert "written by a newer Touchline" in refusal(touchline("judge", out))


def test_a_bad_feed_is_refused_as_it_is_uploaded(client, tmp_path):
    with refused(Code.INVALID_ARGUMENT, "feed.csv, line 2: x_m"):
        finished(client, tmp_path, ["0,1,7,player,home,left,0,"])
