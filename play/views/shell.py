"""What the views share: the page around the content, and the htmx test."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from play.preferences import PACES, preferences, visitor_id


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def page(
    request: HttpRequest, template: str, context: dict[str, Any] | None = None, status: int = 200
) -> HttpResponse:
    visitor_id(request)  # Any visit keeps the session alive.
    shell = {"preferences": preferences(request), "paces": PACES, "path": request.path}
    return render(request, template, shell | (context or {}), status=status)
