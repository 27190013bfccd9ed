"""The devices page, where a link or a recovery key is made and a device is signed out."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from play.account import presenters, services
from play.account.forms import DevicesForm
from play.account.queries import devices
from play.site.presenters.qr import qr
from play.site.refusals import RefusedError, StaleError
from play.site.registry import Context
from play.site.views.addresses import is_local, public_address
from play.site.views.page import page, refused_page
from play.site.views.request import Request
from play.site.views.visitors import admit_to_save, leave, press_of
from play.table.storage.seated import SeatedMatch

NEWS = ("added", "merged", "same", "signed-out")
# Most claim to be those below them as well, so the first that fits is the one.
BROWSERS = {
    "Edge": ("Edg",),
    "Opera": ("OPR/",),
    "Samsung Internet": ("SamsungBrowser",),
    "Firefox": ("Firefox", "FxiOS"),
    "Chrome": ("Chrome", "CriOS"),
    "Safari": ("Safari",),
}
SYSTEMS = {
    "iPhone": ("iPhone",),
    "iPad": ("iPad",),
    "Android": ("Android",),
    "Chromebook": ("CrOS",),
    "Windows": ("Windows",),
    "Mac": ("Macintosh",),
    "Linux": ("Linux",),
}


@require_http_methods(["GET", "HEAD", "POST"])
def your_devices(request: Request) -> HttpResponse:
    posted = DevicesForm(request.POST).values()
    try:
        if posted["make"] == "link":
            return _add_a_device(request)
        if posted["make"] == "key":
            return _make_a_key(request, posted["replacing"])
        if posted["sign-out"] is not None:
            return _sign_out(request, posted["sign-out"], posted["sure"])
    except StaleError:
        # Another device erased or merged this visitor in the same moment.
        return redirect("devices")
    except RefusedError as refusal:
        return refused_page(request, "account/devices/page.html", _overview(request), refusal)
    return page(request, "account/devices/page.html", _overview(request))


def _overview(request: Request) -> dict[str, Any]:
    context: dict[str, Any] = {"news": next((it for it in NEWS if it in request.GET), "")}
    if request.visitor and request.device:
        _label(request)
        keys = devices.keys(request.visitor)
        context |= {
            "devices": presenters.rows(devices.devices(request.visitor), request.device),
            "keys": [{"id": key.pk, "made_at": key.made_at} for key in keys],
        }
    return context


def _label(request: Request) -> None:
    if request.device:
        services.label(request.device, *browser_and_system(request))


def _add_a_device(request: Request) -> HttpResponse:
    made = services.make_link(admit_to_save(request))
    _label(request)
    url = public_address(request, reverse("device-link", args=[made.token]))
    context = {"url": url, "code": made.code, "qr": qr(url), "local_only": is_local(url)}
    return page(request, "account/devices/link.html", context)


def _make_a_key(request: Request, replacing: str | None) -> HttpResponse:
    key = services.make_key(admit_to_save(request), replacing, press_of(request))
    _label(request)
    context = {"key": key, "url": public_address(request, reverse("recover"))}
    return page(request, "account/devices/key.html", context)


def _sign_out(request: Request, device_id: str, sure: bool) -> HttpResponse:
    if not (request.visitor and request.device and device_id):
        return redirect("devices")
    this_one = device_id == request.device.pk
    if this_one and not sure:
        return page(request, "account/devices/sign-out.html", {"device_id": device_id})
    services.sign_out(request.visitor, device_id)
    if this_one:
        leave(request)
    return redirect(f"{request.path}?signed-out")


def browser_and_system(request: HttpRequest) -> tuple[str, str]:
    """Rough names: enough for someone to tell their own devices apart."""
    agent = request.headers.get("User-Agent", "")

    def first(brands: Mapping[str, tuple[str, ...]]) -> str:
        fitting = (name for name, signs in brands.items() if any(it in agent for it in signs))
        return next(fitting, "")

    return first(BROWSERS), first(SYSTEMS)


def key_offer_context(request: Request, seated: SeatedMatch | None, at_the_door: bool) -> Context:
    visitor = request.visitor
    return {"offers_key": seated and visitor and services.offers_key(visitor, seated)}
