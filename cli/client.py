"""The gRPC API from a shell."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path

import grpc

from touchline.client import Client
from touchline.errors import InputError
from touchline.shared.platform.json_form import to_json
from touchline.shared.report.words import clock, summary_line
from touchline.v1 import api_pb2 as api
from touchline.v1.setup_pb2 import Camera, MatchSetup


@contextmanager
def _client(arguments: Namespace) -> Iterator[Client]:
    """The token comes from the environment only, because every user of a machine can read its command lines."""
    try:
        with Client(
            arguments.api, os.environ.get("TOUCHLINE_TOKEN", "").strip(), arguments.ca, arguments.plaintext
        ) as client:
            yield client
    except grpc.RpcError as error:
        if error.code() == grpc.StatusCode.UNAVAILABLE:
            hint = "Is `touchline up` running? If it has a certificate of its own, give --ca."
            raise InputError(f"Touchline at {arguments.api} is not available. {hint} ({error.details()})") from error
        hint = " Put it in TOUCHLINE_TOKEN." * (error.code() == grpc.StatusCode.UNAUTHENTICATED)
        raise InputError((error.details() or error.code().name) + hint) from error


def submit(arguments: Namespace) -> None:
    from touchline.cli.inputs import Inputs

    with _client(arguments) as client:
        if arguments.camera:
            if arguments.videos or arguments.parts or arguments.tracking:
                raise InputError("Give either --camera, videos or --tracking.")
            return print(_start_live(client, arguments))
        setup, files = Inputs(*(getattr(arguments, given.name) for given in fields(Inputs))).read()
        print(*setup.notes, sep="\n", end="\n" * bool(setup.notes), file=sys.stderr)
        return print(client.submit(setup, files, external_id=arguments.id, labels=dict(arguments.label)))


def _start_live(client: Client, arguments: Namespace) -> str:
    from touchline.cli.match_file import load_setup

    urls = arguments.camera
    unseen = MatchSetup(cameras=[Camera(name=f"Camera {index}") for index in range(len(urls))])
    match_id = client.create(unseen, external_id=arguments.id, labels=dict(arguments.label)).id
    try:
        *_, match = (client.attach(match_id, index, url) for index, url in enumerate(urls))
        client.update(match_id, load_setup(arguments.match, match.setup.cameras))
        return client.start(match_id).id
    except BaseException:
        client.delete(match_id)
        raise


def watch(arguments: Namespace) -> None:
    match = api.Match()
    with _client(arguments) as client:
        for response in client.watch(arguments.match_id):
            if not response.HasField("decision"):
                match = response.match
            elif arguments.json:
                print(to_json(response.decision), flush=True)
            else:
                revised = f" (revision {response.decision.revision})" * (response.decision.revision > 1)
                print(summary_line(response.decision) + revised, flush=True)
    problems = [*match.problems, *["The match was cancelled."] * (match.state == api.MATCH_STATE_CANCELLED)]
    if match.dropped_frames:
        problems.append(f"{match.dropped_frames} live frames were dropped because the services were behind.")
    if problems:
        raise InputError(" ".join(problems))


def matches(arguments: Namespace) -> None:
    states = [f"MATCH_STATE_{state.upper()}" for state in arguments.state]
    with _client(arguments) as client:
        for match in client.all_matches(external_id=arguments.id, labels=dict(arguments.label), states=states):
            state, setup = api.MatchState.Name(match.state).removeprefix("MATCH_STATE_").lower(), match.setup
            title = f"{setup.home.name or 'Home'} v {setup.away.name or 'Away'}, " + ", ".join(
                [camera.name for camera in setup.cameras] or setup.feed.files or ["streamed"]
            )
            shown = "".join(letter if letter.isprintable() else " " for letter in title)
            line = (
                f"{match.id}  {match.create_time.ToDatetime():%Y-%m-%d %H:%M} UTC  {state:<9} "
                f"{clock(match.analysed_s):>9}  {shown}"
            )
            print(to_json(match) if arguments.json else line)


def end(arguments: Namespace) -> None:
    with _client(arguments) as client:
        client.end(arguments.match_id)


def cancel(arguments: Namespace) -> None:
    with _client(arguments) as client:
        client.cancel(arguments.match_id)


def delete(arguments: Namespace) -> None:
    with _client(arguments) as client:
        client.delete(client.match(arguments.match_id).id)


def report(arguments: Namespace) -> None:
    if arguments.out and (arguments.out.suffix.lower() != ".zip" or arguments.out.is_dir()):
        raise InputError("--out must name a .zip file.")
    with _client(arguments) as client:
        match_id = client.match(arguments.match_id).id
        client.report(match_id, path := arguments.out or Path(f"touchline-{match_id}.zip"))
    print(path)


def branch(arguments: Namespace) -> None:
    with _client(arguments) as client:
        off = client.call(
            client.matches.SwitchBranch, api.SwitchBranchRequest(branch=arguments.branch, on=arguments.state == "on")
        ).off
    print(f"Off: {', '.join(off)}." if off else "Every branch is on.")
