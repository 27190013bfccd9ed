"""Secrets that people read, write down and type."""

import hashlib
import secrets
import unicodedata

from django.utils.crypto import salted_hmac

from play.models.tokens import token_for

ALPHABET = "0123456789ACDEFHJKMNPRTVWXY"
LOOK_ALIKES = str.maketrans("OQILZSGBU", "00112568V")
"""No secret holds these letters, so each can only be a misreading."""
CODE_LENGTH, KEY_LENGTH, GROUP = 8, 24, 4


def new_secret(length: int) -> str:
    return _written(secrets.randbits(256), length)


def key_for(press: str) -> str:
    """The same key for each repeat of one press, whose first answer may never have arrived."""
    return _written(
        int(salted_hmac("play.keys", press, algorithm="sha256").hexdigest(), 16), KEY_LENGTH
    )


def _written(number: int, length: int) -> str:
    base = len(ALPHABET)
    letters = "".join(ALPHABET[number // base**place % base] for place in range(length))
    return "-".join(letters[start : start + GROUP] for start in range(0, length, GROUP))


def plain(typed: str) -> str:
    """A typed secret without its dashes, case and look-alike letters."""
    written = "".join(
        str(unicodedata.decimal(each, each))
        for each in unicodedata.normalize("NFKC", typed).upper()
        # Unicode counts as letters the dashes that Japanese and Arabic keyboards give.
        if each.isalnum() and unicodedata.category(each) != "Lm"
    )
    return written.translate(LOOK_ALIKES)


def link_digest(token_or_code: str) -> str:
    """A keyed hash: with a plain one, a thief of the database could try every short code."""
    return token_for("devices", plain(token_or_code))


def key_digest(key: str) -> str:
    """A plain hash. A key is too long to guess, and must outlive a change of the secret key."""
    return hashlib.sha256(plain(key).encode()).hexdigest()
