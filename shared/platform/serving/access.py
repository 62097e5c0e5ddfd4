"""Who may call: tokens, and the certificate that keeps them secret."""

import hashlib
import ssl
import time
from argparse import Namespace
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from touchline.channels import is_loopback
from touchline.errors import InputError
from touchline.shared.platform import tables
from touchline.shared.platform.serving.logs import log

SHORTEST_TOKEN = 16
MOST_TOKENS = 10_000
LOOK_S = 1.0
_WRITES = {"read": False, "read-only": False, "write": True, "read-write": True}


@dataclass(frozen=True)
class Caller:
    name: str
    may_write: bool
    group: str = ""
    """Empty reaches every group."""

    def reaches(self, group: str) -> bool:
        return self.group in ("", group)


CALLER: ContextVar[Caller] = ContextVar("caller")
"""Whoever made the call that this thread is answering."""


class Watched:
    """Tells when files have changed, looking at most once a second."""

    def __init__(self, *paths: Path) -> None:
        self._paths, self._looked_s = paths, time.monotonic()
        self._contents = self._read()

    def _read(self) -> list[bytes]:
        try:
            return [path.read_bytes() for path in self._paths]
        except OSError:
            return []

    def changed(self) -> bool:
        if time.monotonic() - self._looked_s < LOOK_S:
            return False
        before, self._contents, self._looked_s = self._contents, self._read(), time.monotonic()
        return self._contents != before


def _callers(path: Path) -> dict[bytes, Caller]:
    callers: dict[bytes, Caller] = {}
    for line, (name, access, token, group) in tables.named_rows(path, ("name", "access", "token"), ("group",)):
        where, may_write = f"{path}, line {line}", _WRITES.get("-".join(access.lower().replace("_", " ").split()))
        # No cell is quoted in a message, since a row in the wrong order would put a token in the log.
        if not name or may_write is None:
            raise InputError(f"{where}: it needs a name, and access must be read or write.")
        if len(token) < SHORTEST_TOKEN or not (token.isascii() and token.isprintable()) or " " in token:
            raise InputError(f"{where}: a token needs {SHORTEST_TOKEN} or more ASCII characters, and no spaces.")
        caller = Caller(name, may_write, " ".join(group.casefold().split()))
        if callers.setdefault(_digest(token), caller) != caller:
            raise InputError(f"{where}: an earlier row has the same token.")
        if len(callers) > MOST_TOKENS:
            raise InputError(f"{path} has more than {MOST_TOKENS:,} tokens, which is the limit.")
    return callers


class Tokens:
    """With no file, anyone may do anything. A file that is changed and cannot be read changes nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._file = path, Watched(*filter(None, [path]))
        self._callers = _callers(path) if path else {}
        if path and not self._callers:
            raise InputError(f"{path} has no tokens.")

    def caller(self, authorization: str) -> Caller | None:
        """From the value of an Authorization header."""
        if self._path is None:
            return Caller("", may_write=True)
        if self._file.changed():
            try:
                self._callers = _callers(self._path)
            except InputError as error:
                log.error("the tokens stay as they were: %s", error)
        scheme, _, token = authorization.partition(" ")
        return self._callers.get(_digest(token.strip())) if scheme.lower() == "bearer" else None


def check_certificate(certificate: Path, key: Path) -> None:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, password="")
    except OSError as error:
        raise InputError(f"{certificate} and {key} must be a PEM certificate and its key, with no password.") from error


def renewals(certificate: Path, key: Path) -> Callable[[], bool]:
    """Gives a test for whether the two have been replaced by another pair that fits."""
    files = Watched(certificate, key)

    def renewed() -> bool:
        if not files.changed():
            return False
        try:
            check_certificate(certificate, key)
        except InputError as error:
            log.error("the certificate stays as it was: %s", error)
            return False
        return True

    return renewed


def _digest(token: str) -> bytes:
    """Looking this up, and not the token, tells a stopwatch nothing."""
    return hashlib.sha256(token.encode(errors="replace")).digest()


def checked_tokens(settings: Namespace, *hosts: str) -> Tokens:
    """Refuses settings that would offer matches to other machines unguarded."""
    tokens = Tokens(settings.tokens)
    if bool(settings.tls_cert) != bool(settings.tls_key):
        raise InputError("Give both --tls-cert and --tls-key.")
    if settings.tls_cert:
        check_certificate(settings.tls_cert, settings.tls_key)
    for host in (host for host in (settings.host, *hosts) if not is_loopback(host)):
        if not settings.tokens:
            raise InputError(f"Other machines can reach {host or 'that address'}, so --tokens is needed.")
    if not is_loopback(settings.host) and not settings.tls_cert and not settings.plaintext:
        raise InputError(
            f"Other machines can reach {settings.host}, so --tls-cert and --tls-key are needed. "
            "Give --plaintext instead if a proxy or a mesh encrypts the connection."
        )
    return tokens
