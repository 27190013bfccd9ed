"""A stand-in push service on loopback, with the browsers that it serves.

It checks the signature (RFC 8292) and decrypts (RFC 8291) by the standards, and not with the
libraries that the site uses, so that it can disagree with them.
"""

import json
import re
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

HANG = "hang"
LONGEST_HANG = 30
DAY = 24 * 60 * 60


def encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return urlsafe_b64decode(f"{text}==")


def point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class Push(NamedTuple):
    payload: dict
    headers: dict
    claims: dict


class Mailbox:
    """One browser's subscription. `answers` are given in turn, and then 201."""

    def __init__(self, origin, site_key):
        self.path, self.origin, self.site_key = f"/push/{secrets.token_hex(8)}", origin, site_key
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.public = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.answers, self.calls, self.pushes = [], 0, []

    @property
    def subscription(self):
        keys = {"p256dh": encoded(self.public), "auth": encoded(self.auth)}
        return {"endpoint": self.origin + self.path, "expirationTime": None, "keys": keys}

    @property
    def said(self):
        return [push.payload["body"] for push in self.pushes]

    def read(self, headers, body):
        assert headers["Content-Encoding"] == "aes128gcm"
        assert headers["TTL"].isdecimal()
        assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"], re.ASCII)
        assert len(body) <= 4096
        claims = self._claims(headers["Authorization"])
        return Push(json.loads(self._decrypted(body)), dict(headers), claims)

    def _claims(self, authorization):
        token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", authorization).groups()
        assert key == self.site_key
        signed, _, signature = token.rpartition(".")
        halves = decoded(signature)[:32], decoded(signature)[32:]
        der = encode_dss_signature(*map(int.from_bytes, halves))
        point(decoded(key)).verify(der, signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert (header["alg"], claims["aud"]) == ("ES256", self.origin)
        assert time.time() < claims["exp"] <= time.time() + DAY
        assert claims["sub"].startswith(("mailto:", "https://"))
        return claims

    def _decrypted(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self.key.exchange(ec.ECDH(), point(sender))
        info = b"WebPush: info\0" + self.public + sender
        secret = HKDF(SHA256(), 32, self.auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, box = (
            self.rfile.read(int(self.headers["Content-Length"])),
            self.server.boxes[self.path],
        )
        box.calls += 1
        try:
            push = box.read(self.headers, body)
        except (AssertionError, AttributeError, InvalidSignature, InvalidTag):
            return self._answer(403, {})
        answer = box.answers.pop(0) if box.answers else 201
        if answer == HANG:
            return self.server.closing.wait(LONGEST_HANG)
        status, headers = answer if isinstance(answer, tuple) else (answer, {})
        if status == 201:
            box.pushes.append(push)
        return self._answer(status, headers)

    def _answer(self, status, headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": "0"}).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *line):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.boxes, self.closing = {}, threading.Event()

    def mailbox(self, site_key):
        """As in a browser, a subscription is bound to the site's public key."""
        box = Mailbox(self.origin, site_key)
        return self.boxes.setdefault(box.path, box)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()
