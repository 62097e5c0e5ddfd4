"""Passes the page's requests to the gRPC API, with the page's own token. It keeps nothing, and decides nothing."""

import json
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

import grpc
from flask import Blueprint, Response, abort, request
from google.protobuf import json_format, message_factory
from werkzeug.exceptions import ClientDisconnected

from touchline.errors import InputError
from touchline.shared.feeds.providers import STREAM
from touchline.shared.football.markings import dense, landmarks, markings, straight_lines
from touchline.shared.football.setups import completed
from touchline.shared.platform.json_form import to_json
from touchline.shared.platform.serving.access import Tokens
from touchline.shared.report import tables
from touchline.shared.report.rows import DecisionRow
from touchline.shared.vision.colour import NAMED_COLOURS
from touchline.v1 import api_pb2, pictures_pb2, review_pb2, venue_pb2
from touchline.v1.api_pb2_grpc import MatchServiceStub
from touchline.v1.football_pb2 import Pitch
from touchline.v1.pictures_pb2_grpc import OffsideServiceStub
from touchline.v1.review_pb2_grpc import ReviewServiceStub
from touchline.v1.setup_pb2 import Feed, MatchSetup
from touchline.v1.venue_pb2_grpc import VenueServiceStub

LARGEST_REQUEST_BYTES = 5_000_000
"""Room for a picture of 3 MB, in base64."""
CHUNK_BYTES = 1 << 20
DEADLINE_S = 40.0
_METHODS = {
    method.name: method
    for service in (
        api_pb2.DESCRIPTOR.services_by_name["MatchService"],
        review_pb2.DESCRIPTOR.services_by_name["ReviewService"],
        venue_pb2.DESCRIPTOR.services_by_name["VenueService"],
        pictures_pb2.DESCRIPTOR.services_by_name["OffsideService"],
    )
    for method in service.methods
    if not method.client_streaming and method.name != "WatchMatches"
}
_HTTP = {
    "INVALID_ARGUMENT": 400,
    "UNAUTHENTICATED": 401,
    "PERMISSION_DENIED": 403,
    "NOT_FOUND": 404,
    "ABORTED": 409,
    "FAILED_PRECONDITION": 412,
    "RESOURCE_EXHAUSTED": 429,
}


def _metadata() -> tuple[tuple[str, str], ...]:
    token = request.headers.get("Authorization", "")
    return (("authorization", token),) if token and token.isascii() and token.isprintable() else ()


def _asked(kind: Any) -> Any:
    request.max_content_length = LARGEST_REQUEST_BYTES
    try:
        return json_format.Parse(request.get_data(), kind())
    except (json_format.ParseError, ValueError) as error:
        abort(400, str(error).partition("\n")[0][:300])


def _refusal(error: grpc.RpcError) -> dict[str, str]:
    details = error.details() or ""
    ours = error.code() != grpc.StatusCode.UNAVAILABLE or details.startswith(("Redis", "The store"))
    return {
        "code": error.code().name,
        "message": details if ours else "Touchline's services cannot be reached. Try again.",
    }


def _json(text: str) -> Response:
    return Response(text, mimetype="application/json")


