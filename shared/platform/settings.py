"""Settings that several commands take. Each is an option, and an environment variable TOUCHLINE_<NAME>."""

import argparse
import math
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from touchline.channels import API_PORT
from touchline.errors import InputError

BRANCHES = ("orientation", "gaze", "action")
SERVICES = ("api", "decision", "ingest", "detection", "tracking", "pose", *BRANCHES, "coordinator", "jobs", "desk")
MODEL_SETTINGS = (
    "weights",
    "device",
    "models",
    "pose_weights",
    "outline_weights",
    "orientation_weights",
    "action_weights",
)
SERVER_SETTINGS = (
    "store",
    "host",
    "tokens",
    "tls_cert",
    "tls_key",
    "plaintext",
    "camera_hosts",
    "webhook_hosts",
    "keep_days",
    "most_matches",
    "most_watchers",
    "largest_upload_gb",
    "takeover_s",
)
CLIENT_SETTINGS = ("api", "ca", "plaintext")
PUBLIC = ("api", "desk")
"""The services that people and programs call. Each has a port for them, and a plain gRPC port for probes and peers."""
PORTS = len(PUBLIC) + 1 + 2 * len(SERVICES)


def public_port(service: str, api_port: int = API_PORT) -> int:
    return api_port + PUBLIC.index(service)


def grpc_port(service: str, api_port: int = API_PORT) -> int:
    return redis_port(api_port) + 1 + SERVICES.index(service)


def metrics_port(service: str, api_port: int = API_PORT) -> int:
    return grpc_port(service, api_port) + len(SERVICES)


def redis_port(api_port: int) -> int:
    return api_port + len(PUBLIC)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "touchline"


def default_models() -> Path:
    return Path(os.environ.get("TOUCHLINE_MODELS") or cache_folder() / "models")


def _amount(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError("must be a number above zero")


def add_settings(parser: argparse.ArgumentParser, names: Iterable[str]) -> None:
    store = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "touchline"
    settings: dict[str, tuple[Callable[[str], object], str | None, str]] = {
        "api": (str, f"127.0.0.1:{API_PORT}", "the API's address"),
        "peers": (
            str,
            f"127.0.0.1:{API_PORT}",
            "where the services are: the API's address under `up`, or one with {service} in it",
        ),
        "redis": (str, "redis://127.0.0.1:6379", "the URL of Redis"),
        "store": (str, str(store), "for videos, archives and evidence: a folder, or s3://BUCKET/PREFIX"),
        "inner_host": (str, "127.0.0.1", "the address for metrics, and for the plain gRPC port of api and desk"),
        "tokens": (Path, None, "a CSV file of name, access and token; every call then needs a token"),
        "tls_cert": (Path, None, "the certificate of the API and the desk, as PEM"),
        "tls_key": (Path, None, "its private key"),
        "ca": (Path, None, "the certificate to trust, when the API's is not from a public authority"),
        "plaintext": (bool, None, "do without TLS beyond this machine"),
        "camera_hosts": (str, "", "where clients may name cameras: names, addresses or networks, with commas"),
        "webhook_hosts": (str, "", "where clients may have decisions posted, listed in the same way"),
        "keep_days": (_amount, None, "delete each match this long after it ends (default: keep it)"),
        "most_matches": (_amount, "200", "how many matches each group may have unfinished at once"),
        "most_watchers": (_amount, "1000", "how many watches each group may have open on each copy of the API"),
        "largest_upload_gb": (_amount, "100", "the limit on one file"),
        "takeover_s": (_amount, "6", "how long a silent worker keeps its work"),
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
        option, given = f"--{name.replace('_', '-')}", os.environ.get(f"TOUCHLINE_{name.upper()}") or default
        if kind is bool:
            parser.add_argument(
                option, action="store_true", default=str(given).lower() in ("1", "yes", "true"), help=summary
            )
        else:
            parser.add_argument(option, type=kind, default=given, help=summary + shown)


def peer(peers: str, service: str) -> str:
    if "{service}" in peers:
        return peers.replace("{service}", service)
    host, _, port = peers.rpartition(":")
    if not port.isdecimal():
        raise InputError("--peers must be HOST:PORT, or an address such as dns:///touchline-{service}:20051.")
    return f"{host}:{grpc_port(service, int(port))}"


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
