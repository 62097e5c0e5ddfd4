"""One installation for several leagues, and the ways in which other systems follow it."""

import base64
import hmac
import json
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler
from itertools import islice

import grpc
import pytest
from google.protobuf import message_factory

from benchmarks.stack import up, wait_for
from tests.calls import Code, feed_setup, finished, refused
from tests.feeds import through_ball, written
from tests.servers import web_server
from touchline.client import Client
from touchline.v1 import api_pb2 as api
from touchline.v1 import review_pb2 as review
from touchline.v1 import venue_pb2 as venue
from touchline.v1.correction_pb2 import Fact

NORTH, SOUTH, OPERATOR = (f"{name}-0123456789abcdef" for name in ("north", "south", "operator"))
TOKENS = f"name,access,token,group\nN,write,{NORTH},north\nS,write,{SOUTH},south\nO,write,{OPERATOR},\n"
OF_A_MATCH = [
    method
    for module in (api, review, venue)
    for service in module.DESCRIPTOR.services_by_name.values()
    for method in service.methods
    if "match_id" in method.input_type.fields_by_name
]


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    (tokens := (folder := tmp_path_factory.mktemp("groups")) / "tokens.csv").write_text(TOKENS)
    with up(folder, "--tokens", tokens, "--most-matches", 3, "--webhook-hosts", "127.0.0.1") as running:
        yield running


@pytest.fixture(scope="module")
def clients(stack):
    with Client(stack.api, NORTH) as north, Client(stack.api, SOUTH) as south, Client(stack.api, OPERATOR) as operator:
        yield north, south, operator


@pytest.fixture(scope="module")
def norths(clients, tmp_path_factory):
    return finished(clients[0], tmp_path_factory.mktemp("north"), through_ball())


def outcome(client, method, match_id):
    """The refusal with the id left out, or the answer."""
    request = message_factory.GetMessageClass(method.input_type)(match_id=match_id)
    for name, value in (("author", "A"), ("size_bytes", 1)):
        if hasattr(request, name):
            setattr(request, name, value)
    if hasattr(request, "setup"):
        request.setup.CopyFrom(feed_setup())
    call = client.channel.stream_stream(f"/{method.containing_service.full_name}/{method.name}")
    try:
        return next(call(iter([request.SerializeToString()]), metadata=client.metadata, timeout=20))
    except grpc.RpcError as error:
        return error.code(), error.details().replace(match_id, "")


@pytest.mark.parametrize("method", OF_A_MATCH, ids=lambda method: method.name)
def test_to_every_call_another_groups_match_does_not_exist(clients, norths, method):
    answer = outcome(clients[1], method, norths)
    assert answer == outcome(clients[1], method, "0" * 16)
    assert answer == b"" if method.name == "DeleteMatch" else answer[0] == Code.NOT_FOUND
    assert clients[0].match(norths).state == api.MATCH_STATE_FINISHED


@pytest.mark.parametrize("route", ["GetMatch", "WatchDecisions", "Export/csv", "DownloadFile", "UploadFile/{}/0"])
def test_nor_does_it_to_the_desk(stack, norths, route):
    with closing(HTTPConnection("127.0.0.1", stack.port + 1)) as desk:
        headers = {"Touchline-Desk": "1", "Authorization": f"Bearer {SOUTH}"}
        desk.request("POST", f"/api/{route.format(norths)}", json.dumps({"match_id": norths}), headers)
        assert desk.getresponse().status == 404


