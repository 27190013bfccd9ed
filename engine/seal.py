"""The seal that commits to a deck before its first move."""

from collections.abc import Iterable
from hashlib import sha256

from engine.card import Card, text

SALT_BYTES = 16


def proof(salt: str, deck: Iterable[Card]) -> str:
    """The text behind a seal. Stored hands depend on this form, so it never changes."""
    return f"{salt} {text(deck)}"


def seal(salt: str, deck: Iterable[Card]) -> str:
    return sha256(proof(salt, deck).encode()).hexdigest()
