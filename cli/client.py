"""`touchline submit` and `touchline watch`: the gRPC API from a shell."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

import grpc

from touchline.cli.inputs import read_inputs
from touchline.report.words import summary_line
from touchline.shared.client import Client, open_channel
from touchline.shared.errors import InputError
from touchline.shared.json_form import to_json


@contextmanager
def _client(address: str) -> Iterator[Client]:
    try:
        with open_channel(address) as channel:
            yield Client(channel)
    except grpc.RpcError as error:
        if error.code() == grpc.StatusCode.UNAVAILABLE:
            raise InputError(f"Touchline at {address} is not available. Is `touchline up` running?") from error
        raise InputError(error.details() or error.code().name) from error


def submit(arguments: Namespace) -> None:
    setup, files = read_inputs(arguments)
    for note in setup.notes:
        print(note, file=sys.stderr)
    with _client(arguments.api) as client:
        print(client.submit(setup, files))


def watch(arguments: Namespace) -> None:
    problems: list[str] = []
    with _client(arguments.api) as client:
        for response in client.watch(arguments.match_id):
            if not response.HasField("decision"):
                problems = list(response.match.problems)
            elif arguments.json:
                print(to_json(response.decision), flush=True)
            else:
                revised = f" (revision {response.decision.revision})" * (response.decision.revision > 1)
                print(summary_line(response.decision) + revised, flush=True)
    if problems:
        raise InputError(" ".join(problems))
