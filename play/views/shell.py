"""What the views share: the page around the content, and how a refusal is shown."""

from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render

from play.models.preferences import PACES
from play.services.refusals import MalformedError, RefusedError, TooManyError
from play.views.request import Request, preferences
from play.wording.refusals import sentence


def page(
    request: Request, template: str, context: dict[str, Any] | None = None, status: int = 200
) -> HttpResponse:
    shell = {"preferences": preferences(request), "paces": PACES, "path": request.path}
    return render(request, template, shell | (context or {}), status=status)


def refused_page(
    request: Request, template: str, context: dict[str, Any], refusal: RefusedError
) -> HttpResponse:
    """The page again, with the reason at its top."""
    return page(request, template, context | {"notice": sentence(refusal)}, status_of(refusal))


def status_of(refusal: RefusedError) -> int:
    if isinstance(refusal, TooManyError):
        return 429
    return 400 if isinstance(refusal, MalformedError) else 409


def public_address(request: Request, path: str) -> str:
    """The address to give to somebody else."""
    origin: str = settings.PUBLIC_ORIGIN
    return origin + path if origin else request.build_absolute_uri(path)
