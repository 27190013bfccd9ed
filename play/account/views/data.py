"""A visitor's name, their download and their erasure."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_safe

from play.account.queries.download import matches, personal_data
from play.models import Visitor
from play.site.forms import NameForm
from play.site.refusals import RefusedError
from play.site.registry import installed
from play.site.services import erasure
from play.site.views.decorators import bulk
from play.site.views.page import page, refused_page
from play.site.views.request import Request
from play.site.views.visitors import admit_to_save, leave
from play.table.services import people

DOWNLOAD_FORMAT = 1
"""Keys are only ever added, so a program that reads a download keeps working."""


@require_http_methods(["GET", "HEAD", "POST"])
def your_data(request: Request) -> HttpResponse:
    if request.method != "POST":
        name = request.visitor.name if request.visitor else ""
        return page(request, "account/data.html", {"name": name, "saved": "saved" in request.GET})
    form = NameForm(request.POST)
    try:
        name = form.values()["name"]
        people.rename(admit_to_save(request), name)
    except RefusedError as refusal:
        return refused_page(request, "account/data.html", {"name": form["name"].value()}, refusal)
    return redirect(f"{request.path}?saved")


@bulk
@require_safe
def download(request: Request) -> HttpResponse:
    return HttpResponse(
        _as_json(personal_data(request.visitor), matches(request.visitor)),
        content_type="application/json",
        headers={"Content-Disposition": content_disposition_header(True, "gin-rummy-data.json")},
    )


@bulk
@require_http_methods(["GET", "HEAD", "POST"])
def erase(request: Request) -> HttpResponse:
    if request.method != "POST":
        ending = request.visitor and _erasure_warnings(request.visitor)
        context = {"done": "done" in request.GET, "consequences": ending}
        return page(request, "account/erase.html", context)
    if request.visitor:
        erasure.erase([request.visitor.pk])
    leave(request)
    return redirect(f"{request.path}?done")


def _erasure_warnings(visitor: Visitor) -> list[str]:
    return [sentence for feature in installed() for sentence in feature.erasure_warnings(visitor)]


def _as_json(personal: dict[str, Any], matches: Iterable[dict[str, Any]]) -> Iterator[str]:
    """JSON with a line for each match. Of a long history, only this text is ever all in memory."""
    encode = DjangoJSONEncoder(ensure_ascii=False).encode
    yield encode({"format": DOWNLOAD_FORMAT, **personal, "matches": []}).removesuffix("]}")
    for place, match in enumerate(matches):
        yield (",\n" if place else "\n") + encode(match)
    yield "\n]}\n"