def test_lists_venues_limits_and_switches_are_each_groups_own(clients, norths):
    north, south, operator = clients
    assert [norths in [match.id for match in one.all_matches()] for one in clients] == [True, False, True]
    for client, length_m in ((north, 100), (south, 90)):
        saved = {"name": "Park", "pitch": {"length_m": length_m, "width_m": 60}}
        client.call(client.venues.SaveVenue, venue.SaveVenueRequest(venue=saved, only_if_new=True))
    south.call(south.venues.DeleteVenue, venue.DeleteVenueRequest(name="Park", group="north"))
    listed = [one.call(one.venues.ListVenues, venue.ListVenuesRequest()).venues for one in clients]
    assert [[one.pitch.length_m for one in own] for own in listed] == [[100], [], [100]]
    waiting = [south.create(feed_setup(), request_id=str(number)).id for number in range(3)]
    with refused(Code.RESOURCE_EXHAUSTED, "3 matches are unfinished"):
        south.create(feed_setup())
    assert north.cancel(north.create(feed_setup(), request_id="0").id).id not in waiting
    for match_id in waiting:
        operator.delete(match_id)
    with refused(Code.PERMISSION_DENIED, "no group"):
        south.call(south.matches.SwitchBranch, api.SwitchBranchRequest(branch="gaze"))


def test_a_new_token_works_and_a_revoked_ones_watch_ends_within_ten_seconds(stack, norths):
    path, visitor = stack.options[1], "visitor-0123456789abcdef"
    path.write_text(f"{TOKENS}V,read,{visitor},north\n")

    def admitted():
        with suppress(grpc.RpcError):
            return client.match(norths)

    with Client(stack.api, visitor) as client:
        wait_for(admitted, 10)
        next(watch := client.watch(norths, stay_open=True))
        path.write_text(TOKENS)
        deadline = time.monotonic() + 10
        with refused(Code.UNAUTHENTICATED, "token"):
            while time.monotonic() < deadline:
                next(watch)


def test_lists_filter_by_the_callers_id_labels_state_text_and_date(clients):
    north = clients[0]
    first = north.cancel(north.create(feed_setup(), external_id="R1", labels={"round": "1", "age": "U12"}).id)
    second = north.create(feed_setup(home={"name": "Étoile"}), external_id="R12", labels={"round": "12", "age": "U12"})
    for filters, expected in [
        ({"external_id": "R1"}, [first]),
        ({"labels": {"age": "U12"}}, [second, first]),
        ({"labels": {"age": "U12", "round": "1"}}, [first]),
        ({"states": [api.MATCH_STATE_CREATED]}, [second]),
        ({"text": "éTOILE"}, [second]),
        ({"created_after": second.create_time}, [second]),
        ({"labels": {"age": "U12"}, "created_before": second.create_time}, [first]),
    ]:
        assert [match.id for match in north.all_matches(**filters)] == [match.id for match in expected], filters
    north.delete(second.id)


def test_one_watch_follows_all_of_a_groups_matches_from_any_cursor(clients, norths, tmp_path):
    south = clients[1]
    own = [finished(south, tmp_path, through_ball()) for _ in range(2)]

    def decided(cursor, count):
        return list(islice((one for one in south.watch_all(cursor) if one.HasField("decision")), count))

    first, second = decided(0, 2)
    assert [first.match_id, second.match_id] == own != [norths]
    assert decided(first.cursor, 1) == [second]


def test_a_webhook_is_signed_and_tried_until_it_is_taken(clients, tmp_path):
    north, secret, posts = clients[0], "a-secret-of-some-length", []

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(500 if len(posts) == 1 else 204)
            self.end_headers()

    with refused(Code.PERMISSION_DENIED, "webhook"):
        north.create(feed_setup(), webhook={"url": "http://127.0.0.2:1/", "secret": secret})
    with web_server(Receiver) as port:
        hook = {"url": f"http://127.0.0.1:{port}/in", "secret": secret}
        match = north.wait(north.submit(feed_setup(), [written(tmp_path, through_ball())], webhook=hook))
        north.correct(match.id, north.decisions(match.id)[0], [Fact(player="h10")])
        wait_for(lambda: len(posts) == 3)
    assert [json.loads(body)["decision"]["revision"] for _, body in posts] == [1, 1, 2]
    for headers, body in posts:
        signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
        assert (
            headers["webhook-signature"][3:]
            == base64.b64encode(hmac.digest(secret.encode(), signed, "sha256")).decode()
        )
    assert secret not in str(north.match(match.id))
