"""Speaking to a push service. The libraries encrypt and sign; this chooses whom to call."""

import logging
import re
import time
from base64 import urlsafe_b64encode
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.http import parse_http_date
from py_vapid import Vapid
from pywebpush import WebPusher

from play.models import PushKey, Subscription

TIMEOUT_SECONDS = 5
SIGNATURE_SECONDS = 12 * 60 * 60
# Stricter than any parser of addresses, so that no two of them can read another host in it.
ENDPOINT = re.compile(r"(https?)://([a-z0-9-]+(?:\.[a-z0-9-]+)*(?::[0-9]{1,5})?)/[!-\[\]-~]*")
logger = logging.getLogger("ginsite")


class Message(NamedTuple):
    subscription: Subscription
    payload: bytes
    topic: str
    seconds_to_live: int


class Answer(NamedTuple):
    status: int | None
    """None if the service could not be reached, or was silent."""
    retry_after: float = 0


def may_call(endpoint: str) -> bool:
    """Whether the address is at one of `GIN_PUSH_ORIGINS`."""
    if (found := ENDPOINT.fullmatch(endpoint)) is None:
        return False
    scheme, host = found.groups()
    parents = [f"*{host[dot.start() :]}" for dot in re.finditer(r"\.", host)]
    return any(f"{scheme}://{name}" in settings.PUSH_ORIGINS for name in (host, *parents))


def site_key() -> Vapid:
    """Made when it is first needed. Of servers that make one at once, the first to save wins."""
    if (stored := PushKey.objects.first()) is None:
        stored, _ = PushKey.objects.get_or_create(pk=1, defaults={"private_pem": _new_key()})
    return Vapid.from_pem(stored.private_pem.encode())


def _new_key() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())


def public_key() -> str:
    """As a browser takes it."""
    point = site_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def _contact() -> str:
    """For a push service's staff. The library takes an email address, or a bare HTTPS host."""
    if re.fullmatch(r"[^:/]+@[\w-]+(\.[\w-]+)+", settings.CONTACT):
        return f"mailto:{settings.CONTACT}"
    hosts = (urlsplit(each).hostname or "" for each in (settings.PUBLIC_ORIGIN, settings.CONTACT))
    named = (host for host in hosts if re.fullmatch(r"[\w-]+(\.[\w-]+)+", host))
    return f"https://{next(named, 'localhost')}"


def send(message: Message, key: Vapid) -> Answer:
    """It needs no database, so any thread may call it. The caller has asked `may_call`."""
    to, address = message.subscription, urlsplit(message.subscription.endpoint)
    keys = {"p256dh": to.p256dh, "auth": to.auth}
    body = WebPusher({"endpoint": to.endpoint, "keys": keys}).encode(message.payload)["body"]
    origin, expiry = f"{address.scheme}://{address.netloc}", int(time.time()) + SIGNATURE_SECONDS
    headers = key.sign({"aud": origin, "exp": expiry, "sub": _contact()}) | {
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(message.seconds_to_live),
        "Topic": message.topic,
    }
    try:
        # The library's own `send` follows redirects, and reads a reply of any length.
        with requests.post(
            to.endpoint,
            body,
            headers=headers,
            timeout=TIMEOUT_SECONDS,
            allow_redirects=False,
            stream=True,
        ) as reply:
            answer = Answer(reply.status_code, _seconds(reply.headers.get("Retry-After", "")))
    except (requests.RequestException, ValueError) as error:
        # The error's own text has the whole address in it, which is a secret.
        logger.warning("An alert did not reach %s: %s", origin, type(error).__name__)
        return Answer(None)
    if answer.status not in (200, 201, 202, 404, 410):
        logger.warning("An alert was refused by %s with %s", origin, answer.status)
    return answer


def _seconds(retry_after: str) -> float:
    """The header holds a number of seconds, or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    with suppress(ValueError):
        return parse_http_date(retry_after) - time.time()
    return 0
