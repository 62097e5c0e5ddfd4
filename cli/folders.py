"""Opens what `analyse` wrote."""

from pathlib import Path

from google.protobuf import json_format

from touchline.errors import InputError
from touchline.shared.archive.analysis import Analysis
from touchline.shared.archive.windows import Archive
from touchline.v1.decision_pb2 import Decision


def archive_in(folder: Path) -> Archive:
    if not (folder / "archive" / "setup.pb").is_file():
        raise InputError(f"{folder} holds no archive. Give the folder that `touchline analyse --out` wrote.")
    return Archive(folder / "archive")


def decisions_in(folder: Path) -> list[Decision]:
    path = folder / "decisions.jsonl"
    try:
        lines = path.read_bytes().splitlines() if path.exists() else []
        return [json_format.Parse(line, Decision(), ignore_unknown_fields=True) for line in lines]
    except (json_format.ParseError, ValueError) as error:
        raise InputError(f"{path} is not as Touchline wrote it. Move it away, and run `touchline judge`.") from error


def opened(folder: Path) -> Analysis:
    setup = (observed := archive_in(folder)).setup()
    archive = observed.as_last_known(setup) or observed
    return Analysis(setup, archive, observed.segments().segments, decisions_in(folder), keeps_stills=True)
