"""Settings that several commands take. Each is an option, and an environment variable TOUCHLINE_<NAME>."""

import argparse
import os
from collections.abc import Iterable
from pathlib import Path

from touchline.shared.errors import InputError

BRANCHES = ("orientation", "gaze", "action")
SERVICES = ("api", "decision", "ingest", "detection", "tracking", "pose", *BRANCHES, "coordinator")
MODEL_SETTINGS = (
    "weights",
    "device",
    "models",
    "pose_weights",
    "outline_weights",
    "orientation_weights",
    "action_weights",
)
API_PORT = 50051


def grpc_port(service: str, api_port: int = API_PORT) -> int:
    return api_port + SERVICES.index(service)


def metrics_port(service: str, api_port: int = API_PORT) -> int:
    return grpc_port(service, api_port) + len(SERVICES)


def redis_port(api_port: int) -> int:
    return api_port + 2 * len(SERVICES)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "touchline"


def default_models() -> Path:
    return Path(os.environ.get("TOUCHLINE_MODELS") or cache_folder() / "models")


def add_settings(parser: argparse.ArgumentParser, names: Iterable[str]) -> None:
    store = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "touchline"
    settings: dict[str, tuple[type, str | None, str]] = {
        "api": (str, f"127.0.0.1:{API_PORT}", "the API's address"),
        "peers": (
            str,
            f"127.0.0.1:{API_PORT}",
            "where the services are: the API's address under `up`, or one with {service} in it",
        ),
        "redis": (str, "redis://127.0.0.1:6379", "the URL of Redis"),
        "store": (Path, str(store), "the folder for videos and archives, shared by all services"),
        "host": (str, "127.0.0.1", "the address to listen on"),
        "weights": (Path, None, "your own Ultralytics detector, .pt or .onnx"),
        "device": (str, "cpu", "where the detector runs: cpu, cuda, cuda:1, mps, or OpenVINO's gpu"),
        "models": (Path, str(default_models()), "the folder of the body, hand, face and iris models"),
        "pose_weights": (Path, None, "your own Ultralytics pose model, in place of the body model"),
        "outline_weights": (Path, None, "your own Ultralytics segmentation model for hand and ball"),
        "orientation_weights": (Path, None, "the folder that `train orientation` wrote"),
        "action_weights": (Path, None, "the folder that `train actions` wrote"),
    }
    for name in names:
        kind, default, summary = settings[name]
        shown = f" (default: {default})".replace("%", "%%") if default else ""
        parser.add_argument(
            f"--{name.replace('_', '-')}",
            type=kind,
            default=os.environ.get(f"TOUCHLINE_{name.upper()}", default),
            help=summary + shown,
        )


def peer(peers: str, service: str) -> str:
    if "{service}" in peers:
        return peers.replace("{service}", service)
    host, _, port = peers.rpartition(":")
    if not port.isdecimal():
        raise InputError("--peers must be HOST:PORT, or an address such as dns:///touchline-{service}:50051.")
    return f"{host}:{grpc_port(service, int(port))}"


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
