"""Posts a decision to a client's own server, signed as Standard Webhooks describes."""

import base64
import binascii
import hmac
import http.client
import time
from contextlib import closing
from urllib.parse import urlsplit

from touchline.errors import InputError
from touchline.shared.platform.cameras.allowed_hosts import AllowedHosts
from touchline.shared.platform.checks import require
from touchline.v1.api_pb2 import Webhook

SECRET_LENGTHS = (16, 200)
TIMEOUT_S = 5.0


def _key(secret: str) -> bytes:
    return base64.b64decode(secret[6:], validate=True) if secret.startswith("whsec_") else secret.encode()


def check_webhook(webhook: Webhook, hosts: AllowedHosts) -> None:
    require(webhook.url.startswith(("http://", "https://")), "webhook.url", "must begin with http:// or https://")
    require(webhook.url.isascii(), "webhook.url", "must be ASCII")
    fits = SECRET_LENGTHS[0] <= len(webhook.secret) <= SECRET_LENGTHS[1]
    require(fits, "webhook.secret", "must be from {} to {} characters".format(*SECRET_LENGTHS))
    try:
        _key(webhook.secret)
        hosts.check(webhook.url)
    except binascii.Error:
        raise InputError("webhook.secret must be base64 after whsec_.") from None
    except OSError:
        raise InputError("webhook.url names a host that cannot be looked up.") from None


def post(webhook: Webhook, hosts: AllowedHosts, message_id: str, body: bytes) -> bool:
    """Whether it was taken. A redirect is never followed."""
    sent_s, parts = str(int(time.time())), urlsplit(webhook.url)
    signature = hmac.digest(_key(webhook.secret), f"{message_id}.{sent_s}.".encode() + body, "sha256")
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": sent_s,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
    try:
        endpoint = hosts.check(webhook.url)
        with closing(http.client.HTTPConnection(endpoint.host, endpoint.port)) as connection:
            connection.sock = endpoint.connect(TIMEOUT_S)
            connection.request("POST", parts._replace(scheme="", netloc="", fragment="").geturl() or "/", body, headers)
            return connection.getresponse().status // 100 == 2
    except (OSError, InputError, http.client.HTTPException):
        return False
