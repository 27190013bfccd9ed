"""Undoing a deletion. What was deleted travels, signed, in the address of the page that offers it
back, so the site keeps none of it."""

from typing import Any

from django import forms
from django.core import signing

from play.site.forms import LenientForm
from play.site.views.request import Request


class UndoForm(LenientForm):
    undo = forms.CharField()


def token(owner: str, deleted: object) -> str:
    """`owner` is the id of the pad or the visitor that it was deleted from."""
    return signing.dumps(deleted, salt=f"play.undo.{owner}", compress=True)


def deleted(request: Request, owner: str) -> Any:
    """What the request's `undo` holds, or None if that was never this owner's."""
    given = UndoForm(request.POST).values()["undo"] or UndoForm(request.GET).values()["undo"]
    try:
        return signing.loads(given, salt=f"play.undo.{owner}")
    except signing.BadSignature:
        return None
