"""Turning alerts on and off, and what pages and tables say of them."""

from django.conf import settings
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from play.alerts import queries
from play.alerts.forms import OffForm, SubscriptionForm
from play.alerts.services import push, subscriptions
from play.models import Match
from play.site.refusals import MissingError, RefusedError
from play.site.registry import Context
from play.site.views.addresses import public_address
from play.site.views.page import page, refused_page
from play.site.views.request import Request
from play.site.views.visitors import admit_to_save
from play.table.storage.seated import SeatedMatch, in_sight


def require_alerts() -> None:
    if not settings.PUSH_ORIGINS:
        raise MissingError


@require_http_methods(["GET", "HEAD", "POST"])
def alerts(request: Request) -> HttpResponse:
    require_alerts()
    if request.method != "POST":
        return page(request, "alerts/page.html")
    try:
        _change(request)
    except RefusedError as refusal:
        return refused_page(request, "alerts/page.html", {}, refusal)
    return redirect("alerts")


def _change(request: Request) -> None:
    if OffForm(request.POST).values()["off"]:
        if request.device:
            subscriptions.unsubscribe(request.device)
        return
    given = SubscriptionForm(request.POST).values()["subscription"]
    subscriptions.require_known_service(given["endpoint"])
    admit_to_save(request)
    assert request.device is not None
    subscriptions.subscribe(request.device, **given)


@require_POST
def public_key(request: Request) -> HttpResponse:
    """A POST, because the first to ask has the key made."""
    require_alerts()
    return JsonResponse({"key": push.public_key()})


@require_safe
def waiting(request: Request) -> HttpResponse:
    """For the app's badge, and for a browser to see whether its address has changed."""
    if (subscription := queries.of_device(request.device)) is None or request.visitor is None:
        raise MissingError
    count = queries.tables_waiting(request.visitor.pk)
    return JsonResponse({"waiting": count, "endpoint": subscription.endpoint})


def page_context(request: Request, table_in_view: str) -> Context:
    offered = bool(settings.PUSH_ORIGINS)
    device = request.device
    # Only a device that has answered the offer can have a subscription.
    answered = offered and device is not None and device.alert_offer == subscriptions.ANSWERED
    return {"alerts_offered": offered, "alerts_on": answered and bool(queries.of_device(device))}


def table_context(request: Request, seated: SeatedMatch | None, at_the_door: bool) -> Context:
    if seated is None or request.device is None or not seated.match.traits.live or at_the_door:
        return {}
    offered, match = bool(settings.PUSH_ORIGINS), seated.match
    if match.status == Match.Status.INVITED:
        return {"offers_alerts": offered and not request.device.alert_offer}
    if not _left_waiting(seated):
        return {}
    has_alerts = offered and queries.of_visitor(seated.other.visitor_id).exists()
    address = public_address(request, reverse("table", args=[match.pk]))
    return {
        "offers_alerts": offered and subscriptions.offer_once(request.device, match),
        "address_to_share": "" if has_alerts else address,
    }


def _left_waiting(seated: SeatedMatch) -> bool:
    """On the felt, for a friend who is away."""
    match, other = seated.match, seated.other
    theirs = match.turn == other.index and seated.deal is not None and not seated.deal.finished_at
    away = other.visitor_id is not None and not (seated.other_is_connected or in_sight(other))
    return theirs and away and not (match.clock or seated.may_close)
