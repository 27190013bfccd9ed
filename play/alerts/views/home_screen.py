"""Carrying a player's games into an iPhone's home-screen app, which has cookies of its own.

The app is added from a page whose manifest starts it at a device link.
"""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from play.account.queries import devices
from play.account.services import make_link
from play.alerts.views.setting import require_alerts
from play.site.refusals import RefusedError
from play.site.views import files
from play.site.views.page import page, refused_page
from play.site.views.request import Request, visitor_id


@require_POST
def prepare(request: Request) -> HttpResponse:
    require_alerts()
    if request.visitor is None:
        return redirect("alerts")
    try:
        return redirect("app-steps", make_link(request.visitor).token)
    except RefusedError as refusal:
        return refused_page(request, "alerts/page.html", {}, refusal)


@require_safe
def steps(request: Request, token: str) -> HttpResponse:
    link = devices.link(token)
    if link is None or link.visitor_id != visitor_id(request):
        return redirect("alerts")
    return page(request, "alerts/home-screen.html", {"token": token})


@require_safe
def manifest(request: Request, token: str) -> HttpResponse:
    return files.manifest(request, start_url=reverse("app-start", args=[token]))


@require_safe
def start(request: Request, token: str) -> HttpResponse:
    """The app opens here for ever after, though the link works only once."""
    link = devices.link(token)
    if link is None:
        return redirect("home" if request.visitor else "device-code")
    if link.visitor_id == visitor_id(request):
        return redirect("alerts")  # This system gave the app the browser's cookies.
    return redirect("device-link", token)
