"""The other browser's side: opening someone's games with a link, a code or a recovery key."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from play.account import presenters, services
from play.account.forms import SecretForm
from play.account.queries import devices
from play.account.queries.devices import Pass
from play.account.views.devices import browser_and_system
from play.models import Device, Visitor, codes, new_token
from play.models.tokens import token_for
from play.site import queries
from play.site.refusals import MalformedError, RefusedError, StaleError
from play.site.registry import installed
from play.site.views.page import page, refused_page
from play.site.views.request import Request, address, visitor_id
from play.site.views.visitors import enter
from play.table.queries.seats import last_table

SECOND_PRESS = timedelta(minutes=1)
"""How long a repeated press is the same one, whose reply was lost with its cookie."""

WRONG_CODE = gettext_lazy(
    "That link or code does not work. Each works once, for ten minutes, so check it or get "
    "a new one."
)
WRONG_KEY = gettext_lazy(
    "That key does not work. Check all 24 characters, and that it is the last key you made."
)


class Way(NamedTuple):
    """A way in."""

    name: str
    """Of its template, and of its field."""
    find: Callable[[str], Pass | None]
    wrong: str | Promise
    always_asks: bool


LINK = Way("code", devices.link, WRONG_CODE, always_asks=True)
KEY = Way("key", devices.key, WRONG_KEY, always_asks=False)


@require_http_methods(["GET", "HEAD", "POST"])
def follow_link(request: Request, token: str) -> HttpResponse:
    """Only a POST uses the link: chat apps and cameras fetch one to preview it."""
    response = _answer(request, LINK, token, typed="")
    # The token is in the address. With no referrer at all, a form would fail the CSRF check.
    response["Referrer-Policy"] = "strict-origin"
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def type_code(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, "account/devices/enter-code.html")
    return _answer_typed(request, "code")


@require_http_methods(["GET", "HEAD", "POST"])
def recover(request: Request) -> HttpResponse:
    if request.method != "POST":
        return page(request, "account/devices/enter-key.html")
    return _answer_typed(request, "key")


def _answer_typed(request: Request, box: str) -> HttpResponse:
    kind, secret, typed = SecretForm(request.POST).secret(box)
    return _answer(request, KEY if kind == "key" else LINK, secret, typed)


def _answer(request: Request, way: Way, secret: str, typed: str) -> HttpResponse:
    if device := _just_added(request, secret):
        return _welcome(request, device)
    try:
        shown = _look_up(request, way, secret)
        if shown.visitor_id == visitor_id(request):
            return redirect(f"{reverse('devices')}?same")
        agreed = SecretForm(request.POST).values()["agreed"] == (visitor_id(request) or "new")
        if not agreed and (way.always_asks or request.visitor):
            return _ask(request, way, shown, typed)
        try:
            device = services.admit(shown, request.device, _new_device_id(request, secret))
        except StaleError:
            if (device := _just_added(request, secret)) is None:
                raise MalformedError(way.wrong) from None
    except RefusedError as refusal:
        return refused_page(
            request, f"account/devices/enter-{way.name}.html", {"typed": typed}, refusal
        )
    return _welcome(request, device)


def _look_up(request: Request, way: Way, secret: str) -> Pass:
    find = partial(way.find, secret)
    if request.method == "POST":
        short = len(codes.plain(secret)) == codes.CODE_LENGTH
        found = services.guess(find, request.META["CSRF_COOKIE"], address(request), short)
    else:
        # A GET is not counted, so it must not tell whether a short code is right.
        found = find() if len(codes.plain(secret)) > codes.CODE_LENGTH else None
    if found is None:
        raise MalformedError(way.wrong)
    return found


def _ask(request: Request, way: Way, shown: Pass, typed: str) -> HttpResponse:
    own = request.visitor and presenters.games(*devices.holdings(request.visitor))
    context = {
        "there": presenters.games(*devices.holdings(shown.visitor)),
        "own": own,
        "consequences": request.visitor and _merge_warnings(shown.visitor, request.visitor),
        "agreed": visitor_id(request) or "new",
        "field": way.name,
        "typed": typed,
    }
    return page(request, "account/devices/ask.html", context)


def _merge_warnings(kept: Visitor, gone: Visitor) -> list[str]:
    return [sentence for feature in installed() for sentence in feature.merge_warnings(kept, gone)]


def _press_id(request: Request, secret: str) -> str:
    return token_for("linked", f"{codes.plain(secret)} {request.META['CSRF_COOKIE']}")


def _new_device_id(request: Request, secret: str) -> str:
    """The press's id, or a new one if this browser used the same key on an earlier occasion."""
    earlier = queries.find_device(press := _press_id(request, secret))
    return new_token() if earlier and not _is_new(earlier) else press


def _is_new(device: Device) -> bool:
    return device.added_at is not None and timezone.now() - device.added_at < SECOND_PRESS


def _just_added(request: Request, secret: str) -> Device | None:
    device = queries.find_device(_press_id(request, secret)) if request.method == "POST" else None
    return device if device and _is_new(device) else None


def _welcome(request: Request, device: Device) -> HttpResponse:
    merged = visitor_id(request) not in (None, device.visitor_id)
    visitor = enter(request, device)
    services.label(device, *browser_and_system(request))
    if not merged and (table := last_table(visitor)) and not table.match.ended:
        return redirect("table", table.match.pk)
    return redirect(f"{reverse('devices')}?{'merged' if merged else 'added'}")