def routes(channel: grpc.Channel, tokens: Tokens, most_watches: int) -> Blueprint:
    api, watches = Blueprint("api", __name__), threading.BoundedSemaphore(most_watches)
    matches, review = MatchServiceStub(channel), ReviewServiceStub(channel)
    stubs = {"MatchService": matches, "ReviewService": review, "VenueService": VenueServiceStub(channel)}
    stubs["OffsideService"] = OffsideServiceStub(channel)

    @api.errorhandler(grpc.RpcError)
    def refuse(error: grpc.RpcError) -> tuple[dict[str, str], int]:
        return _refusal(error), _HTTP.get(error.code().name, 503)

    @api.errorhandler(InputError)
    def explain(error: InputError) -> tuple[dict[str, str], int]:
        return {"code": "INVALID_ARGUMENT", "message": str(error)}, 400

    @api.post("/<name>")
    def call(name: str) -> Response:
        if (method := _METHODS.get(name)) is None:
            abort(404, "There is no such call.")
        asked = _asked(message_factory.GetMessageClass(method.input_type))
        return _json(
            to_json(
                getattr(stubs[method.containing_service.name], name)(asked, timeout=DEADLINE_S, metadata=_metadata())
            )
        )

    @api.post("/Caller")
    def caller() -> dict[str, object]:
        found = tokens.caller(request.headers.get("Authorization", ""))
        return {"name": found and found.name, "may_write": found and found.may_write}

    @api.post("/Markings")
    def drawn() -> dict[str, object]:
        pitch = completed(MatchSetup(pitch=_asked(Pitch), feed=Feed(provider=STREAM))).pitch
        return {
            "pitch": json.loads(to_json(pitch)),
            "lines": [dense(line, 2.0).round(3).tolist() for line in markings(pitch)],
            "landmarks": landmarks(pitch),
            "straight_lines": straight_lines(pitch),
        }

    @api.post("/Colours")
    def colours() -> dict[str, object]:
        return {"colours": NAMED_COLOURS}

    @api.post("/WatchDecisions")
    def watch() -> Response:
        responses = matches.WatchDecisions(_asked(api_pb2.WatchDecisionsRequest), metadata=_metadata())
        first = next(responses)
        if not watches.acquire(blocking=False):
            responses.cancel()
            abort(429, f"{most_watches} pages are watching through this desk, which is the limit.")

        def lines() -> Iterator[str]:
            try:
                yield from (to_json(response) + "\n" for response in chain([first], responses))
            except grpc.RpcError as error:
                yield json.dumps({"error": _refusal(error)}) + "\n"

        answer = Response(lines(), mimetype="application/x-ndjson", headers={"X-Accel-Buffering": "no"})
        answer.call_on_close(responses.cancel)
        answer.call_on_close(watches.release)
        return answer

    @api.post("/DownloadFile")
    def download() -> Response:
        responses = review.DownloadFile(_asked(review_pb2.DownloadFileRequest), metadata=_metadata())
        first = next(responses, review_pb2.DownloadFileResponse())
        answer = Response(
            (response.chunk for response in chain([first], responses)), mimetype="application/octet-stream"
        )
        answer.call_on_close(responses.cancel)
        return answer

    @api.post("/UploadFile/<match_id>/<int(max=999):index>")
    def upload(match_id: str, index: int) -> Response:
        body, size_bytes = request.stream, min(request.content_length or 0, 1 << 62)

        def chunks() -> Iterator[api_pb2.UploadFileRequest]:
            yield api_pb2.UploadFileRequest(match_id=match_id, index=index, size_bytes=size_bytes)
            # If the page goes away, the API throws out the upload, since it ends short.
            with suppress(ClientDisconnected):
                while chunk := next_chunk():
                    yield api_pb2.UploadFileRequest(chunk=chunk)

        def next_chunk() -> bytes:
            with reading:
                return b"" if answered.is_set() else body.read(CHUNK_BYTES)

        reading, answered = threading.Lock(), threading.Event()
        try:
            return _json(to_json(matches.UploadFile(chunks(), metadata=_metadata())))
        finally:
            # gRPC reads in a thread of its own, which must have let go of the body before the answer is sent.
            with reading:
                answered.set()

    @api.post("/Export/<any(csv, json):form>")
    def export(form: str) -> Response:
        asked, decisions = _asked(review_pb2.ListDecisionsRequest), list[Any]()
        while True:
            page = review.ListDecisions(asked, timeout=DEADLINE_S, metadata=_metadata())
            decisions, asked.page_token = [*decisions, *page.decisions], page.next_page_token
            if not page.next_page_token:
                break
        if form == "json":
            return _json("[\n" + ",\n".join(map(to_json, decisions)) + "\n]\n")
        setup = matches.GetMatch(
            api_pb2.GetMatchRequest(match_id=asked.match_id), timeout=DEADLINE_S, metadata=_metadata()
        ).match.setup
        text = "".join(tables.rows_csv(DecisionRow, (DecisionRow.of(made, setup) for made in decisions)))
        return Response(text.encode("ascii" if text.isascii() else "utf-8-sig"), mimetype="text/csv")

    return api
