"""A Python client for the gRPC API."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from touchline.v1 import api_pb2 as api
from touchline.v1.api_pb2_grpc import MatchServiceStub
from touchline.v1.setup_pb2 import MatchSetup

CHUNK_BYTES = 1 << 20
DEADLINE_S = 30.0


def open_channel(address: str) -> grpc.Channel:
    """Goes straight to the address: a web proxy named in the environment must not see match video."""
    options = [("grpc.enable_http_proxy", 0), ("grpc.max_reconnect_backoff_ms", 1000)]
    return grpc.insecure_channel(address, options)


def is_serving(address: str) -> bool:
    with open_channel(address) as channel:
        try:
            answer = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=2)
        except grpc.RpcError:
            return False
    return bool(answer.status == health_pb2.HealthCheckResponse.SERVING)


class Client:
    def __init__(self, channel: grpc.Channel) -> None:
        self._matches = MatchServiceStub(channel)

    def submit(self, setup: MatchSetup, files: Sequence[Path]) -> str:
        """Creates a match, uploads its videos or feed files and starts it. Returns its id."""
        match_id = self._matches.CreateMatch(api.CreateMatchRequest(setup=setup), timeout=DEADLINE_S).match.id
        for index, path in enumerate(files):
            self._matches.UploadFile(_chunks(match_id, index, path))
        self._matches.StartMatch(api.StartMatchRequest(match_id=match_id), timeout=DEADLINE_S)
        return match_id

    def watch(self, match_id: str, cursor: int = 0) -> Iterator[api.WatchDecisionsResponse]:
        return self._matches.WatchDecisions(api.WatchDecisionsRequest(match_id=match_id, cursor=cursor))


def _chunks(match_id: str, index: int, path: Path) -> Iterator[api.UploadFileRequest]:
    yield api.UploadFileRequest(match_id=match_id, index=index, size_bytes=path.stat().st_size)
    with path.open("rb") as file:
        while chunk := file.read(CHUNK_BYTES):
            yield api.UploadFileRequest(chunk=chunk)
