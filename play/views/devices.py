"""The devices page, where a link or a recovery key is made and a device is signed out."""

import re
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from play.models import TOKEN
from play.presenters import devices as presenter
from play.presenters.qr import qr
from play.queries import devices as queries
from play.services import devices
from play.services.refusals import RefusedError, StaleError
from play.views.agents import browser_and_system
from play.views.request import Request
from play.views.shell import is_local, page, public_address, refused_page
from play.views.visitors import admit_to_save, leave, press_of

NEWS = ("added", "merged", "same", "signed-out")


@require_http_methods(["GET", "HEAD", "POST"])
def your_devices(request: Request) -> HttpResponse:
    try:
        if request.POST.get("make") == "link":
            return _add_a_device(request)
        if request.POST.get("make") == "key":
            return _make_a_key(request)
        if "sign-out" in request.POST:
            return _sign_out(request)
    except StaleError:
        # Another device erased or merged this visitor in the same moment.
        return redirect("devices")
    except RefusedError as refusal:
        return refused_page(request, "devices/page.html", _overview(request), refusal)
    return page(request, "devices/page.html", _overview(request))


def _overview(request: Request) -> dict[str, Any]:
    context: dict[str, Any] = {"news": next((it for it in NEWS if it in request.GET), "")}
    if request.visitor and request.device:
        _label(request)
        keys = queries.keys(request.visitor)
        context |= {
            "devices": presenter.rows(queries.devices(request.visitor), request.device),
            "keys": [{"id": key.pk, "made_at": key.made_at} for key in keys],
        }
    return context


def _label(request: Request) -> None:
    if request.device:
        devices.label(request.device, *browser_and_system(request))


def _add_a_device(request: Request) -> HttpResponse:
    made = devices.make_link(admit_to_save(request))
    _label(request)
    url = public_address(request, reverse("device-link", args=[made.token]))
    context = {"url": url, "code": made.code, "qr": qr(url), "local_only": is_local(url)}
    return page(request, "devices/link.html", context)


def _make_a_key(request: Request) -> HttpResponse:
    key = devices.make_key(admit_to_save(request), request.POST.get("replacing"), press_of(request))
    _label(request)
    context = {"key": key, "url": public_address(request, reverse("recover"))}
    return page(request, "devices/key.html", context)


def _sign_out(request: Request) -> HttpResponse:
    device_id = request.POST["sign-out"]
    if not (request.visitor and request.device and re.fullmatch(TOKEN, device_id)):
        return redirect("devices")
    this_one = device_id == request.device.pk
    if this_one and "sure" not in request.POST:
        return page(request, "devices/sign-out.html", {"device_id": device_id})
    devices.sign_out(request.visitor, device_id)
    if this_one:
        leave(request)
    return redirect(f"{request.path}?signed-out")
