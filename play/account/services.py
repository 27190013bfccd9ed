"""Letting another browser in, by a link, a code or a recovery key, and signing one out."""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_lazy

from play.account.queries.devices import Pass
from play.models import Device, DeviceLink, Match, RecoveryKey, Seek, Visitor, codes, new_token
from play.site.refusals import RefusedError, StaleError, unless_overtaken
from play.site.services import limits, merging, visitors
from play.site.services.limits import Limit
from play.site.services.visitors import remove_devices
from play.site.storage import prepared_sql
from play.site.storage.locks import lock, unless_locked
from play.table.storage.seated import SeatedMatch

LINK_LIFE = GUESS_PERIOD = timedelta(minutes=10)
MOST_DEVICES = MOST_KEYS = 20
GUESSES_A_BROWSER, GUESSES_AN_ADDRESS = 10, 50
NO_OFFER = "none"
"""In `key_offer_match_id`, for a visitor who made a key before it was offered."""

KEY_MADE_ALREADY = gettext_lazy(
    "A key has been made already, and it still works. If you did not save it, make a new one."
)
LAST_DEVICE = gettext_lazy(
    "This device is the only way to your games, so add another or make a recovery key first."
)
TOO_MANY_GUESSES = gettext_lazy(
    "There have been too many wrong tries here, so please wait ten minutes."
)
TOO_MANY_GUESSES_NEARBY = gettext_lazy(
    "That did not work, and too many wrong tries have come from your network. Typed codes "
    "must wait ten minutes, but a correct link, QR code or recovery key still works."
)


class NewLink(NamedTuple):
    token: str
    code: str


def make_link(visitor: Visitor) -> NewLink:
    """It takes the place of any earlier one."""
    made, now = NewLink(new_token(), codes.new_secret(codes.CODE_LENGTH)), timezone.now()
    with unless_overtaken():
        visitors.hold(visitor.pk)
        DeviceLink.objects.filter(visitor=visitor).delete()
        DeviceLink.objects.create(
            visitor=visitor,
            token=codes.link_digest(made.token),
            code=codes.link_digest(made.code),
            expires=now + LINK_LIFE,
        )
    return made


def make_key(visitor: Visitor, replacing: str | None, press: str) -> str:
    """`replacing` is the newest key's id as the page knew it, or blank if it knew of none.

    A reload sends the form again, and must not cancel the key that has just been written down.
    """
    key = codes.key_for(f"{visitor.pk} {press}") if press else codes.new_secret(codes.KEY_LENGTH)
    with unless_overtaken():
        visitors.hold(visitor.pk)
        if visitor.recovery_keys.filter(digest=codes.key_digest(key)).exists():
            return key
        newest = visitor.recovery_keys.order_by("made_at").values_list("pk", flat=True).last()
        if newest and replacing not in (None, str(newest)):
            raise RefusedError(KEY_MADE_ALREADY)
        visitor.recovery_keys.all().delete()
        visitor.recovery_keys.create(digest=codes.key_digest(key))
        Visitor.objects.filter(pk=visitor.pk).update(key_offer_match_id=NO_OFFER)
    return key


def offers_key(visitor: Visitor, seated: SeatedMatch) -> bool:
    """A recovery key is offered once, at the end of the visitor's first win."""
    match = seated.match
    if not (match.traits.counted and match.winner == seated.seat.index and seated.at_the_end):
        return False
    if not visitor.key_offer_match_id:
        remember_key_offer(visitor, match.pk)
    return visitor.key_offer_match_id == match.pk


def guess(find: Callable[[], Pass | None], browser: str, address: str, short: bool) -> Pass | None:
    """Look a secret up, and count it if it is wrong.

    Only a short code is turned away unread for what others at its address have tried. A link or
    a key is too long to be guessed, so nobody can keep its owner out.
    """
    mine = Limit("TOO_MANY_GUESSES", TOO_MANY_GUESSES, browser, GUESSES_A_BROWSER, GUESS_PERIOD)
    nearby = Limit(
        "TOO_MANY_GUESSES_NEARBY",
        TOO_MANY_GUESSES_NEARBY,
        address,
        GUESSES_AN_ADDRESS,
        GUESS_PERIOD,
    )
    limits.require(*((mine, nearby) if short else (mine,)))
    if (found := find()) is None:
        limits.spend(mine, nearby)
    return found


def admit(shown: Pass, old: Device | None, new_id: str) -> Device:
    """A new device, with a new session, for the owner of the link or key.

    The browser's `old` device goes, and all that its visitor had is merged in.
    """
    owner = shown.visitor
    with unless_overtaken():
        if old is None:
            visitors.hold(owner.pk)
        else:
            owner = merging.merge(owner.pk, old.visitor_id)
        # With the owner locked: the link may have been used meanwhile, or the key replaced.
        if not type(shown).objects.filter(pk=shown.pk).exists():
            raise StaleError
        if isinstance(shown, DeviceLink):
            shown.delete()
        device = visitors.add_device(owner, new_id, added_at=timezone.now())
        if old is not None:
            merging.replace_device(old, device)
        Visitor.objects.filter(pk=owner.pk).update(last_visit=timezone.now())
        # The oldest make room, so that lost devices can never stand in the way of a recovery.
        idle = owner.devices.order_by("-last_visit").values("pk")[MOST_DEVICES:]
        remove_devices(Device.objects.filter(pk__in=idle))
        old_keys = owner.recovery_keys.order_by("-made_at").values("pk")[MOST_KEYS:]
        RecoveryKey.objects.filter(pk__in=old_keys).delete()
    return device


def label(device: Device, browser: str, system: str) -> None:
    if (device.browser, device.system) != (browser, system):
        device.browser, device.system = browser, system
        Device.objects.filter(pk=device.pk).update(browser=browser, system=system)


def sign_out(visitor: Visitor, device_id: str) -> None:
    """A link that is waiting goes too: that device may have made it."""
    with transaction.atomic():
        if not (leaving := visitor.devices.filter(pk=device_id)).exists():
            return
        # News makes each stream check its device again, and so closes those of this one.
        lock(theirs := Match.objects.filter(pk__in=visitor.seats.values("match")))
        theirs.update(news=F("news") + 1)
        visitors.hold(visitor.pk)
        if not (visitor.devices.exclude(pk=device_id).exists() or visitor.recovery_keys.exists()):
            raise RefusedError(LAST_DEVICE)
        DeviceLink.objects.filter(visitor=visitor).delete()
        remove_devices(leaving)
    # The same for the queue's stream. In the transaction, this could deadlock with pairing.
    Seek.objects.filter(visitor=visitor).update(version=F("version") + 1)


def remember_key_offer(visitor: Visitor, match_id: str) -> None:
    visitor.key_offer_match_id = match_id
    with unless_locked():
        prepared_sql.save(visitor, ["key_offer_match_id"])
