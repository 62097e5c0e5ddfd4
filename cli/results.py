"""Keeps the output folder safe. Only what Touchline wrote is replaced, and only once all is written."""

import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

from filelock import FileLock, Timeout

from touchline.errors import InputError
from touchline.files import write_whole
from touchline.shared.limits import FORMAT_VERSION, check_version

MANIFEST = "touchline.json"
UNFINISHED = "unfinished"
LOCK = "touchline.lock"
_FORMAT_1 = {
    "decisions.jsonl": '{"',
    "decisions.csv": "id,revision,time_s,kind,",
    "tracks.csv": "time_s,period,track,kind,team,x_m,y_m,z_m,error_m,seen,facing_deg,camera,",
    "facing.csv": "time_s,track,facing_deg,",
    "touches.csv": "time_s,track,team,body_part",
    "stoppages.csv": "start_s,end_s,restart",
    "report.html": "<!doctype html>",
    "annotated.mp4": "",
}
"""Format 1 kept no manifest. Its files are known by how they begin."""
NAMES = (*_FORMAT_1, "passes.csv")
_OF_AN_ARCHIVE = re.compile(
    r"(setup|segments|(window|passes)-?\d+)\.pb(#\d+)?|knowledge\.msgpack|stills|\..*|Thumbs\.db"
)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _written_in(folder: Path) -> dict[str, list[str]]:
    """For each file that Touchline wrote there, its digest. A run that was cut off while replacing it leaves two."""
    if (path := folder / MANIFEST).exists():
        try:
            manifest = json.loads(path.read_bytes())
            check_version(manifest["format_version"], folder)
            return {
                name: list(digests)
                for name, digests in manifest["files"].items()
                if re.fullmatch(r"(incidents/)?\w[\w.-]*", name)
            }
        except (ValueError, KeyError, TypeError, AttributeError):
            raise InputError(f"{path} is not Touchline's, and would be replaced. Choose another --out.") from None
    names = _FORMAT_1 if (folder / "archive" / "setup.pb").exists() else {}
    return {name: [_digest(folder / name)] for name in names if _begins_as_ours(folder / name)}


def _begins_as_ours(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        head = file.read(200)
        return head.startswith(_FORMAT_1[path.name].encode()) or (path.suffix == ".jsonl" and not head)
    return False


def _is_ours(path: Path, digests: Collection[str]) -> bool:
    return path.is_file() and not path.is_symlink() and _digest(path) in digests


def check_replaceable(out: Path, names: Collection[str]) -> dict[str, list[str]]:
    written = _written_in(out)
    for name in (name for name in names if (out / name).exists() and not _is_ours(out / name, written.get(name, ()))):
        whose = "has been changed since Touchline wrote it" if name in written else "is not Touchline's"
        raise InputError(f"{out / name} {whose}, and would be replaced. Move it, or choose another --out.")
    return written


def publish(staging: Path, out: Path, replacing_all: bool, checkpoint: Path | None = None) -> None:
    """Moves the files and any archive across. With `replacing_all`, nothing of an earlier run is left beside them."""
    files = (path for pattern in ("*", "incidents/*") for path in staging.glob(pattern) if path.is_file())
    fresh = {path.relative_to(staging).as_posix(): [_digest(path)] for path in files}
    written = check_replaceable(out, fresh)
    if checkpoint:
        checkpoint.unlink(missing_ok=True)
    _write_manifest(out, {name: written.get(name, []) + fresh.get(name, []) for name in written | fresh})
    if (staging / "archive").exists():
        with suppress(FileNotFoundError):
            (out / "archive").replace(staging / "earlier")
        (staging / "archive").replace(out / "archive")
    for name in fresh:
        (out / name).parent.mkdir(exist_ok=True)
        (staging / name).replace(out / name)
    for name in (
        name for name in written if replacing_all and name not in fresh and _is_ours(out / name, written[name])
    ):
        (out / name).unlink()
    with suppress(OSError):
        (out / "incidents").rmdir()
    _write_manifest(out, fresh if replacing_all else written | fresh)


def add_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as staging:
        (Path(staging) / path.name).write_bytes(content)
        publish(Path(staging), path.parent, replacing_all=False)


def _write_manifest(out: Path, files: dict[str, list[str]]) -> None:
    write_whole(out / MANIFEST, json.dumps({"format_version": FORMAT_VERSION, "files": files}, indent=1).encode())


class Results:
    """One run's hold on the folder. Its work lies in `unfinished` there, and stays if it has a checkpoint."""

    def __init__(self, out: Path, inputs: Sequence[Path] = (), names: Collection[str] = NAMES) -> None:
        self._out, self._work = out, out / UNFINISHED
        self.staging, self.checkpoint = self._work / "results", self._work / "checkpoint.pb"
        self._lock = FileLock(self._work / LOCK, timeout=0)
        own = [(out / name).resolve() for name in (*names, *_written_in(out), "archive", UNFINISHED)]
        for source in (source for source in inputs if any(map(source.resolve().is_relative_to, own))):
            raise InputError(f"{source} would be replaced by this run's results. Choose another --out.")
        check_replaceable(out, names)
        foreign_archive = (out / "archive").is_file() or not all(
            _OF_AN_ARCHIVE.fullmatch(path.name) for path in out.glob("archive/*")
        )
        foreign_work = self._work.is_file() or not all(
            path.name in (LOCK, "results", "checkpoint.pb") or path.name[0] == "."
            for path in out.glob(f"{UNFINISHED}/*")
        )
        for name in ["archive"] * foreign_archive + [UNFINISHED] * foreign_work:
            raise InputError(
                f"{out / name} holds what is not Touchline's, and would be replaced. Choose another --out."
            )

    def __enter__(self) -> Self:
        try:
            self.staging.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise InputError(f"Another Touchline is writing to {self._out}.") from None
        except OSError as error:
            raise InputError(f"Cannot write to the folder {self._out}: {error.strerror}.") from error
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._lock.release()
        if not self.checkpoint.exists():
            shutil.rmtree(self._work, ignore_errors=True)

    def begin_afresh(self) -> None:
        self.checkpoint.unlink(missing_ok=True)
        shutil.rmtree(self.staging)
        self.staging.mkdir()

    def publish(self, complete: bool = True) -> Path:
        """An incomplete result never displaces an earlier one: it goes into a new folder beside it."""
        target = self._out
        if not complete and _written_in(target):
            target = Path(tempfile.mkdtemp(dir=self._out, prefix="incomplete-"))
        publish(self.staging, target, replacing_all=True, checkpoint=self.checkpoint)
        return target
