"""Parses the command line. Each command's code is imported only when it runs, so that --help is quick."""

import argparse
import importlib
import signal
import sys
from importlib.metadata import version
from pathlib import Path

from touchline.channels import API_PORT
from touchline.errors import InputError
from touchline.shared.feeds.providers import PROVIDER_FILES
from touchline.shared.platform.settings import (
    BRANCHES,
    CLIENT_SETTINGS,
    MODEL_SETTINGS,
    PORTS,
    SERVER_SETTINGS,
    SERVICES,
    add_settings,
)
from touchline.shared.platform.threads import calm_libraries


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="touchline", description="An open video referee for football.")
    parser.add_argument("--version", action="version", version=f"touchline {version('touchline')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, function: str, summary: str, *settings: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.", allow_abbrev=False
        )
        sub.set_defaults(function=function)
        add_settings(sub, settings)
        return sub

    analyse = command("analyse", "analyse.run", "analyse a recording in this process", *MODEL_SETTINGS)
    submit = command(
        "submit", "client.submit", "send a recording or a camera to the running services", *CLIENT_SETTINGS
    )
    submit.add_argument(
        "--camera", action="append", metavar="URL", help="a live source such as rtsp://HOST/PATH, once for each"
    )
    for sub in (analyse, submit):
        sub.add_argument("videos", nargs="*", type=Path, metavar="VIDEO", help="several are cameras of one scene")
        sub.add_argument(
            "--tracking", nargs="+", type=Path, default=[], metavar="FILE", help="positions instead of video"
        )
        sub.add_argument(
            "--parts",
            nargs="+",
            type=Path,
            default=[],
            metavar="VIDEO",
            help="one camera's halves or chapters, in order",
        )
        sub.add_argument("--provider", type=str.lower, choices=PROVIDER_FILES, help="whose files --tracking names")
        sub.add_argument("--match", type=Path, metavar="FILE", help="match.toml: pitch, landmarks, kits and ends")
    analyse.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder for the results")
    analyse.add_argument("--video", action="store_true", help="also write annotated.mp4")

    judge = command("judge", "analyse.judge", "decide an analysed match again, from its archive")
    judge.add_argument("folder", type=Path, metavar="DIR", help="what analyse wrote; its results are replaced")
    judge.add_argument("--match", type=Path, metavar="FILE", help="match.toml: other names, kits, ends or edition")

    for sub in (analyse, judge):
        sub.add_argument("--clips", action="store_true", help="also write a short clip of each decision")
    offside = command("offside", "offside.run", "judge every attacker's position in one picture", *MODEL_SETTINGS)
    offside.add_argument("picture", type=Path, metavar="PICTURE", help="JPEG, PNG, HEIC, WebP or AVIF; or a video")
    offside.add_argument("--at", metavar="TIME", help="for a video: the moment of the pass, such as 12:03.4")
    offside.add_argument("--attacks", type=str.lower, choices=("left", "right"), help="the goal under attack")
    offside.add_argument("--attackers", metavar="COLOUR", help="their shirt, such as red or #c82828")
    offside.add_argument("--match", type=Path, metavar="FILE", help="match.toml, for the pitch's size and format")
    offside.add_argument("--landmarks", type=Path, metavar="FILE", help="clicks, for a picture with too few lines")
    offside.add_argument("--out", type=Path, default=Path("out"), metavar="DIR", help="for the drawing (default: out)")
    offside.add_argument("--json", action="store_true", help="print the positions as JSON")
    audit = command("audit", "analyse.audit", "check the officials' own calls against the evidence")
    audit.add_argument("--calls", type=Path, required=True, metavar="FILE", help="time, call, team, official")
    export = command("export", "analyse.export", "write an analysed match in another program's format")
    export.add_argument("--format", type=str.lower, required=True, choices=("sportscode", "mot", "soccernet"))
    export.add_argument("--out", type=Path, required=True, metavar="FILE")
    for sub in (audit, export):
        sub.add_argument("folder", type=Path, metavar="DIR", help="what analyse wrote")
    actions = command("actions", "actions.run", "list who did what and when in a video", *MODEL_SETTINGS)
    actions.add_argument("video", type=Path, metavar="VIDEO")
    actions.add_argument("--sport", type=str.lower, help="football, the default, or volleyball")
    actions.add_argument("--json", action="store_true", help="print each action as a line of JSON")
    for sub in (analyse, submit, actions):
        sub.add_argument(
            "--playback-speed", type=float, metavar="X", help="for slow motion: 0.25 is four times slower than life"
        )

    wearables = command(
        "wearables", "wearables.run", "build a training set for orientation from sensors", "weights", "device"
    )
    wearables.add_argument("videos", nargs="+", type=Path, metavar="VIDEO")
    wearables.add_argument(
        "--sensors", type=Path, required=True, metavar="FILE", help="time_s, player, latitude, longitude, heading"
    )
    wearables.add_argument("--corners", type=Path, required=True, metavar="FILE", help="corner, latitude, longitude")
    wearables.add_argument(
        "--offset-s", type=float, default=0.0, metavar="S", help="added to the sensors' times to give the video's"
    )
    wearables.add_argument("--match", type=Path, metavar="FILE", help="match.toml: pitch and landmarks")
    wearables.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new folder for the set")

    trainers = commands.add_parser("train", help="learn your own model").add_subparsers(required=True, metavar="MODEL")
    for name, holds, steps in (
        ("actions", "one folder of clips for each action", 1200),
        ("orientation", "what `wearables` wrote", 600),
    ):
        sub = trainers.add_parser(name, help=f"from {holds}", allow_abbrev=False)
        sub.set_defaults(function=f"train.{name}")
        add_settings(sub, ("weights", "device", "models", "pose_weights") * (name == "actions"))
        sub.add_argument("folder", type=Path, metavar="FOLDER", help=holds)
        sub.add_argument(
            "--out",
            type=Path,
            default=Path(f"{name}-model"),
            metavar="DIR",
            help=f"for the model (default: {name}-model)",
        )
        sub.add_argument("--steps", type=int, default=steps, help=f"how long to train (default: {steps})")

    check = command("check", "check.run", "show what a rig can call, from a few seconds of its video")
    check.add_argument("videos", nargs="+", type=Path, metavar="VIDEO")
    check.add_argument("--match", type=Path, metavar="FILE", help="match.toml: pitch and landmarks")
    check.add_argument(
        "--out", type=Path, default=Path("check"), metavar="DIR", help="for the pictures (default: check)"
    )

    command("fetch-models", "models.fetch", "download the body, hand, face and iris models, once", "models")
    for name, summary in (
        ("detect", "the people and the ball"),
        ("pose", "each person's joints"),
        ("orientation", "which way each person faces"),
        ("gaze", "where each person looks"),
    ):
        sub = command(name, f"pictures.{name}", f"draw {summary} on one picture, and print it as JSON", *MODEL_SETTINGS)
        sub.add_argument("picture", type=Path, metavar="PICTURE", help="a JPEG, PNG, HEIC, WebP or AVIF file")
        sub.add_argument("--out", type=Path, metavar="FILE", help=f"a .png or .jpg file (default: NAME-{name}.png)")

    evaluate = command("evaluate", "evaluate.run", "decide one situation, and print the decision as JSON")
    evaluate.add_argument("situation", type=Path, metavar="FILE", help="a Situation as JSON")

    listing = command("matches", "client.matches", "list the services' matches", *CLIENT_SETTINGS)
    listing.add_argument("--json", action="store_true", help="print each match as a line of JSON")
    states = ("created", "running", "finished", "failed", "cancelled")
    listing.add_argument("--state", action="append", default=[], type=str.lower, choices=states)
    for sub in (submit, listing):
        sub.add_argument("--id", default="", help="your own id for the match")
        sub.add_argument(
            "--label", action="append", default=[], type=lambda text: text.partition("=")[::2], metavar="NAME=VALUE"
        )
    for name, summary in (
        ("watch", "print a match's decisions as they are made"),
        ("report", "save a match's report, clips and tables as a ZIP file"),
        ("end", "stop reading a live match's input, and analyse the rest"),
        ("cancel", "stop analysing a match"),
        ("delete", "remove a match with its video, evidence and decisions"),
    ):
        sub = command(name, f"client.{name}", summary, *CLIENT_SETTINGS)
        sub.add_argument("match_id", metavar="MATCH", help="the id that submit printed")
        if name == "watch":
            sub.add_argument("--json", action="store_true", help="print each decision as a line of JSON")
        if name == "report":
            sub.add_argument("--out", type=Path, metavar="FILE", help="a .zip file (default: touchline-MATCH.zip)")
    branch = command("branch", "client.branch", "switch orientation, gaze or action off or on", *CLIENT_SETTINGS)
    branch.add_argument("branch", choices=BRANCHES)
    branch.add_argument("state", choices=("off", "on"))

    up = command("up", "services.up", "run the review desk and every service", *SERVER_SETTINGS, *MODEL_SETTINGS)
    up.add_argument(
        "--port",
        type=int,
        default=API_PORT,
        help=f"the API's port; the next {PORTS - 1} are used too (default: {API_PORT})",
    )
    up.add_argument(
        "--redis-folder", type=Path, metavar="DIR", help="for Redis's own files (default: redis, in the store)"
    )

    serve = command(
        "serve", "services.serve", "run one service", "redis", "peers", "inner_host", *SERVER_SETTINGS, *MODEL_SETTINGS
    )
    serve.add_argument("service", choices=SERVICES)
    serve.add_argument(
        "--port", type=int, help="its gRPC port, or the desk's page (default: the one that `up` gives it)"
    )
    serve.add_argument(
        "--inner-port", type=int, help="for api and desk: plain gRPC, for probes and for the desk (default: likewise)"
    )
    serve.add_argument("--metrics-port", type=int, help="the Prometheus port (default: likewise)")
    return parser


def main() -> int:
    arguments = _parser().parse_args()
    calm_libraries()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    module, function = arguments.function.split(".")
    try:
        getattr(importlib.import_module(f"touchline.cli.{module}"), function)(arguments)
    except (InputError, OSError) as error:
        print(f"touchline: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
