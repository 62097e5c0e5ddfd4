"""Brief ways to drive the API."""

from contextlib import contextmanager

import grpc
import pytest

from benchmarks.streamed import frames_of
from tests.feeds import written
from touchline.v1.setup_pb2 import Feed, MatchSetup

Code = grpc.StatusCode


def feed_setup(**fields):
    return MatchSetup(feed=Feed(provider="csv", files=["feed.csv"]), **fields)


def stream_setup():
    return MatchSetup(feed=Feed(provider="stream"))


def finished(client, folder, rows, **fields):
    """The id of a match of these rows, once it has been analysed."""
    return client.wait(client.submit(feed_setup(**fields), [written(folder, rows)])).id


def frames(folder, rows):
    return list(frames_of(written(folder, rows)))


def revisions(responses):
    return [response.decision for response in responses if response.HasField("decision")]


@contextmanager
def refused(code, cause):
    with pytest.raises(grpc.RpcError) as caught:
        yield caught
    assert (caught.value.code(), cause in caught.value.details()) == (code, True), caught.value.details()
