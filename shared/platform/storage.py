"""Where files are kept: a folder, or a prefix in an S3 bucket. Readers see all of a file or none of it."""

import io
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO

from obstore.exceptions import AlreadyExistsError, BaseError
from obstore.store import LocalStore, S3Store

from touchline.errors import InputError

S3 = "s3://"
READ_AHEAD_BYTES = 1 << 20
LEAST_PART_BYTES = 5 << 20
MOST_PARTS = 9000
"""S3 allows 10,000 parts in a file."""


def place_at(url: str | Path) -> "Place":
    text = str(url)
    if text.startswith(S3):
        bucket, _, key = text.removeprefix(S3).partition("/")
        return Place(S3 + bucket, key.strip("/"))
    if "://" in text and not text.startswith("file://"):
        raise InputError("--store must be a folder, or s3://BUCKET/PREFIX.")
    return Place(str(Path(text.removeprefix("file://")).resolve()))


def part_bytes(size_bytes: int) -> int:
    return max(LEAST_PART_BYTES, -(-size_bytes // MOST_PARTS))


@lru_cache(64)
def _objects(root: str) -> Any:
    """For S3, the endpoint, the region and the keys come from the usual AWS_ variables."""
    if not root.startswith(S3):
        return LocalStore(root, mkdir=True)
    patience: Any = {"max_retries": 2, "retry_timeout": timedelta(seconds=10)}
    return S3Store(root.removeprefix(S3), retry_config=patience, client_options={"allow_http": True})


@contextmanager
def _as_os_errors() -> Iterator[None]:
    try:
        yield
    except AlreadyExistsError as error:
        raise FileExistsError from error
    except BaseError as error:
        message = str(error).splitlines()[0]
        number = int(found[1]) if (found := re.search(r"os error (\d+)", message)) else 0
        raise OSError(number, os.strerror(number) if number else message) from error


@dataclass(frozen=True)
class Place:
    """Trouble that may pass, such as a full disk or a store that is away, is an OSError."""

    root: str
    key: str = ""

    @property
    def url(self) -> str:
        return f"{self.root}/{self.key}".rstrip("/")

    @property
    def path(self) -> Path | None:
        """None in S3."""
        return None if self.root.startswith(S3) else Path(self.url)

    def __truediv__(self, name: str) -> "Place":
        return replace(self, key=f"{self.key}/{name}".lstrip("/"))

    def write(self, content: bytes) -> None:
        with _as_os_errors():
            _objects(self.root).put(self.key, content)

    def upload(self, chunks: Iterable[bytes], size_bytes: int) -> None:
        """In parts, so that a long video never lies in memory."""
        with _as_os_errors():
            _objects(self.root).put(self.key, iter(chunks), chunk_size=part_bytes(size_bytes), max_concurrency=2)

    def create(self, content: bytes) -> bool:
        """Of all who try, one succeeds."""
        with suppress(FileExistsError), _as_os_errors():
            _objects(self.root).put(self.key, content, mode="create")
            return True
        return False

    def flush(self) -> None:
        """Makes the file outlast a power cut."""
        if self.path:
            with self.path.open("r+b") as file:
                os.fsync(file.fileno())

    def open(self) -> BinaryIO:
        return self.path.open("rb") if self.path else io.BufferedReader(_Ranges(self), READ_AHEAD_BYTES)

    def read(self) -> bytes | None:
        with suppress(FileNotFoundError), _as_os_errors():
            return bytes(_objects(self.root).get(self.key).bytes())
        return None

    def exists(self) -> bool:
        with suppress(FileNotFoundError), _as_os_errors():
            return bool(_objects(self.root).head(self.key))
        return False

    def names(self) -> list[str]:
        """Of the files and folders in it."""
        with _as_os_errors():
            found = _objects(self.root).list_with_delimiter(self.key)
        keys = [*found["common_prefixes"], *(entry["path"] for entry in found["objects"])]
        return sorted(key.rpartition("/")[2] for key in keys)

    def remove(self) -> None:
        with suppress(FileNotFoundError), _as_os_errors():
            _objects(self.root).delete(self.key)

    def remove_folder(self) -> None:
        if self.path:
            shutil.rmtree(self.path, ignore_errors=True)
            return
        with _as_os_errors():
            for page in _objects(self.root).list(self.key, chunk_size=1000):
                _objects(self.root).delete([entry["path"] for entry in page])


class _Ranges(io.RawIOBase):
    """obstore's own reader gives FFmpeg neither `bytes` nor an OSError."""

    def __init__(self, place: Place) -> None:
        self._objects, self._key, self._at = _objects(place.root), place.key, 0
        with _as_os_errors():
            self._size = int(self._objects.head(place.key)["size"])

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        self._at = offset + (0, self._at, self._size)[whence]
        return self._at

    def readinto(self, buffer: Any) -> int:
        count = max(min(len(buffer), self._size - self._at), 0)
        with _as_os_errors():
            buffer[:count] = bytes(self._objects.get_range(self._key, start=self._at, length=count)) if count else b""
        self._at += count
        return count
