"""Finds the real footage, which is not part of the repository."""

import os
from pathlib import Path

SAMPLES = Path(__file__).parent.parent / "samples"


class MissingDataError(Exception):
    pass


def folder(name: str) -> Path:
    root = os.environ.get("TOUCHLINE_DATA")
    if not root or not (Path(root) / name).exists():
        raise MissingDataError(f"it needs {name}/ in the folder that TOUCHLINE_DATA names (see docs/data.md)")
    return Path(root).resolve() / name
