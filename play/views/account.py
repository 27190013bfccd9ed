"""A visitor's settings, name and data."""

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.presenters import exports
from play.queries import consequences
from play.queries.exports import matches, personal_data
from play.services import erasure, visitors
from play.services.refusals import MalformedError, RefusedError, Why
from play.views.errors import plain_page
from play.views.forms import SettingsForm, clean_name
from play.views.lanes import bulk
from play.views.request import Request
from play.views.shell import page, path_here, refused_page, status_of
from play.views.visitors import admit_to_save, leave
from play.wording.errors import settings_not_saved
from play.wording.refusals import sentence

BAD_CHOICE = {"pace": Why.BAD_PACE, "felt": Why.BAD_FELT, "card_back": Why.BAD_CARD_BACK}
"""By the settings form's field. A switch takes any value."""


@require_POST
def save_settings(request: Request) -> HttpResponse:
    form = SettingsForm(request.POST)
    try:
        if not form.is_valid():
            raise MalformedError(BAD_CHOICE[next(iter(form.errors))])
        visitors.prefer(admit_to_save(request), **form.changes())
    except RefusedError as refusal:
        return plain_page(*settings_not_saved(sentence(refusal)), status_of(refusal))
    if request.htmx:
        return HttpResponse(status=204)
    return _back(request)


@require_POST
def choose_language(request: Request) -> HttpResponse:
    language = request.POST.get("language", "")
    try:
        if language not in dict(settings.LANGUAGES):
            raise MalformedError(Why.BAD_LANGUAGE)
        visitors.prefer(admit_to_save(request), language=language)
    except RefusedError as refusal:
        return plain_page(*settings_not_saved(sentence(refusal)), status_of(refusal))
    return _back(request)


def _back(request: Request) -> HttpResponse:
    return redirect(path_here(request.POST.get("back", "")) or "home")


@require_http_methods(["GET", "HEAD", "POST"])
def your_data(request: Request) -> HttpResponse:
    if request.method != "POST":
        name = request.visitor.name if request.visitor else ""
        return page(request, "pages/data.html", {"name": name, "saved": "saved" in request.GET})
    typed = request.POST.get("name", "")
    try:
        name = clean_name(typed)
        visitors.rename(admit_to_save(request), name)
    except RefusedError as refusal:
        return refused_page(request, "pages/data.html", {"name": typed}, refusal)
    return redirect(f"{request.path}?saved")


@bulk
@require_safe
def download(request: Request) -> HttpResponse:
    return HttpResponse(
        exports.download(personal_data(request.visitor), matches(request.visitor)),
        content_type="application/json",
        headers={"Content-Disposition": content_disposition_header(True, "gin-rummy-data.json")},
    )


@bulk
@require_http_methods(["GET", "HEAD", "POST"])
def erase(request: Request) -> HttpResponse:
    if request.method != "POST":
        ending = request.visitor and consequences.of_erasing(request.visitor)
        context = {"done": "done" in request.GET, "consequences": ending}
        return page(request, "pages/erase.html", context)
    if request.visitor:
        erasure.erase([request.visitor.pk])
    leave(request)
    return redirect(f"{request.path}?done")
