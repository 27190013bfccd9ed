"""Undoing a deletion. What was deleted travels, signed, in the address of the page that offers it
back, so the site keeps none of it."""

from typing import Any

from django.core import signing

from play.views.request import Request


def token(owner: str, deleted: object) -> str:
    """`owner` is the id of the pad or the visitor that it was deleted from."""
    return signing.dumps(deleted, salt=f"play.undo.{owner}", compress=True)


def deleted(request: Request, owner: str) -> Any:
    """What the request's `undo` holds, or None if that was never this owner's."""
    given = request.POST.get("undo") or request.GET.get("undo", "")
    try:
        return signing.loads(given, salt=f"play.undo.{owner}")
    except signing.BadSignature:
        return None
