"""Saving the settings and the language, which the menu of every page offers."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from play.site.forms import BackForm, LanguageForm, SettingsForm
from play.site.refusals import RefusedError
from play.site.services import visitors
from play.site.views.errors import plain_page
from play.site.views.page import status_of
from play.site.views.request import Request
from play.site.views.visitors import admit_to_save
from play.site.wording.errors import settings_not_saved


@require_POST
def save_settings(request: Request) -> HttpResponse:
    try:
        changes = SettingsForm(request.POST).changes()
        visitors.prefer(admit_to_save(request), **changes)
    except RefusedError as refusal:
        return plain_page(*settings_not_saved(str(refusal)), status_of(refusal))
    return HttpResponse(status=204) if request.htmx else _back(request)


@require_POST
def choose_language(request: Request) -> HttpResponse:
    try:
        chosen = LanguageForm(request.POST).values()
        visitors.prefer(admit_to_save(request), **chosen)
    except RefusedError as refusal:
        return plain_page(*settings_not_saved(str(refusal)), status_of(refusal))
    return _back(request)


def _back(request: Request) -> HttpResponse:
    return redirect(BackForm(request.POST).values()["back"] or "home")
