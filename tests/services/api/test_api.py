"""The gRPC API as a program uses it."""

import os
import re
import subprocess
import sys
import uuid
from itertools import islice
from pathlib import Path

import pytest

from benchmarks.stack import wait_for
from tests.calls import Code, feed_setup, finished, frames, refused, revisions, stream_setup
from tests.clips import numbered_clip
from tests.commands import ROOT
from tests.feeds import analysed, feed, through_ball, written
from tests.situations import offside
from touchline.client import Client
from touchline.services.decision.evaluate import evaluate
from touchline.v1 import api_pb2 as api
from touchline.v1 import review_pb2 as review
from touchline.v1.setup_pb2 import Camera, MatchSetup


def passes(count):
    return [row for index in range(count) for row in through_ball(start_s=10 * index)]


def test_evaluate(client):
    assert client.evaluate(offside()) == evaluate(offside())
    with refused(Code.INVALID_ARGUMENT, "x_m"):
        client.evaluate(offside(float("inf")))


def test_every_call_can_be_sent_twice(client, tmp_path):
    request_id, path = str(uuid.uuid4()), written(tmp_path, through_ball())
    (match_id,) = {client.create(feed_setup(), request_id).id for _ in range(2)}
    for call in (lambda: client.upload(match_id, 0, path), lambda: client.start(match_id)):
        assert call().id == call().id
    assert len(revisions(client.watch(match_id))) == 1
    assert client.start(match_id).state == client.cancel(match_id).state == api.MATCH_STATE_FINISHED
    with refused(Code.INVALID_ARGUMENT, "request_id"):
        client.create(stream_setup(), request_id)
    client.delete(match_id)
    client.delete(match_id)
    assert client.cancel(client.create(feed_setup(), request_id).id).id != match_id


def test_refusals_have_the_right_code_and_name_the_field(client, stack, tmp_path):
    match_id = client.create(MatchSetup(cameras=[Camera(name="junk.mp4", width=640, height=360)])).id

    def upload(chunk=b"junk", **fields):
        return client.matches.UploadFile(iter([api.UploadFileRequest(match_id=match_id, chunk=chunk, **fields)]))

    playlist = f"ffconcat version 1.0\nfile '{numbered_clip(tmp_path / 'private.mp4')}'\n".encode()
    for call, code, cause in [
        (lambda: client.create(MatchSetup()), Code.INVALID_ARGUMENT, "setup.cameras"),
        (
            lambda: client.create(feed_setup(pitch={"length_m": 10, "width_m": 5})),
            Code.INVALID_ARGUMENT,
            "setup.pitch.length_m",
        ),
        (lambda: client.match("../x"), Code.NOT_FOUND, "no match"),
        (lambda: upload(size_bytes=4), Code.INVALID_ARGUMENT, "junk.mp4 cannot be read"),
        (lambda: upload(playlist, size_bytes=len(playlist)), Code.INVALID_ARGUMENT, "not a video"),
        (lambda: upload(size_bytes=9), Code.INVALID_ARGUMENT, "size_bytes"),
        (lambda: upload(size_bytes=4, index=1), Code.INVALID_ARGUMENT, "index"),
        (lambda: upload(size_bytes=10**12), Code.RESOURCE_EXHAUSTED, "100 GB"),
        (lambda: upload(bytes(5 << 20), size_bytes=5 << 20), Code.RESOURCE_EXHAUSTED, "larger than max"),
        (
            lambda: client.upload(match_id, 0, tmp_path / "private.mp4"),
            Code.INVALID_ARGUMENT,
            "setup.cameras.0 is 640 x 360",
        ),
        (lambda: client.start(match_id), Code.FAILED_PRECONDITION, "Camera 0 has no"),
        (lambda: client.end(match_id), Code.FAILED_PRECONDITION, "live match"),
        (lambda: next(client.watch(match_id, cursor=1)), Code.INVALID_ARGUMENT, "cursor"),
        (lambda: client.report(match_id, tmp_path / "report.zip"), Code.FAILED_PRECONDITION, "analysed"),
        (lambda: client.download(match_id, "../archive/setup.pb", tmp_path / "got"), Code.NOT_FOUND, "no file"),
        (
            lambda: client.matches.ListMatches(api.ListMatchesRequest(page_token="x")),
            Code.INVALID_ARGUMENT,
            "page_token",
        ),
    ]:
        with refused(code, cause):
            call()
    assert not [path for path in (stack.store / "matches" / match_id / "uploads").rglob("*") if path.is_file()]
    client.delete(match_id)


