"""A visitor's settings, name and data."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play import exports
from play.forms import SettingsForm, clean_name
from play.preferences import prefer, preferences
from play.services import visitors
from play.services.refusals import TooManyError
from play.views.errors import plain_page
from play.views.lanes import slow
from play.views.shell import is_htmx, page


@require_POST
def save_settings(request: HttpRequest) -> HttpResponse:
    form = SettingsForm(request.POST)
    if not form.is_valid():
        return plain_page("Settings not saved", "Choose a pace from those shown.", 400)
    try:
        visitors.existing(request) or visitors.admit(request)
    except TooManyError as refusal:
        return plain_page("Settings not saved", str(refusal), refusal.status)
    prefer(request, **form.cleaned_data)
    if is_htmx(request):
        return HttpResponse(status=204)
    back = request.POST.get("back", "")
    local = back.startswith("/") and back.isprintable()
    return redirect(back if local and url_has_allowed_host_and_scheme(back, None) else "home")


@require_http_methods(["GET", "HEAD", "POST"])
def your_data(request: HttpRequest) -> HttpResponse:
    visitor = visitors.existing(request)
    context = {"name": visitor.name if visitor else "", "saved": "saved" in request.GET}
    if request.method != "POST":
        return page(request, "pages/data.html", context)
    typed = request.POST.get("name", "")
    try:
        name = clean_name(typed)
        visitors.rename(visitor or visitors.admit(request), name)
    except ValidationError as error:
        return page(request, "pages/data.html", {"name": typed, "notice": error.messages[0]}, 400)
    except TooManyError as refusal:
        context = {"name": typed, "notice": str(refusal)}
        return page(request, "pages/data.html", context, refusal.status)
    return redirect(f"{request.path}?saved")


@slow
@require_safe
def download(request: HttpRequest) -> HttpResponse:
    return HttpResponse(
        exports.everything(visitors.existing(request), preferences(request)),
        content_type="application/json",
        headers={"Content-Disposition": content_disposition_header(True, "gin-rummy-data.json")},
    )


@require_http_methods(["GET", "HEAD", "POST"])
def erase(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return page(request, "pages/erase.html", {"done": "done" in request.GET})
    if visitor := visitors.existing(request):
        visitors.erase([visitor.pk])
    request.session.flush()
    return redirect(f"{request.path}?done")
