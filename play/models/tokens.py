"""Ids that cannot be guessed."""

import secrets

from django.utils.crypto import salted_hmac

TOKEN = "[0-9a-f]{24}"


def new_token() -> str:
    return secrets.token_hex(12)


def token_for(purpose: str, text: str) -> str:
    """A keyed hash of the text, which is the same on every server."""
    return salted_hmac(f"play.{purpose}", text, algorithm="sha256").hexdigest()[:24]
