"""A device's setting, and the one time that alerts are offered to it."""

from django.utils.translation import get_language, gettext_lazy

from play.alerts.services import push
from play.models import Device, Match, Subscription
from play.site.refusals import MalformedError, unless_overtaken
from play.site.services import visitors
from play.site.storage.locks import unless_locked

ANSWERED = "answered"
"""In `Device.alert_offer`, once alerts have been turned on or off."""

UNKNOWN_SERVICE = gettext_lazy(
    "This browser’s push service is not one that this site may call, so alerts are still off."
)


def require_known_service(endpoint: str) -> None:
    if not push.may_call(endpoint):
        raise MalformedError(UNKNOWN_SERVICE)


def subscribe(device: Device, endpoint: str, p256dh: str, auth: str) -> None:
    """It takes the place of the device's last one, and of any other at that address."""
    values = {"endpoint": endpoint, "p256dh": p256dh, "auth": auth, "language": get_language()}
    with unless_overtaken():
        visitors.hold(device.visitor_id)
        Subscription.objects.filter(endpoint=endpoint).exclude(device=device).delete()
        Subscription.objects.update_or_create(device=device, defaults=values)
        _note_offer(device, ANSWERED)


def unsubscribe(device: Device) -> None:
    Subscription.objects.filter(device=device).delete()
    _note_offer(device, ANSWERED)


def carry_over(old: Device, new: Device) -> None:
    """The browser is still subscribed, and has had the offer, whichever device it now is."""
    if (own := Subscription.objects.filter(device=old)).exists():
        Subscription.objects.filter(device=new).delete()
        own.update(device=new)
    if old.alert_offer and new.alert_offer != ANSWERED:
        _note_offer(new, old.alert_offer)


def offer_once(device: Device, match: Match) -> bool:
    """Whether this is the device's first wait. The offer stays until the next move."""
    wait = f"{match.pk} {match.version}"
    if not device.alert_offer:
        with unless_locked():
            _note_offer(device, wait)
    return device.alert_offer == wait


def _note_offer(device: Device, offer: str) -> None:
    device.alert_offer = offer
    Device.objects.filter(pk=device.pk).update(alert_offer=offer)
