"""Where files are kept: a folder, or a prefix in an S3 bucket. Readers see all of a file or none of it."""

import io
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, Protocol

from touchline.shared.errors import InputError

S3 = "s3://"
READ_AHEAD_BYTES = 1 << 20


class Place(Protocol):
    """Trouble that may pass, such as a full disk or a store that is away, is an OSError."""

    @property
    def url(self) -> str: ...
    def __truediv__(self, name: str) -> "Place": ...
    def write(self, pieces: Iterable[bytes]) -> None: ...
    def open(self) -> BinaryIO: ...
    def read(self) -> bytes | None: ...
    def exists(self) -> bool: ...
    def names(self) -> list[str]: ...
    def remove(self) -> None:
        """The file, or everything under the name."""


def place_at(url: str | Path) -> Place:
    text = str(url)
    if text.startswith(S3):
        bucket, _, key = text.removeprefix(S3).partition("/")
        return Bucket(bucket, key.strip("/"))
    if "://" in text and not text.startswith("file://"):
        raise InputError("--store must be a folder, or s3://BUCKET/PREFIX.")
    return Folder(Path(text.removeprefix("file://")).resolve())


def write_whole(path: Path, content: bytes) -> None:
    Folder(path).write([content])


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def url(self) -> str:
        return str(self.path)

    def __truediv__(self, name: str) -> "Folder":
        return Folder(self.path / name)

    def write(self, pieces: Iterable[bytes]) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        partial = self.path.with_name(f".{secrets.token_hex(8)}")
        try:
            with partial.open("wb") as file:
                file.writelines(pieces)
            partial.replace(self.path)
        finally:
            partial.unlink(missing_ok=True)

    def open(self) -> BinaryIO:
        return self.path.open("rb")

    def read(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return None

    def exists(self) -> bool:
        return self.path.exists()

    def names(self) -> list[str]:
        return sorted(path.name for path in self.path.glob("[!.]*"))

    def remove(self) -> None:
        with suppress(FileNotFoundError):
            (shutil.rmtree if self.path.is_dir() else Path.unlink)(self.path)


@cache
def _client(bucket: str) -> Any:
    """The endpoint, the region and the keys come from the usual AWS_ variables."""
    from obstore.store import S3Store

    patience = {"max_retries": 2, "retry_timeout": timedelta(seconds=10)}
    return S3Store(bucket, retry_config=patience, client_options={"allow_http": True})  # type: ignore[arg-type]


@contextmanager
def _as_os_errors() -> Iterator[None]:
    from obstore.exceptions import BaseError

    try:
        yield
    except BaseError as error:
        raise OSError(0, f"S3 says: {str(error).splitlines()[0]}") from error


class _Ranges(io.RawIOBase):
    def __init__(self, place: "Bucket") -> None:
        self._client, self._key, self._at = _client(place.bucket), place.key, 0
        with _as_os_errors():
            self._size = int(self._client.head(place.key)["size"])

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
            buffer[:count] = bytes(self._client.get_range(self._key, start=self._at, length=count)) if count else b""
        self._at += count
        return count


@dataclass(frozen=True)
class Bucket:
    bucket: str
    key: str

    @property
    def url(self) -> str:
        return f"{S3}{self.bucket}/{self.key}"

    def __truediv__(self, name: str) -> "Bucket":
        return Bucket(self.bucket, f"{self.key}/{name}".lstrip("/"))

    def write(self, pieces: Iterable[bytes]) -> None:
        """In parts, so that a long video never lies in memory."""
        whole = b"".join(pieces) if isinstance(pieces, list) else iter(pieces)
        with _as_os_errors():
            _client(self.bucket).put(self.key, whole, max_concurrency=2)

    def open(self) -> BinaryIO:
        return io.BufferedReader(_Ranges(self), READ_AHEAD_BYTES)

    def read(self) -> bytes | None:
        with _as_os_errors(), suppress(FileNotFoundError):
            return bytes(_client(self.bucket).get(self.key).bytes())
        return None

    def exists(self) -> bool:
        with _as_os_errors(), suppress(FileNotFoundError):
            return bool(_client(self.bucket).head(self.key))
        return False

    def _keys(self) -> Iterator[list[str]]:
        return ([entry["path"] for entry in page] for page in _client(self.bucket).list(self.key, chunk_size=1000))

    def names(self) -> list[str]:
        with _as_os_errors():
            return sorted(
                {key.removeprefix(self.key).lstrip("/").split("/")[0] for page in self._keys() for key in page}
            )

    def remove(self) -> None:
        with _as_os_errors(), suppress(FileNotFoundError):
            for page in (*self._keys(), [self.key]):
                _client(self.bucket).delete(page)
