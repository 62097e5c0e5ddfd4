"""Settings that several commands take. Each is an option, and an environment variable TOUCHLINE_<NAME>."""

import argparse
import os
from collections.abc import Iterable
from pathlib import Path

SERVICES = ("api", "decision", "ingest", "detection", "tracking", "coordinator")
API_PORT = 50051


def grpc_port(service: str, api_port: int = API_PORT) -> int:
    return api_port + SERVICES.index(service)


def metrics_port(service: str, api_port: int = API_PORT) -> int:
    return grpc_port(service, api_port) + len(SERVICES)


def redis_port(api_port: int) -> int:
    return api_port + 2 * len(SERVICES)


def add_settings(parser: argparse.ArgumentParser, names: Iterable[str]) -> None:
    store = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "touchline"
    settings: dict[str, tuple[type, str | None, str]] = {
        "api": (str, f"127.0.0.1:{API_PORT}", "the API's address"),
        "decision": (str, f"127.0.0.1:{grpc_port('decision')}", "the decision service's address"),
        "redis": (str, "redis://127.0.0.1:6379", "the URL of Redis"),
        "store": (Path, str(store), "the folder for videos and archives, shared by all services"),
        "host": (str, "127.0.0.1", "the address to listen on"),
        "weights": (Path, None, "your own Ultralytics detector, .pt or .onnx"),
        "device": (str, "cpu", "where the detector runs: cpu, cuda, cuda:1, mps, or OpenVINO's gpu"),
    }
    for name in names:
        kind, default, summary = settings[name]
        shown = f" (default: {default})".replace("%", "%%") if default else ""
        parser.add_argument(
            f"--{name}", type=kind, default=os.environ.get(f"TOUCHLINE_{name.upper()}", default), help=summary + shown
        )


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
