"""Who may call: tokens, and the certificate that keeps them secret."""

import hashlib
import ssl
from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path

from touchline.shared.errors import InputError
from touchline.shared.platform import tables
from touchline.shared.platform.settings import is_loopback

SHORTEST_TOKEN = 16
MOST_TOKENS = 10_000
_WRITES = {"read": False, "read-only": False, "write": True, "read-write": True}


@dataclass(frozen=True)
class Caller:
    name: str
    may_write: bool


class Tokens:
    """With no file, anyone may do anything."""

    def __init__(self, path: Path | None) -> None:
        self._callers: dict[bytes, Caller] = {}
        for line, (name, access, token) in tables.named_rows(path, ("name", "access", "token")) if path else ():
            where, may_write = f"{path}, line {line}", _WRITES.get("-".join(access.lower().replace("_", " ").split()))
            # No cell is quoted in a message, since a row in the wrong order would put a token in the log.
            if not name or may_write is None:
                raise InputError(f"{where}: it needs a name, and access must be read or write.")
            if len(token) < SHORTEST_TOKEN or not (token.isascii() and token.isprintable()) or " " in token:
                raise InputError(f"{where}: a token needs {SHORTEST_TOKEN} or more ASCII characters, and no spaces.")
            if self._callers.setdefault(_digest(token), Caller(name, may_write)) != Caller(name, may_write):
                raise InputError(f"{where}: an earlier row has the same token.")
            if len(self._callers) > MOST_TOKENS:
                raise InputError(f"{path} has more than {MOST_TOKENS:,} tokens, which is the limit.")
        if path and not self._callers:
            raise InputError(f"{path} has no tokens.")

    def caller(self, authorization: str) -> Caller | None:
        """From the value of an Authorization header."""
        if not self._callers:
            return Caller("", may_write=True)
        scheme, _, token = authorization.partition(" ")
        return self._callers.get(_digest(token.strip())) if scheme.lower() == "bearer" else None


def _digest(token: str) -> bytes:
    """Looking this up, and not the token, tells a stopwatch nothing."""
    return hashlib.sha256(token.encode(errors="replace")).digest()


def checked_tokens(settings: Namespace, *hosts: str) -> Tokens:
    """Refuses settings that would offer matches to other machines unguarded."""
    tokens = Tokens(settings.tokens)
    if bool(settings.tls_cert) != bool(settings.tls_key):
        raise InputError("Give both --tls-cert and --tls-key.")
    if settings.tls_cert:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(settings.tls_cert, settings.tls_key, password="")
        except OSError as error:
            raise InputError(
                f"{settings.tls_cert} and {settings.tls_key} must be a PEM certificate and its key, with no password."
            ) from error
    for host in (host for host in (settings.host, *hosts) if not is_loopback(host)):
        if not settings.tokens:
            raise InputError(f"Other machines can reach {host or 'that address'}, so --tokens is needed.")
    if not is_loopback(settings.host) and not settings.tls_cert and not settings.plaintext:
        raise InputError(
            f"Other machines can reach {settings.host}, so --tls-cert and --tls-key are needed. "
            "Give --plaintext instead if a proxy or a mesh encrypts the connection."
        )
    return tokens
