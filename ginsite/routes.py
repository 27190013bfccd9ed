"""What a path leads to. A path can be a secret, such as an invitation; its route never is."""

from functools import lru_cache

from django.conf import settings
from django.urls import Resolver404, resolve

HEALTH = "/healthz"


@lru_cache(maxsize=128)
def view_at(path: str) -> object:
    try:
        return resolve(path).func
    except Resolver404:
        return None


def route_name(path: str) -> str:
    """The pattern that the path fits, such as `/join/<token:token>/`."""
    if path == HEALTH:
        return path
    if path.startswith(settings.STATIC_URL):
        return f"{settings.STATIC_URL}<file>"
    try:
        return f"/{resolve(path).route}"
    except Resolver404:
        return "(no route)"
