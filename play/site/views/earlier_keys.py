"""The cookie that keeps a browser's session keys which the site does not know.

The site may be running on the wrong database, or with the wrong secret key. A visitor who plays
meanwhile gets a new session, and the old key must still be there when their games are back.
"""

from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from play.site.storage.sessions import KEY

COOKIE = "gin_earlier"
MOST = 8


def read(request: HttpRequest) -> list[str]:
    """The oldest first."""
    return [key for key in request.COOKIES.get(COOKIE, "").split(".")[:MOST] if KEY.fullmatch(key)]


def add(keys: list[str], key: str) -> list[str]:
    """At the limit one in the middle goes: the first may be the games of years."""
    if key in keys or not KEY.fullmatch(key):
        return keys
    return [*keys[: MOST // 2], *[*keys[MOST // 2 :], key][-MOST // 2 :]]


def write(response: HttpResponse, keys: list[str]) -> None:
    if not keys:
        response.delete_cookie(COOKIE, samesite="Lax")
        return
    response.set_cookie(
        COOKIE,
        ".".join(keys),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def digest(key: str) -> str:
    """For a session to name a key that it replaced, without being able to open it."""
    return sha256(key.encode()).hexdigest()[:24]