def test_decisions_and_matches_come_in_pages_and_a_watch_resumes_from_any_cursor(client, tmp_path):
    match_id = finished(client, tmp_path, passes(5))
    every = revisions(client.watch(match_id))
    assert every == analysed(tmp_path / "feed.csv").revisions and len(every) == 5
    assert all(revisions(client.watch(match_id, cursor)) == every[cursor:] for cursor in range(6))
    pages = list(
        client._pages(client.review.ListDecisions, review.ListDecisionsRequest(match_id=match_id, page_size=2))
    )
    assert [list(page.decisions) for page in pages] == [every[:2], every[2:4], every[4:]]
    newer = [client.cancel(client.create(feed_setup()).id).id for _ in range(2)]
    listed = islice(client._pages(client.matches.ListMatches, api.ListMatchesRequest(page_size=1)), 3)
    assert [page.matches[0].id for page in listed] == [*newer[::-1], match_id]


def test_the_heartbeat_says_how_far_and_where_it_was_blind(client, tmp_path):
    *_, last = client.watch(finished(client, tmp_path, passes(2)))
    assert (last.match.analysed_s, [(span.start_s, span.end_s) for span in last.match.blind]) == (14, [(3.36, 10)])


def test_streamed_frames_decide_as_a_file_does_across_broken_calls(client, tmp_path):
    sent, match_id = frames(tmp_path, passes(3)), client.submit(stream_setup())
    for until in (40, 130, 130):
        client.stream(match_id, sent[:until], end=False)
    client.stream(match_id, sent)
    client.stream(match_id, sent)
    assert revisions(client.watch(match_id)) == analysed(tmp_path / "feed.csv").revisions


def test_a_streamed_match_decides_before_it_ends_and_can_be_ended(client, tmp_path):
    sent, match_id = frames(tmp_path, through_ball(end_s=6)), client.submit(stream_setup())
    client.stream(match_id, sent, end=False)
    assert wait_for(lambda: client.decisions(match_id))[0].track == "h9"
    with refused(Code.INVALID_ARGUMENT, "frames.0.time_s runs backwards"):
        client.stream(match_id, [sent[-1], sent[-2]])
    with refused(Code.INVALID_ARGUMENT, "frames.0.people.0.track"):
        client.stream(match_id, [api.TrackingFrame(time_s=9, people=[{}])])
    client.end(match_id)
    assert client.wait(match_id).state == api.MATCH_STATE_FINISHED
    assert client.wait(client.end(client.submit(stream_setup())).id).state == api.MATCH_STATE_FINISHED


def test_cancelling_stops_the_work_and_deleting_ends_a_watch(client, stack, tmp_path):
    match_id = client.submit(feed_setup(), [written(tmp_path, feed((0, "h8"), end_s=300))])
    assert client.cancel(match_id).state == client.wait(match_id).state == api.MATCH_STATE_CANCELLED
    watch = client.watch(match_id, stay_open=True)
    assert next(watch).match.analysed_s < 300
    client.delete(match_id)
    with refused(Code.NOT_FOUND, "no match"):
        list(watch)


def test_the_limits_on_matches_and_watchers(stack, client):
    match_id = client.create(feed_setup()).id
    with (
        stack.replica("api", "--most-matches", 1, "--most-watchers", 1) as (_, port),
        Client(f"127.0.0.1:{port}") as limited,
    ):
        with refused(Code.RESOURCE_EXHAUSTED, "1 matches are unfinished"):
            limited.create(feed_setup())
        next(first := limited.watch(match_id))
        with refused(Code.RESOURCE_EXHAUSTED, "1 watches are open"):
            next(limited.watch(match_id))
        client.cancel(match_id)
        assert list(first)[-1].match.state == api.MATCH_STATE_CANCELLED


EXAMPLES = re.findall(r"```(python|sh)\n(.*?)```", (ROOT / "docs" / "api.md").read_text(), re.DOTALL)


@pytest.mark.parametrize(("language", "code"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_examples_in_the_docs_print_what_they_say(stack, tmp_path, language, code):
    (tmp_path / "samples").symlink_to(ROOT / "samples")
    command = [sys.executable, "-c"] if language == "python" else ["bash", "-euo", "pipefail", "-c"]
    done = subprocess.run(
        [*command, code.replace("127.0.0.1:20051", stack.api)],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=300,
        env={**os.environ, "no_proxy": "127.0.0.1", "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"},
    )
    assert done.returncode == 0, done.stderr
    promised = re.findall(r"# prints: (.*)", code)
    assert promised and all(
        re.search(".*".join(map(re.escape, text.split("..."))), done.stdout) for text in promised
    ), done.stdout
