"""What a browser posts to turn alerts on or off."""

import json
import re
from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.utils.translation import gettext_lazy

from play.models.alerts import ENDPOINT_LENGTH
from play.site.forms import FlagField, LenientForm, StrictForm

UNREADABLE = gettext_lazy("This browser’s subscription could not be read, so nothing has changed.")


def _decoded(key: str, length: int) -> bytes:
    if not re.fullmatch(r"[\w-]+={0,2}", key, re.ASCII):
        raise ValueError("not URL-safe Base64")
    if len(raw := urlsafe_b64decode(f"{key}==")) != length:
        raise ValueError("the wrong length")
    return raw


class SubscriptionField(forms.Field):
    """A `PushSubscription` as JSON. It gives the `endpoint`, `p256dh` and `auth`."""

    def to_python(self, value: str | None) -> dict[str, str]:
        try:
            given = json.loads(value or "")
            endpoint, p256dh, auth = given["endpoint"], *map(given["keys"].get, ("p256dh", "auth"))
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh, 65))
            _decoded(auth, 16)
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
            raise forms.ValidationError(UNREADABLE) from None
        if not isinstance(endpoint, str) or len(endpoint) > ENDPOINT_LENGTH:
            raise forms.ValidationError(UNREADABLE)
        return {"endpoint": endpoint, "p256dh": p256dh.rstrip("="), "auth": auth.rstrip("=")}


class SubscriptionForm(StrictForm):
    subscription = SubscriptionField()


class OffForm(LenientForm):
    off = FlagField()
